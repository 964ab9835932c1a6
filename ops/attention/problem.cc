#include "ops/attention/problem.h"

#include <array>
#include <bit>

#include "ops/core/invalid.h"

namespace kernpick::ops {
namespace {

bool HasKeyHeads(AttentionRole role) {
  return role == kK || role == kV || role == kDk || role == kDv;
}

AttentionProblem::Strides StridesOf(const Layout& layout) {
  const auto at = [&](int axis) { return layout.shape[axis] == 1 ? 0 : layout.strides[axis]; };
  return {at(0), at(1), at(2)};
}

}  // namespace

std::span<const AttentionRole> InputRoles(AttentionPass pass) {
  static constexpr std::array kPlain = {kDo, kQ, kK, kV, kMask};
  static constexpr std::array kWithLse = {kDo, kQ, kK, kV, kO, kLse, kMask};
  if (pass == AttentionPass::kBackwardLse) return kWithLse;
  return std::span(kPlain).subspan(pass == AttentionPass::kBackward ? 0 : 1);
}

std::span<const AttentionRole> OutputRoles(AttentionPass pass) {
  static constexpr std::array kResults = {kO, kLse};
  static constexpr std::array kGradients = {kDq, kDk, kDv};
  if (pass == AttentionPass::kBackward || pass == AttentionPass::kBackwardLse) return kGradients;
  return std::span(kResults).first(pass == AttentionPass::kForward ? 1 : 2);
}

std::string_view RoleName(AttentionRole role) {
  static constexpr std::array<std::string_view, kAttentionRoles> kNames = {
      "do", "q", "k", "v", "o", "lse", "mask", "dq", "dk", "dv"};
  return kNames.at(role);
}

AttentionProblem AttentionProblem::Of(const Description& description) {
  AttentionProblem p = {.dtype = description.dtype,
                        .causal = description.attributes[0][0] != 0,
                        .scale = std::bit_cast<double>(description.attributes[1][0])};
  while (description.op != &AttentionOperator(p.pass))
    p.pass = static_cast<AttentionPass>(static_cast<int>(p.pass) + 1);
  const auto& inputs = description.inputs;
  const size_t q = p.is_backward() ? 1 : 0;
  p.SetSizes(inputs[q].shape, inputs[q + 1].shape, inputs[q + 2].shape).IgnoreError();
  p.has_mask = inputs.size() == InputRoles(p.pass).size();
  for (size_t i = 0; i < inputs.size(); ++i)
    p.strides[InputRoles(p.pass)[i]] = StridesOf(inputs[i]);
  for (size_t i = 0; i < description.outputs.size(); ++i)
    p.strides[OutputRoles(p.pass)[i]] = StridesOf(description.outputs[i]);
  return p;
}

absl::Status AttentionProblem::SetSizes(const Dims& q, const Dims& k, const Dims& v) {
  for (const auto& [name, shape] : {std::pair("q", &q), std::pair("k", &k), std::pair("v", &v)}) {
    if (shape->size() == 4) continue;
    return Invalid("{} must have 4 dimensions, [batch, heads, length, size], but its shape is {}",
                   name, ShowShape(*shape));
  }
  const auto agree = [](std::string_view what, int axis, char first, const Dims& one, char second,
                        const Dims& other) {
    if (one[axis] == other[axis]) return absl::OkStatus();
    return Invalid("{} and {} must have the same {} (dimension {}), not {} and {}", first, second,
                   what, axis, one[axis], other[axis]);
  };
  KP_RETURN_IF_ERROR(agree("batch", 0, 'q', q, 'k', k));
  KP_RETURN_IF_ERROR(agree("size", 3, 'q', q, 'k', k));
  KP_RETURN_IF_ERROR(agree("batch", 0, 'k', k, 'v', v));
  KP_RETURN_IF_ERROR(agree("heads", 1, 'k', k, 'v', v));
  KP_RETURN_IF_ERROR(agree("length", 2, 'k', k, 'v', v));
  if (q[1] != k[1] && (k[1] == 0 || q[1] % k[1] != 0))
    return Invalid("q's {} heads (dimension 1) must be a multiple of k's {}", q[1], k[1]);
  if (q[3] == 0) return Invalid("q's size (dimension 3) must be at least 1");
  batch = q[0];
  heads = q[1];
  key_heads = k[1];
  queries = q[2];
  keys = k[2];
  size = q[3];
  value_size = v[3];
  return absl::OkStatus();
}

Dims AttentionProblem::ShapeOf(AttentionRole role) const {
  if (role == kLse) return {batch, heads, queries};
  if (role == kMask) return {batch, heads, queries, keys};
  const int64_t last = role == kQ || role == kK || role == kDq || role == kDk ? size : value_size;
  return HasKeyHeads(role) ? Dims{batch, key_heads, keys, last} : Dims{batch, heads, queries, last};
}

int64_t AttentionProblem::OffsetOf(AttentionRole role, int64_t head) const {
  const int64_t own = head % heads / (HasKeyHeads(role) ? group() : 1);
  return head / heads * strides[role].batch + own * strides[role].head;
}

double AttentionProblem::flops() const {
  const auto real = [](int64_t n) { return static_cast<double>(n); };
  const double seen = real(KeysBefore(queries));
  const double pairs = real(queries) * seen - (causal ? seen * (seen - 1) / 2 : 0);
  int64_t terms = is_backward() ? 3 * size + 2 * value_size : size + value_size;
  if (pass == AttentionPass::kBackward) terms += size + value_size;
  return 2 * real(batch * heads) * pairs * real(terms);
}

}  // namespace kernpick::ops

// Attention's passes, as rows of the operator table.
#include "ops/core/operator.h"

#include <algorithm>
#include <cmath>

#include "absl/base/no_destructor.h"
#include "ops/attention/cpu/algorithms.h"
#include "ops/attention/cuda/blocks.h"
#include "ops/attention/reference.h"
#include "ops/backends/cpu/provider.h"
#include "ops/core/invalid.h"

namespace kernpick::ops {
namespace {

absl::Status CheckTensor(const AttentionProblem& p, AttentionRole role, TensorSpec& tensor) {
  Dims shape = p.ShapeOf(role);
  for (int axis = 0; role == kMask && axis < 3; ++axis) {
    if (tensor.shape[axis] == 1) shape[axis] = 1;
  }
  if (tensor.shape != shape)
    return Invalid("{} must have shape {}", RoleName(role), ShowShape(shape));
  tensor.is_wide = role == kLse;
  if (role == kLse || shape.back() == 1 || tensor.strides.back() == 1) return absl::OkStatus();
  return Invalid("{}'s rows must be contiguous", RoleName(role));
}

absl::StatusOr<Description> ResolveAttention(const Description& shown) {
  const auto is_short = [](const Layout& tensor) { return tensor.rank() < 3; };
  if (std::ranges::any_of(shown.inputs, is_short) || std::ranges::any_of(shown.outputs, is_short))
    return Invalid("a tensor has too few dimensions");
  AttentionProblem p = AttentionProblem::Of(shown);
  const TensorSpec* const q = &shown.inputs[p.is_backward() ? 1 : 0];
  KP_RETURN_IF_ERROR(p.SetSizes(q[0].shape, q[1].shape, q[2].shape));
  if (shown.attributes[0][0] > 1) return Invalid("causal must be 0 or 1");
  if (!std::isfinite(p.scale)) return Invalid("scale must be finite");
  Description call = shown;
  for (size_t i = 0; i < call.inputs.size(); ++i)
    KP_RETURN_IF_ERROR(CheckTensor(p, InputRoles(p.pass)[i], call.inputs[i]));
  for (size_t i = 0; i < call.outputs.size(); ++i) {
    const AttentionRole role = OutputRoles(p.pass)[i];
    KP_RETURN_IF_ERROR(CheckTensor(p, role, call.outputs[i]));
    if (!Layout::DenseLike(call.outputs[i]).SameOffsets(call.outputs[i]))
      return Invalid("{} must be dense", RoleName(role));
  }
  return call;
}

Description RetypeAttention(const Description& call, DType dtype) {
  Description other = call;
  other.dtype = dtype;
  for (TensorSpec& input : other.inputs) {
    if (!input.is_wide) input = TensorSpec::Dense(input.shape);
  }
  return other;
}

// Decoding has other kernels than a prompt has.
algo_cache::Family AttentionFamily(const Description& description) {
  const AttentionProblem p = AttentionProblem::Of(description);
  return {fmt::format("{}/{} {}/{} {:d}{:d}{:d}", p.heads, p.key_heads, p.size, p.value_size,
                      p.causal, p.has_mask, p.queries == 1),
          {p.batch, p.queries, p.keys}};
}

template <void (*... kLists)(const AttentionProblem&, int, cpu::Algorithms&)>
void ListAttention(const Description& description, int threads, cpu::Algorithms& algorithms) {
  const AttentionProblem problem = AttentionProblem::Of(description);
  (kLists(problem, threads, algorithms), ...);
}

Operator MakeAttention(std::string_view name, AttentionPass pass) {
  const bool is_forward = OutputRoles(pass)[0] == kO;
  Operator op = {
      .name = name,
      .optional_inputs = 1,
      .attributes = {{"causal"}, {"scale", Attribute::Kind::kReal}},
      .resolve = ResolveAttention,
      .retype = RetypeAttention,
      .family = AttentionFamily,
      .flops = [](const Description& call) { return AttentionProblem::Of(call).flops(); },
      .reduction_length = [](const Description& call) { return AttentionProblem::Of(call).keys; },
      .reference = AttentionReference,
      .temper = TemperAttention,
      .plant = is_forward ? PlantHardAttention : nullptr,
      .providers = {cpu::Provide(ListAttention<cpu::ListDecoding, cpu::ListTiled>),
                    cpu::Provide(ListAttention<cpu::ListLoops>, cpu::Source::kEveryDType),
                    ProvideAttentionInBlocks()}};
  for (const AttentionRole role : InputRoles(pass)) op.inputs.push_back(RoleName(role));
  for (const AttentionRole role : OutputRoles(pass)) op.outputs.push_back(RoleName(role));
  op.shown = op.inputs;
  op.shown.insert(op.shown.end(), op.outputs.begin(), op.outputs.end());
  return op;
}

}  // namespace

const Operator& AttentionOperator(AttentionPass pass) {
  using enum AttentionPass;
  static const absl::NoDestructor<std::array<Operator, 4>> rows(std::array{
      MakeAttention("attention", kForward), MakeAttention("attention_backward", kBackward),
      MakeAttention("attention_lse", kForwardLse),
      MakeAttention("attention_lse_backward", kBackwardLse)});
  return (*rows)[static_cast<size_t>(pass)];
}

}  // namespace kernpick::ops

#include "ops/attention.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <utility>

#include "ops/attention/call.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"
#include "ops/dispatch/conform.h"
#include "ops/dispatch/invoke.h"

namespace kernpick {
namespace ops {
namespace {

// One spelling for all layouts that have the same offsets.
TensorSpec SpecOf(Layout layout) {
  if (TensorSpec dense = TensorSpec::Dense(layout.shape); dense.SameOffsets(layout)) return dense;
  for (int64_t i = 0; i < layout.rank(); ++i) {
    if (layout.shape[i] == 1) layout.strides[i] = 1;
  }
  return {std::move(layout)};
}

// Kernels read any operand in place whose rows are contiguous.
TensorSpec InputSpec(AttentionRole role, const Array& array, Device device) {
  const Layout& layout = array.layout;
  const bool has_rows = role == kLse || layout.shape.back() == 1 || layout.strides.back() == 1;
  const bool is_in_place = has_rows && std::ranges::min(layout.strides) >= 0 &&
                           array.dtype != DType::kBool && IsUsableOn(device, array);
  return is_in_place ? SpecOf(layout) : TensorSpec::Dense(layout.shape);
}

// Outermost first. A broadcast dimension keeps its place, as in PyTorch's empty_like.
std::array<int, 3> Nesting(HeadOrder order, const Layout& operand) {
  if (order == HeadOrder::kLengthFirst) return {0, 2, 1};
  std::array axes = {0, 1, 2};
  const auto rank = [&](int axis) {
    return std::pair(std::abs(operand.strides[axis]), operand.shape[axis]);
  };
  for (int i = 0; i < 2 && order == HeadOrder::kAsOperand; ++i) {
    for (int j = i + 1; j < 3; ++j) {
      if (rank(axes[i]).first != 0 && rank(axes[i]) < rank(axes[j])) std::swap(axes[i], axes[j]);
    }
  }
  return axes;
}

// The rows are contiguous, whatever the operand's are.
TensorSpec OutputSpec(const Dims& shape, HeadOrder order, const Layout& operand) {
  TensorSpec plain = TensorSpec::Dense(shape);
  Layout nested = {shape, plain.strides};
  int64_t stride = plain.strides[2];
  for (const int axis : std::views::reverse(Nesting(order, operand)))
    nested.strides[axis] = std::exchange(stride, stride * std::max<int64_t>(shape[axis], 1));
  return plain.SameOffsets(nested) ? plain : TensorSpec{std::move(nested)};
}

// With four dimensions, of which those that repeat have size 1, but for the keys.
absl::StatusOr<Array> FitMask(const Array& mask, const Dims& scores) {
  constexpr std::array kAxes = {"batch", "heads", "queries", "keys"};
  if (mask.rank() > 4) {
    return Invalid("mask must have at most 4 dimensions, but its shape is {}",
                   ShowShape(mask.shape()));
  }
  for (int64_t axis = 4 - mask.rank(), i = 0; axis < 4; ++axis, ++i) {
    if (mask.shape()[i] == 1 || mask.shape()[i] == scores[axis]) continue;
    return Invalid("mask {} does not broadcast to {}: it has {} for the {} (dimension {})",
                   ShowShape(mask.shape()), ShowShape(scores), mask.shape()[i], kAxes.at(axis), i);
  }
  Layout layout = mask.layout.BroadcastTo(scores);
  for (int axis = 0; axis < 3; ++axis) {
    if (layout.strides[axis] == 0) layout.shape[axis] = 1;
  }
  return mask.Viewed(std::move(layout));
}

// Gives them in the description's order.
absl::Status CheckOperands(const AttentionCall& attention,
                           absl::InlinedVector<NamedArray, 8>& named) {
  absl::InlinedVector<NamedArray, 8> of_one_dtype;
  for (const AttentionRole role : InputRoles(attention.pass)) {
    const Array* const array = attention.inputs[role];
    if (array == nullptr) continue;
    named.push_back({RoleName(role), array});
    if (role != kLse && (role != kMask || array->dtype != DType::kBool))
      of_one_dtype.push_back(named.back());
  }
  const Array* const mask = attention.inputs[kMask];
  if (mask != nullptr && IsInteger(mask->dtype) && mask->dtype != DType::kBool) {
    return config::TypeError(
        fmt::format("mask must be boolean or have q's dtype, not {}", DTypeName(mask->dtype)));
  }
  KP_RETURN_IF_ERROR(CheckWellFormed(named));
  return CheckInputs(of_one_dtype);
}

}  // namespace

absl::Status Attend(const AttentionCall& attention, const CallOptions& call,
                    absl::Span<OwnedArray> results) {
  const auto& given = attention.inputs;
  absl::InlinedVector<NamedArray, 8> named;
  KP_RETURN_IF_ERROR(CheckOperands(attention, named));
  AttentionProblem p;
  KP_RETURN_IF_ERROR(p.SetSizes(given[kQ]->shape(), given[kK]->shape(), given[kV]->shape()));
  const double scale = attention.params.scale.value_or(1 / std::sqrt(static_cast<double>(p.size)));
  if (!std::isfinite(scale)) return Invalid("scale must be finite, not {}", scale);

  Description description = {
      .op = &AttentionOperator(attention.pass),
      .dtype = given[kQ]->dtype,
      .attributes = {{attention.params.causal ? 1 : 0}, {std::bit_cast<int64_t>(scale)}}};
  const Device device = DeviceFor(named, call.out);
  absl::InlinedVector<const Array*, 8> inputs;
  Array mask;
  for (const AttentionRole role : InputRoles(attention.pass)) {
    if (given[role] == nullptr) continue;
    if (role == kMask) {
      KP_ASSIGN_OR_RETURN(mask, FitMask(*given[role], p.ShapeOf(role)));
    } else if (given[role]->shape() != p.ShapeOf(role)) {
      return Invalid("{} must have shape {}, not {}", RoleName(role), ShowShape(p.ShapeOf(role)),
                     ShowShape(given[role]->shape()));
    }
    inputs.push_back(role == kMask ? &mask : given[role]);
    description.inputs.push_back(InputSpec(role, *inputs.back(), device));
    description.inputs.back().is_wide = role == kLse;
  }
  for (const AttentionRole role : OutputRoles(attention.pass)) {
    KP_RETURN_IF_ERROR(CheckShape(RoleName(role), p.ShapeOf(role)));
    const Array& operand = *given[role == kDk ? kK : role == kDv ? kV : kQ];
    const HeadOrder order = role == kLse ? HeadOrder::kLengthFirst : attention.order;
    description.outputs.push_back(OutputSpec(p.ShapeOf(role), order, operand.layout));
    description.outputs.back().is_wide = role == kLse;
  }
  return Invoke(description, {named, inputs}, call, results);
}

}  // namespace ops

absl::StatusOr<OwnedArray> Attention(const Array& q, const Array& k, const Array& v,
                                     const Array* mask, const AttentionParams& params,
                                     const CallOptions& call) {
  ops::AttentionCall attention = {.inputs = {nullptr, &q, &k, &v}, .params = params};
  attention.inputs[ops::kMask] = mask;
  return ops::OneResult("attention",
                        [&](auto result) { return ops::Attend(attention, call, result); });
}

absl::StatusOr<std::array<OwnedArray, 3>> AttentionBackward(const Array& d_o, const Array& q,
                                                            const Array& k, const Array& v,
                                                            const Array* mask,
                                                            const AttentionParams& params,
                                                            const CallOptions& call) {
  ops::AttentionCall attention = {ops::AttentionPass::kBackward, {&d_o, &q, &k, &v}, params};
  attention.inputs[ops::kMask] = mask;
  std::array<OwnedArray, 3> gradients;
  KP_RETURN_IF_ERROR(
      ops::Named("attention_backward", ops::Attend(attention, call, absl::MakeSpan(gradients))));
  return gradients;
}

}  // namespace kernpick

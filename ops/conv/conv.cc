#include "ops/conv.h"

#include <array>
#include <cstdlib>
#include <optional>

#include "ops/conv/problem.h"
#include "ops/core/framework_call.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"
#include "ops/dispatch/invoke.h"

namespace kernpick {
namespace ops {
namespace {

// By the strides that matter, so that a slice keeps its parent's layout. Dimension `channel` is
// followed by the spatial ones.
bool IsChannelsLast(const Layout& layout, int64_t channel) {
  const int64_t channel_stride = std::abs(layout.strides[channel]);
  for (int64_t i = layout.rank() - 1; i > channel; --i) {
    if (layout.shape[i] <= 1) continue;
    const int64_t stride = std::abs(layout.strides[i]);
    if (layout.shape[channel] == 1) return channel_stride == 1;
    return channel_stride != 0 && channel_stride < stride;
  }
  return false;
}

// One call, whichever the pass. The first two operands are its description's inputs.
struct ConvCall {
  ConvPass pass;
  std::array<NamedArray, 3> operands;
  const Dims& x_shape;
  const Dims& w_shape;
};

// The bias, repeated to the output's shape.
Array SpreadBias(const Array& bias, const Dims& output, int64_t spatial_rank) {
  Array spread = bias.Viewed({output, Dims(output.size(), 0)});
  spread.layout.strides[output.size() - spatial_rank - 1] = bias.layout.strides[0];
  return spread;
}

absl::Status Convolve(const ConvCall& conv, const ConvParams& params, const CallOptions& call,
                      absl::Span<OwnedArray> result) {
  KP_RETURN_IF_ERROR(CheckInputs(conv.operands));
  const Array& input = *conv.operands[0].array;
  const Array& weights = *conv.operands[1].array;
  const Array* const bias = conv.operands[2].array;
  KP_ASSIGN_OR_RETURN(ConvProblem problem, ResolveConvShapes(conv.x_shape, conv.w_shape, params));
  if (bias != nullptr && bias->shape() != Dims{problem.out_channels}) {
    return Invalid("bias must have shape ({},), one per filter, not {}", problem.out_channels,
                   ShowShape(bias->shape()));
  }
  const bool batched = conv.x_shape.size() == conv.w_shape.size();
  const bool of_filter = conv.pass == ConvPass::kBackwardFilter;
  problem.pass = conv.pass;
  problem.dtype = input.dtype;
  problem.has_bias = bias != nullptr;
  problem.SetLayouts(call.framework != nullptr ? call.framework->channels_last
                                               : IsChannelsLast(input.layout, batched ? 1 : 0),
                     !of_filter && IsChannelsLast(weights.layout, 1));
  Description description = problem.description();
  // Where results must repeat, the weights' address must not change the choice.
  description.unaligned_weights = !of_filter && !weights.aligned() &&
                                  !config::internal::MustRepeat() &&
                                  weights.bytes() <= config::kWorkspaceLimit.Get().bytes &&
                                  weights.device == DeviceFor(conv.operands, call.out) &&
                                  weights.layout.SameOffsets(description.weights());

  std::array<const Layout*, 3> layouts = {&description.input(), &description.weights(),
                                          &description.output()};
  const auto drop_batch = [](const Layout*& layout, std::optional<Layout>& room) {
    layout = &room.emplace(Dims(layout->shape.begin() + 1, layout->shape.end()),
                           Dims(layout->strides.begin() + 1, layout->strides.end()));
  };
  std::array<std::optional<Layout>, 2> unbatched;
  if (!batched) {
    drop_batch(layouts[0], unbatched[0]);
    drop_batch(layouts[of_filter ? 1 : 2], unbatched[1]);
  }
  const Dims& dy = (of_filter ? weights : input).shape();
  if (const Dims& y = layouts[of_filter ? 1 : 0]->shape;
      conv.pass != ConvPass::kForward && dy != y) {
    return Invalid("dy has shape {}, but x {} and w {} give {}", ShowShape(dy),
                   ShowShape(conv.x_shape), ShowShape(conv.w_shape), ShowShape(y));
  }
  std::optional<Array> spread;
  if (bias != nullptr) spread = SpreadBias(*bias, layouts[2]->shape, problem.spatial_rank);
  return Invoke(description, {conv.operands, {}, layouts, spread ? &*spread : nullptr}, call,
                result);
}

absl::StatusOr<OwnedArray> RunPass(const ConvCall& conv, const ConvParams& params,
                                   const CallOptions& call) {
  return OneResult(ConvOperator(conv.pass).name,
                   [&](auto result) { return Convolve(conv, params, call, result); });
}

}  // namespace
}  // namespace ops

absl::StatusOr<OwnedArray> Conv(const Array& x, const Array& w, const Array* bias,
                                const ConvParams& params, const CallOptions& call) {
  return ops::RunPass(
      {ops::ConvPass::kForward, {{{"x", &x}, {"w", &w}, {"bias", bias}}}, x.shape(), w.shape()},
      params, call);
}

absl::StatusOr<OwnedArray> ConvBackwardData(const Array& dy, const Array& w, const Dims& x_shape,
                                            const ConvParams& params, const CallOptions& call) {
  return ops::RunPass(
      {ops::ConvPass::kBackwardData, {{{"dy", &dy}, {"w", &w}}}, x_shape, w.shape()}, params, call);
}

absl::StatusOr<OwnedArray> ConvBackwardFilter(const Array& x, const Array& dy, const Dims& w_shape,
                                              const ConvParams& params, const CallOptions& call) {
  return ops::RunPass(
      {ops::ConvPass::kBackwardFilter, {{{"x", &x}, {"dy", &dy}}}, x.shape(), w_shape}, params,
      call);
}

}  // namespace kernpick

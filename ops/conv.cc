#include "ops/conv.h"

#include <cstdlib>
#include <utility>

#include "config/errors.h"
#include "ops/conv_shapes.h"
#include "ops/launch.h"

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

Layout WithoutBatch(Layout layout, bool batched) {
  if (!batched) {
    layout.shape.erase(layout.shape.begin());
    layout.strides.erase(layout.strides.begin());
  }
  return layout;
}

// One call, whichever the pass. `input` and `weights` have the roles that Operands gives them.
struct ConvCall {
  ConvPass pass;
  Input input;
  Input weights;
  const Array* bias;
  const Dims& x_shape;
  const Dims& w_shape;
};

struct CallLayouts {
  Layout input;
  Layout weights;
  Layout output;
};

// Settles the problem's layouts, and gives each operand's as the caller shapes it.
CallLayouts ChooseLayouts(const ConvCall& conv, const custom::Host* host, ConvProblem& problem) {
  const bool batched = conv.x_shape.size() == conv.w_shape.size();
  problem.channels_last = host != nullptr
                              ? host->channels_last
                              : IsChannelsLast(conv.input.array->layout, batched ? 1 : 0);
  problem.filter_channels_last = problem.has_filter_layout()
                                     ? IsChannelsLast(conv.weights.array->layout, 1)
                                     : problem.channels_last;
  Layout x = WithoutBatch(problem.x(), batched);
  Layout y = WithoutBatch(problem.y(), batched);
  if (conv.pass == ConvPass::kForward) return {std::move(x), problem.w(), std::move(y)};
  if (conv.pass == ConvPass::kBackwardData) return {std::move(y), problem.w(), std::move(x)};
  return {std::move(x), std::move(y), problem.w()};
}

absl::Status CheckGradientShape(const ConvCall& conv, const CallLayouts& layouts) {
  if (conv.pass == ConvPass::kForward) return absl::OkStatus();
  const bool is_input = conv.pass == ConvPass::kBackwardData;
  const Dims& given = (is_input ? conv.input : conv.weights).array->shape();
  const Dims& expected = (is_input ? layouts.input : layouts.weights).shape;
  if (given == expected) return absl::OkStatus();
  return Invalid("dy has shape {}, but x {} and w {} give {}", ShowShape(given),
                 ShowShape(conv.x_shape), ShowShape(conv.w_shape), ShowShape(expected));
}

// The bias, repeated to the output's shape.
Array SpreadBias(const Array& bias, const Dims& output, int64_t spatial_rank) {
  Array spread = bias.Viewed({output, Dims(output.size(), 0)});
  spread.layout.strides[output.size() - spatial_rank - 1] = bias.layout.strides[0];
  return spread;
}

absl::StatusOr<OwnedArray> Run(const ConvCall& conv, const ConvParams& params,
                               const CallOptions& call) {
  const std::initializer_list<Input> inputs = {conv.input, conv.weights, {"bias", conv.bias}};
  KP_RETURN_IF_ERROR(CheckInputs(inputs));
  KP_ASSIGN_OR_RETURN(ConvProblem problem, ResolveConvShapes(conv.x_shape, conv.w_shape, params));
  problem.pass = conv.pass;
  problem.dtype = conv.input.array->dtype;
  problem.has_bias = conv.bias != nullptr;
  if (problem.has_bias && conv.bias->shape() != Dims{problem.out_channels}) {
    return Invalid("bias must have shape ({},), one per filter, not {}", problem.out_channels,
                   ShowShape(conv.bias->shape()));
  }
  const CallLayouts layouts = ChooseLayouts(conv, call.host, problem);
  KP_RETURN_IF_ERROR(CheckGradientShape(conv, layouts));
  if (call.result_layout != nullptr) {
    *call.result_layout = layouts.output;
    return OwnedArray();
  }
  KP_ASSIGN_OR_RETURN(Place place, Place::ForOperator(inputs, call.out));
  KP_ASSIGN_OR_RETURN(Result result,
                      Result::For(place, problem.dtype, layouts.output, inputs, call));

  if (layouts.input.elements() == 0 || layouts.weights.elements() == 0 ||
      layouts.output.elements() == 0) {
    Array bias;
    if (problem.has_bias) bias = SpreadBias(*conv.bias, layouts.output.shape, problem.spatial_rank);
    return std::move(result).FinishWithoutPlan(problem.has_bias ? &bias : nullptr);
  }

  problem.constant_weights = conv.pass != ConvPass::kBackwardFilter &&
                             IsPackable(place, layouts.weights, *conv.weights.array);
  KP_ASSIGN_OR_RETURN(custom::SharedPlan plan, place.Select(problem, call));
  if (plan == nullptr) return OwnedArray();
  KP_RETURN_IF_ERROR(result.WillRun());
  KP_ASSIGN_OR_RETURN(const auto input, Conformed::To(place, layouts.input, *conv.input.array));
  KP_ASSIGN_OR_RETURN(const auto weights,
                      Conformed::To(place, layouts.weights, *conv.weights.array));
  Conformed bias;
  if (problem.has_bias) {
    KP_ASSIGN_OR_RETURN(bias, Conformed::To(place, {conv.bias->shape(), {1}}, *conv.bias));
  }
  KP_RETURN_IF_ERROR(place.Launch(problem, std::move(plan),
                                  {input.data(), weights.data(), bias.data(), result.array().data},
                                  weights.packed_forms(), call));
  return std::move(result).Finish();
}

absl::StatusOr<OwnedArray> RunNamed(const ConvCall& conv, const ConvParams& params,
                                    const CallOptions& call) {
  return Named(ConvPassName(conv.pass), Run(conv, params, call));
}

}  // namespace
}  // namespace ops

absl::StatusOr<OwnedArray> Conv(const Array& x, const Array& w, const Array* bias,
                                const ConvParams& params, const CallOptions& call) {
  return ops::RunNamed({ops::ConvPass::kForward, {"x", &x}, {"w", &w}, bias, x.shape(), w.shape()},
                       params, call);
}

absl::StatusOr<OwnedArray> ConvBackwardData(const Array& dy, const Array& w, const Dims& x_shape,
                                            const ConvParams& params, const CallOptions& call) {
  return ops::RunNamed(
      {ops::ConvPass::kBackwardData, {"dy", &dy}, {"w", &w}, nullptr, x_shape, w.shape()}, params,
      call);
}

absl::StatusOr<OwnedArray> ConvBackwardFilter(const Array& x, const Array& dy, const Dims& w_shape,
                                              const ConvParams& params, const CallOptions& call) {
  return ops::RunNamed(
      {ops::ConvPass::kBackwardFilter, {"x", &x}, {"dy", &dy}, nullptr, x.shape(), w_shape}, params,
      call);
}

}  // namespace kernpick

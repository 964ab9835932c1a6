// The steps that the selector chooses a kernel for.
#include "config/errors.h"
#include "ops/attention.h"
#include "ops/conv.h"
#include "ops/matmul.h"
#include "ops/program/steps.h"

namespace kernpick::program {
namespace {

ConvParams GeometryOf(const Frame& frame) {
  ConvParams params = {.stride = frame.numbers(0),
                       .padding = {},
                       .dilation = frame.numbers(3),
                       .groups = frame.numbers(4)[0]};
  const Dims before = frame.numbers(1);
  const Dims after = frame.numbers(2);
  for (size_t i = 0; i < before.size(); ++i) params.padding.push_back({before[i], after[i]});
  return params;
}

// `run` takes the weights, the bias and the options.
absl::Status RunWithEpilogue(Frame& frame, int64_t channels, const auto& run) {
  CallOptions options = {.residual = frame.input(kResidual), .activation = frame.step().activation};
  const Array* bias = frame.input(kBias);
  Array scale;
  Array shift;
  if (frame.input(kGain) != nullptr || frame.input(kVariance) != nullptr) {
    KP_ASSIGN_OR_RETURN(const ops::Finishing folded, FoldNorm(frame, channels));
    scale = {const_cast<void*>(folded.scale), DType::kFloat32, {{channels}, {1}}};
    shift = {const_cast<void*>(folded.shift), DType::kFloat32, scale.layout};
    options.scale = &scale;
    options.shift = &shift;
    bias = nullptr;
  }
  return frame.RunTuned(options, [&](const Array& weights, const CallOptions& call) {
    return run(weights, bias, call);
  });
}

}  // namespace

absl::Status Convolution(Frame& frame) {
  const ConvParams params = GeometryOf(frame);
  return RunWithEpilogue(frame, frame.input(1)->shape()[0],
                         [&](const Array& w, const Array* bias, const CallOptions& call) {
                           return Conv(*frame.input(0), w, bias, params, call);
                         });
}

absl::Status DataGradient(Frame& frame) {
  const Dims shape = frame.numbers(5);
  KP_RETURN_IF_ERROR(frame.RunTuned({}, [&](const Array& w, const CallOptions& call) {
    return ConvBackwardData(*frame.input(0), w, shape, GeometryOf(frame), call);
  }));
  const Array& dx = frame.output();
  KP_ASSIGN_OR_RETURN(ops::Finishing steps, FoldNorm(frame, shape[1]));
  KP_ASSIGN_OR_RETURN(steps.residual, frame.DenseOf(kResidual, dx.dtype, dx.layout));
  if (steps.empty()) return absl::OkStatus();
  return frame.backend().Run(
      ops::Finish{ops::Extents::Around(dx.layout, 1), dx.dtype, dx.data, dx.data, steps});
}

absl::Status FilterGradient(Frame& frame) {
  return frame.RunTuned({}, [&](const Array& dy, const CallOptions& call) {
    return ConvBackwardFilter(*frame.input(0), dy, frame.numbers(5), GeometryOf(frame), call);
  });
}

absl::Status Product(Frame& frame) {
  return RunWithEpilogue(frame, frame.input(1)->shape().back(),
                         [&](const Array& b, const Array* bias, const CallOptions& call) {
                           return Matmul(*frame.input(0), b, bias, call);
                         });
}

absl::Status ScaledDotProduct(Frame& frame) {
  AttentionParams params = {.causal = frame.numbers(0)[0] != 0};
  if (!frame.step().reals.empty()) params.scale = frame.step().reals[0];
  return frame.RunTuned({}, [&](const Array& k, const CallOptions& call) {
    return Attention(*frame.input(0), k, *frame.input(2), frame.input(3), params, call);
  });
}

}  // namespace kernpick::program

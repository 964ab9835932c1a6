// The kinds of step. A comment lists the inputs, and after a semicolon the numbers and the reals.
// Any input in brackets may be absent. Only views, copies and tuned steps take float64, and the
// other steps of training are for float32 alone.
#pragma once

#include "ops/program/frame.h"

namespace kernpick::program {

// An epilogue is [bias, residual, gain, offset, mean, variance], from the third input on, with the
// norm's epsilon as the first real. It gives
// activation((sum + bias - mean) / sqrt(variance + epsilon) * gain + offset + residual).
enum EpilogueInput { kBias = 2, kResidual, kGain, kOffset, kMean, kVariance };

// The epilogue's parts that are one for each channel, as a scale and a shift. It reads them on
// every run, which takes no time to speak of, and so they are never stale.
absl::StatusOr<ops::Finishing> FoldNorm(Frame& frame, int64_t channels);

// x, w, epilogue; stride, padding before, padding after, dilation, groups
absl::Status Convolution(Frame& frame);
// dy, w, epilogue; the same, and x's shape
absl::Status DataGradient(Frame& frame);
// x, dy; the same, and w's shape
absl::Status FilterGradient(Frame& frame);
// a, b, epilogue
absl::Status Product(Frame& frame);
// q, k, v, [mask]; causal; [scale]
absl::Status ScaledDotProduct(Frame& frame);

// x; shape. It copies if no strides can do.
absl::Status Reshape(Frame& frame);
// x; axes
absl::Status Permute(Frame& frame);
// x; shape
absl::Status Expand(Frame& frame);
// x; (axis, start, length, step). A negative start counts from the end.
absl::Status Narrow(Frame& frame);
// any number of inputs; axis
absl::Status Concatenate(Frame& frame);

// x, nothing, epilogue. The channels are dimension 1.
absl::Status Epilogue(Frame& frame);
// [a], [b]; MapFunction, shape; the number that stands for an absent one
absl::Status Arithmetic(Frame& frame);
// dy, y, [more of dy]. The gradient of a clamping activation that gave y.
absl::Status ClampGradient(Frame& frame);

// These have channels last.
// x; kernel, stride, padding, dilation, the result's shape, Pooling
enum class Pooling { kMax, kMean, kMeanWithPadding };
absl::Status Pool(Frame& frame);
// x. The mean over each image, as (batch, channels).
absl::Status ImageMean(Frame& frame);
// x. The sum of each channel.
absl::Status ChannelSum(Frame& frame);
// x, nothing, an epilogue with the running statistics; epsilon, momentum. It gives y, the batch's
// mean and inverse deviation, and the new running statistics.
absl::Status BatchNorm(Frame& frame);
// dy, x, [gain], mean, inverse deviation, [y, if a clamp followed]. It gives the gradients of x,
// the gain and the offset.
absl::Status BatchNormGradient(Frame& frame);

// x, [gain], [offset]; the normalised shape; epsilon
absl::Status LayerNorm(Frame& frame);

}  // namespace kernpick::program

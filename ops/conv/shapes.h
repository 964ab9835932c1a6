// Checks a convolution's shapes and parameters.
#ifndef OPS_CONV_SHAPES_H_
#define OPS_CONV_SHAPES_H_

#include "absl/status/statusor.h"
#include "ops/conv.h"
#include "ops/conv/problem.h"

namespace kernpick::ops {

// Fills in the sizes only, some of which may be 0. An `x` without a batch counts as a batch of one.
absl::StatusOr<ConvProblem> ResolveConvShapes(const Dims& x, const Dims& w,
                                              const ConvParams& params);

}  // namespace kernpick::ops

#endif  // OPS_CONV_SHAPES_H_

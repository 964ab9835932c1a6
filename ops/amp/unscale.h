// Takes the loss scale out of a gradient.
#pragma once

#include "absl/status/statusor.h"
#include "ops/runtime/tensor.h"

namespace kernpick::amp {

// Multiplies `gradient` by `factor`, waits, and returns the sum of its squares, which is not finite
// after an overflow. For dense float32 on the CPU, that is one pass.
absl::StatusOr<double> Unscale(Tensor& gradient, float factor);

}  // namespace kernpick::amp

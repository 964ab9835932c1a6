// The last steps of an output: activation(sum * scale + shift + residual).
#pragma once

#include "ops/runtime/activation.h"
#include "ops/runtime/dtype.h"

namespace kernpick::ops {

// Each part may be absent. The arrays are dense.
struct Finishing {
  bool empty() const {
    return scale == nullptr && shift == nullptr && residual == nullptr && !activation;
  }

  static DType ScaleType(DType output) {
    return output == DType::kFloat64 ? output : DType::kFloat32;
  }

  // One for each channel, in the ScaleType.
  const void* scale = nullptr;
  const void* shift = nullptr;
  const void* residual = nullptr;  // In the output's layout and dtype.
  Activation activation;
};

}  // namespace kernpick::ops

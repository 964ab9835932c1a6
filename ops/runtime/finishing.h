// The last steps of an output: activation(sum * scale + shift + residual).
#pragma once

#include "ops/runtime/activation.h"

namespace kernpick::ops {

// Each part may be absent. The arrays are dense, and have the output's dtype.
struct Finishing {
  bool empty() const {
    return scale == nullptr && shift == nullptr && residual == nullptr && !activation;
  }

  // One for each channel.
  const void* scale = nullptr;
  const void* shift = nullptr;
  const void* residual = nullptr;  // In the output's layout.
  Activation activation;
};

}  // namespace kernpick::ops

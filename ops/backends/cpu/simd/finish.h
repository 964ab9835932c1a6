// A Finishing in float32, on a block of an output.
#pragma once

#include <cstdint>

#include "ops/runtime/finishing.h"

namespace kernpick::cpu {

// Its pointers are at the block's corner.
struct BlockFinish {
  static BlockFinish Of(const ops::Finishing& steps, bool channels_are_rows = false) {
    return {static_cast<const float*>(steps.scale), static_cast<const float*>(steps.shift),
            static_cast<const float*>(steps.residual), steps.activation, channels_are_rows};
  }

  bool empty() const { return ops::Finishing{scale, shift, residual, activation}.empty(); }

  // For a block that starts so many channels, and so many elements, further on.
  BlockFinish Advanced(int64_t channels, int64_t elements) const {
    BlockFinish later = *this;
    if (scale != nullptr) later.scale += channels;
    if (shift != nullptr) later.shift += channels;
    if (residual != nullptr) later.residual += elements;
    return later;
  }
  BlockFinish At(int64_t row, int64_t column, int64_t stride) const {
    return Advanced(channels_are_rows ? row : column, row * stride + column);
  }

  const float* scale = nullptr;
  const float* shift = nullptr;
  const float* residual = nullptr;
  Activation activation;
  bool channels_are_rows = false;
};

// The rows of `from`, `to` and the residual are all `stride` apart. `from` may be `to`.
void FinishBlock(const BlockFinish& finish, const float* from, float* to, int64_t rows,
                 int64_t columns, int64_t stride);

}  // namespace kernpick::cpu

// The vector kernels between a model's tuned operators. Their rows are dense, and of float32.
#pragma once

#include <cstdint>
#include <span>

#include "ops/backends/cpu/simd/finish.h"

namespace kernpick::cpu {

// Of (x + bias - mean) / sqrt(variance + epsilon) * gain + offset. Each may be null.
struct NormParts {
  int64_t channels = 0;
  const float* bias = nullptr;
  const float* gain = nullptr;
  const float* offset = nullptr;
  const float* mean = nullptr;
  const float* variance = nullptr;
  float epsilon = 0;
};
// Into x * scale + shift.
void Fold(const NormParts& parts, float* scale, float* shift);
// By each row's own mean and variance.
void NormaliseRows(const NormParts& parts, const float* x, int64_t rows, float* y);

// In each of the rows, `count` pixels from the offset `first` on.
struct PoolWindow {
  std::span<const float* const> rows;
  int64_t first;
  int64_t count;
  int64_t step;
  int64_t channels;
};
// The sum over the divisor, or if that is 0 the maximum, which keeps a NaN.
void PoolPixel(const PoolWindow& window, float divisor, float* to);

// dy, but 0 wherever a clamp has acted on y, if that is given.
struct Gradient {
  Gradient From(int64_t offset) const {
    return {dy + offset, y != nullptr ? y + offset : nullptr, clamp};
  }

  const float* dy = nullptr;
  const float* y = nullptr;
  Activation clamp;
};
// `more` is added to dy first, and may be null.
void PassGradient(const Gradient& gradient, const float* more, int64_t count, float* to);

void AddColumns(const float* x, int64_t rows, int64_t channels, float* sums);
// With d = x - centre, each channel's `sums` gain the gradient, and its `products` that times d.
// Without a dy, d takes the gradient's place.
void AddMoments(const float* x, const float* centre, const Gradient& gradient, int64_t rows,
                int64_t channels, float* sums, float* products);

// By channel, for (gradient - level - (x - centre) * slope) * factor.
struct Trend {
  const float* centre;
  const float* level;
  const float* slope;
  const float* factor;
};
void RemoveTrend(const Gradient& gradient, const float* x, const Trend& trend, int64_t rows,
                 int64_t channels, float* to);

}  // namespace kernpick::cpu

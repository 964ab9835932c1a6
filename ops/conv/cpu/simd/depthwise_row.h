// One row of a depthwise convolution with channels last, on the images where they lie.
#pragma once

#include <cstdint>
#include <span>

#include "ops/backends/cpu/simd/finish.h"

namespace kernpick::cpu {

inline constexpr int64_t kTallestDepthwiseKernel = 16;

// Whether there is a kernel for filters of this width.
constexpr bool HasDepthwiseRow(int64_t width, int64_t stride) {
  return (width == 3 || width == 5 || width == 7) && stride <= 2;
}

// The target's pixel x and a tap t meet the source at x * stride + t - padding.
struct DepthwiseRow {
  struct Source {
    const float* pixels;
    int64_t first_tap;
  };

  std::span<const Source> sources;  // One for each row of the filter that is inside the image.
  int64_t source_width;
  // 1, or 2 if a zero is to be seen between the source's pixels, as in a strided data gradient.
  int64_t source_spacing;
  int64_t target_width;
  int64_t channels;  // One vector at least.
  int64_t kernel_width;
  int64_t stride;
  int64_t padding;
  int64_t tap_stride;  // Between the weights of one tap and the next. Whole vectors.
  const float* zeros;  // A pixel of them.
};

// The finish is at the row's start. `bias` may be null.
void ConvolveRow(const DepthwiseRow& row, const float* weights, const float* bias,
                 const BlockFinish& finish, float* target);
// Each tap's sums gain its source pixels times the target's. Their last vector is that of the last
// channels, and so may repeat some.
void CorrelateRow(const DepthwiseRow& row, const float* target, float* sums);

}  // namespace kernpick::cpu

// A staging area holds a window of an image, row-major, with one vector of channels per pixel.
// Kernels that work on one need no case for either layout, for padding, or for a last few channels.

#pragma once

#include <cstdint>

#include "ops/backends/cpu/simd/range.h"

namespace kernpick::cpu {

inline constexpr int64_t kMostLanes = 16;

// Up to one vector of an image's channels. One of the two strides is 1.
template <typename T>
struct Slice {
  T* data;
  int64_t channels;
  int64_t channel_stride;
  int64_t pixel_stride;
  int64_t height;
  int64_t width;
  int64_t ahead =
      0;  // From each element to one that will be wanted next, and is fetched meanwhile.
};

// It may reach outside the image.
struct Window {
  Range rows;
  Range columns;
};

// What is outside becomes zeros. Spare lanes get zeros, or another channel's values.
void Stage(const Slice<const float>& from, const Window& window, float* staged);
// What is outside is dropped.
void Unstage(const float* staged, const Window& window, const Slice<float>& to);

}  // namespace kernpick::cpu

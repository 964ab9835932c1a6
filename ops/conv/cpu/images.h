// A 1-D or 2-D convolution's activations, as slices for a staging area.

#pragma once

#include <cstdint>

#include "ops/conv/cpu/simd/staging.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

struct Images {
  static Images X(const ops::ConvProblem& p) {
    return {p.in_channels, p.axes[1].in, p.axes[2].in, p.channels_last};
  }
  static Images Y(const ops::ConvProblem& p) {
    return {p.out_channels, p.axes[1].out, p.axes[2].out, p.channels_last};
  }

  // Takes `taken.size` channels, `step` apart. With channels last, that must be 1.
  template <typename T>
  Slice<T> SliceOf(T* data, int64_t image, Range taken, int64_t step = 1) const {
    const int64_t channel_stride = channels_last ? 1 : height * width;
    return {data + image * channels * height * width + taken.begin * channel_stride,
            taken.size,
            channel_stride * step,
            channels_last ? channels : 1,
            height,
            width};
  }

  int64_t channels;
  int64_t height;
  int64_t width;
  bool channels_last;
};

}  // namespace kernpick::cpu

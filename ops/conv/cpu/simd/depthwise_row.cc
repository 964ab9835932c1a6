#include "ops/conv/cpu/simd/depthwise_row.h"

#include <algorithm>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/depthwise_row.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/finish-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// The source pixels of kPixels of the target's. Through pointers, padding needs no case of its own.
template <int kWidth, int kStride, int kPixels>
struct Reach {
  static constexpr int kSpan = (kPixels - 1) * kStride + kWidth;

  HWY_INLINE Reach(const DepthwiseRow& row, int64_t first_target) {
    const int64_t first = first_target * kStride - row.padding;
    const int64_t channels = row.channels;
    const int64_t gap = row.source_spacing - 1;
    const bool is_plain = gap == 0 && first >= 0 && first + kSpan <= row.source_width;
    for (size_t i = 0; i < row.sources.size(); ++i) {
      const float* const start = row.sources[i].pixels;
      if (is_plain) {
        KP_UNROLL for (int j = 0; j < kSpan; ++j) pixels[i][j] = start + (first + j) * channels;
        continue;
      }
      for (int64_t j = 0, x = first; j < kSpan; ++j, ++x) {
        const bool is_inside = x >= 0 && (x & gap) == 0 && x >> gap < row.source_width;
        pixels[i][j] = is_inside ? start + (x >> gap) * channels : row.zeros;
      }
    }
  }

  // Calls visit(pixel, tap, vector) for each term of one row of the filter.
  template <typename Visit>
  HWY_INLINE void ForEachTerm(size_t source, int64_t channel, const Visit& visit) const {
    KP_UNROLL for (int j = 0; j < kSpan; ++j) {
      const Vector value = hn::LoadU(Tag(), pixels[source][j] + channel);
      KP_UNROLL for (int tap = 0; tap < kWidth; ++tap) {
        const int step = j - tap;
        if (step >= 0 && step % kStride == 0 && step / kStride < kPixels)
          visit(step / kStride, tap, value);
      }
    }
  }

  const float* pixels[kTallestDepthwiseKernel][kSpan];
};

template <int kWidth, int kStride, int kPixels>
HWY_NOINLINE void ConvolveTile(const DepthwiseRow& row, int64_t first, const float* weights,
                               const float* bias, const BlockFinish& finish, float* target) {
  const Tag d;
  const Reach<kWidth, kStride, kPixels> reach(row, first);
  const int64_t channels = row.channels;
  const int64_t tap_stride = row.tap_stride;
  target += first * channels;
  for (int64_t done = 0; done < channels; done += kLanes) {
    const int64_t channel = std::min(done, channels - kLanes);  // The last may overlap.
    Vector sums[kPixels][1];
    const Vector start = bias != nullptr ? hn::LoadU(d, bias + channel) : hn::Zero(d);
    KP_UNROLL for (int x = 0; x < kPixels; ++x) sums[x][0] = start;
    for (size_t i = 0; i < row.sources.size(); ++i) {
      const float* const line = weights + row.sources[i].first_tap * tap_stride + channel;
      Vector taps[kWidth];
      KP_UNROLL for (int t = 0; t < kWidth; ++t) taps[t] = hn::LoadU(d, line + t * tap_stride);
      reach.ForEachTerm(i, channel, [&](int x, int t, Vector value) KP_INLINE_LAMBDA {
        sums[x][0] = hn::MulAdd(value, taps[t], sums[x][0]);
      });
    }
    FinishSums(finish, first, channel, channels, sums);
    KP_UNROLL for (int x = 0; x < kPixels; ++x) {
      hn::StoreU(sums[x][0], d, target + x * channels + channel);
    }
  }
  ActivateBlock(finish.activation, target, kPixels, channels, channels);
}

template <int kWidth, int kStride, int kPixels>
HWY_NOINLINE void CorrelateTile(const DepthwiseRow& row, int64_t first, const float* target,
                                float* sums) {
  const Tag d;
  const Reach<kWidth, kStride, kPixels> reach(row, first);
  const int64_t channels = row.channels;
  const int64_t tap_stride = row.tap_stride;
  target += first * channels;
  for (int64_t done = 0; done < channels; done += kLanes) {
    const int64_t channel = std::min(done, channels - kLanes);
    Vector factors[kPixels];
    KP_UNROLL for (int x = 0; x < kPixels; ++x) {
      factors[x] = hn::LoadU(d, target + x * channels + channel);
    }
    for (size_t i = 0; i < row.sources.size(); ++i) {
      Vector taps[kWidth];
      KP_UNROLL for (int t = 0; t < kWidth; ++t) taps[t] = hn::Zero(d);
      reach.ForEachTerm(i, channel, [&](int x, int t, Vector value) KP_INLINE_LAMBDA {
        taps[t] = hn::MulAdd(value, factors[x], taps[t]);
      });
      float* line = sums + row.sources[i].first_tap * tap_stride + done;
      KP_UNROLL for (int t = 0; t < kWidth; ++t, line += tap_stride) {
        hn::Store(hn::Add(hn::Load(d, line), taps[t]), d, line);
      }
    }
  }
}

// Calls visit<width, stride, pixels>(first pixel) for tiles that cover the row exactly.
template <typename Visit>
HWY_INLINE void ForEachTile(const DepthwiseRow& row, const Visit& visit) {
  const auto cover = [&]<int kWidth, int kStride>() KP_INLINE_LAMBDA {
    int64_t x = 0;
    const auto take = [&]<int kPixels>(int64_t count) KP_INLINE_LAMBDA {
      for (; count > 0; --count, x += kPixels)
        visit.template operator()<kWidth, kStride, kPixels>(x);
    };
    // Sevens make up what eights leave over, if there are enough tiles for that.
    const int64_t tiles = (row.target_width + 7) / 8;
    const int64_t sevens = 8 * tiles - row.target_width;
    take.template operator()<7>(sevens <= tiles ? sevens : 0);
    take.template operator()<8>((row.target_width - x) / 8);
    take.template operator()<3>((row.target_width - x) / 3);
    take.template operator()<1>(row.target_width - x);
  };
  const auto with_width = [&]<int kWidth>() KP_INLINE_LAMBDA {
    if (row.stride == 1) return cover.template operator()<kWidth, 1>();
    cover.template operator()<kWidth, 2>();
  };
  if (row.kernel_width == 3) with_width.template operator()<3>();
  if (row.kernel_width == 5) with_width.template operator()<5>();
  if (row.kernel_width == 7) with_width.template operator()<7>();
}

void ConvolveTiles(const DepthwiseRow& row, const float* weights, const float* bias,
                   const BlockFinish& finish, float* target) {
  ForEachTile(row, [&]<int kWidth, int kStride, int kPixels>(int64_t x) KP_INLINE_LAMBDA {
    ConvolveTile<kWidth, kStride, kPixels>(row, x, weights, bias, finish, target);
  });
}

void CorrelateTiles(const DepthwiseRow& row, const float* target, float* sums) {
  ForEachTile(row, [&]<int kWidth, int kStride, int kPixels>(int64_t x) KP_INLINE_LAMBDA {
    CorrelateTile<kWidth, kStride, kPixels>(row, x, target, sums);
  });
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(ConvolveTiles);
HWY_EXPORT(CorrelateTiles);

void ConvolveRow(const DepthwiseRow& row, const float* weights, const float* bias,
                 const BlockFinish& finish, float* target) {
  HWY_DYNAMIC_DISPATCH(ConvolveTiles)(row, weights, bias, finish, target);
}

void CorrelateRow(const DepthwiseRow& row, const float* target, float* sums) {
  HWY_DYNAMIC_DISPATCH(CorrelateTiles)(row, target, sums);
}

}  // namespace kernpick::cpu
#endif

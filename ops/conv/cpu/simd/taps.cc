#include "ops/conv/cpu/simd/taps.h"

#include <algorithm>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/taps.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// kStep is the source's, in vectors, or 0 for any. Within a run, each pixel is loaded once for all
// the taps that meet it.
template <int kPixels, int kRun, int kStep>
HWY_INLINE void SumPixels(const TapGrid& grid, const float* source, const float* weights,
                          Vector bias, float* target) {
  Vector sums[kPixels];
  KP_UNROLL for (int i = 0; i < kPixels; ++i) sums[i] = bias;
  const int64_t stride = kStep != 0 ? kLanes : grid.source.column;
  constexpr int kSpacing = kStep != 0 ? kStep : 1;
  for (size_t first = 0; first < grid.taps.size(); first += kRun) {
    Vector held[kRun];
    KP_UNROLL for (int t = 0; t < kRun; ++t) held[t] =
        hn::Load(Tag(), weights + grid.taps[first + t].weight);
    const float* const pixels = source + grid.taps[first].source;
    _Pragma("GCC unroll 32") for (int at = 0; at < (kPixels - 1) * kSpacing + kRun; ++at) {
      const Vector pixel = hn::Load(Tag(), pixels + at * stride);
      KP_UNROLL for (int i = 0; i < kPixels; ++i) {
        const int t = at - i * kSpacing;
        if (t >= 0 && t < kRun) sums[i] = hn::MulAdd(pixel, held[t], sums[i]);
      }
    }
  }
  const int64_t step = grid.target.column;
  KP_UNROLL for (int i = 0; i < kPixels; ++i) hn::Store(sums[i], Tag(), target + i * step);
}

template <int kRun, int kStep>
void SumRows(TapGrid grid, const float* source, const float* weights, const float* bias,
             float* target) {
  const Vector start = hn::Load(Tag(), bias);
  for (int64_t row = 0; row < grid.rows;
       ++row, source += grid.source.row, target += grid.target.row) {
    for (int64_t i = 0; i < grid.columns; i += 2 * kTapColumnUnit) {
      const float* const from = source + i * grid.source.column;
      float* const to = target + i * grid.target.column;
      if (grid.columns - i > kTapColumnUnit) {
        SumPixels<2 * kTapColumnUnit, kRun, kStep>(grid, from, weights, start, to);
      } else {
        SumPixels<kTapColumnUnit, kRun, kStep>(grid, from, weights, start, to);
      }
    }
  }
}

template <int kStep>
auto ForRun(int64_t run) {
  switch (run) {
    case 3: return SumRows<3, kStep>;
    case 5: return SumRows<5, kStep>;
    case 7: return SumRows<7, kStep>;
    default: return SumRows<1, kStep>;
  }
}

void SumAny(const TapGrid& grid, const float* source, const float* weights, const float* bias,
            float* target) {
  auto sum = SumRows<1, 0>;
  if (grid.source.column == kLanes) sum = ForRun<1>(grid.run);
  if (grid.source.column == 2 * kLanes) sum = ForRun<2>(grid.run);
  sum(grid, source, weights, bias, target);
}

void CorrelateAny(const TapGrid& grid, const float* source, const float* target, float* weights) {
  constexpr int kTaps = 9;
  const int64_t count = std::ssize(grid.taps);
  for (int64_t first = 0; first < count; first += kTaps) {
    Vector sums[kTaps];
    const float* from[kTaps];
    KP_UNROLL for (int t = 0; t < kTaps; ++t) {
      sums[t] = hn::Zero(Tag());
      from[t] = source + grid.taps[std::min(first + t, count - 1)].source;
    }
    for (int64_t row = 0; row < grid.rows; ++row) {
      // Each row is summed apart, since a running sum drifts with its length.
      Vector row_sums[kTaps];
      KP_UNROLL for (int t = 0; t < kTaps; ++t) row_sums[t] = hn::Zero(Tag());
      int64_t at = row * grid.source.row;
      for (int64_t i = 0; i < grid.columns; ++i, at += grid.source.column) {
        const Vector factor =
            hn::Load(Tag(), target + row * grid.target.row + i * grid.target.column);
        KP_UNROLL for (int t = 0; t < kTaps; ++t) row_sums[t] =
            hn::MulAdd(hn::Load(Tag(), from[t] + at), factor, row_sums[t]);
      }
      KP_UNROLL for (int t = 0; t < kTaps; ++t) sums[t] = hn::Add(sums[t], row_sums[t]);
    }
    KP_UNROLL for (int t = 0; t < kTaps; ++t) {
      if (first + t >= count) break;
      float* const weight = weights + grid.taps[first + t].weight;
      hn::Store(hn::Add(hn::Load(Tag(), weight), sums[t]), Tag(), weight);
    }
  }
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(SumAny);
HWY_EXPORT(CorrelateAny);

void SumTaps(const TapGrid& grid, const float* source, const float* weights, const float* bias,
             float* target) {
  HWY_DYNAMIC_DISPATCH(SumAny)(grid, source, weights, bias, target);
}

void CorrelateTaps(const TapGrid& grid, const float* source, const float* target, float* weights) {
  HWY_DYNAMIC_DISPATCH(CorrelateAny)(grid, source, target, weights);
}

}  // namespace kernpick::cpu
#endif

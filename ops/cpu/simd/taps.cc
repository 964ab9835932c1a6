#include "ops/cpu/simd/taps.h"

#include <algorithm>

#include "ops/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/cpu/simd/taps.cc"
#include "hwy/foreach_target.h"  // Must come before highway.h.

#include "hwy/highway.h"
#include "ops/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
constexpr int64_t kLanes = hn::MaxLanes(Tag());

template <int kPixels>
HWY_INLINE void SumPixels(std::span<const Tap> taps, const float* source, int64_t source_step,
                          const float* weights, Vector bias, float* target, int64_t target_step) {
  Vector sums[kPixels];
  KP_UNROLL for (int i = 0; i < kPixels; ++i) sums[i] = bias;
  for (const Tap& tap : taps) {
    const Vector weight = hn::Load(Tag(), weights + tap.weight);
    const float* const first = source + tap.source;
    KP_UNROLL for (int i = 0; i < kPixels; ++i) {
      sums[i] = hn::MulAdd(hn::Load(Tag(), first + i * source_step), weight, sums[i]);
    }
  }
  KP_UNROLL for (int i = 0; i < kPixels; ++i) hn::Store(sums[i], Tag(), target + i * target_step);
}

// kStep is the source's, in vectors, or 0 for any.
template <int kStep>
void SumWithStep(TapGrid grid, const float* source, const float* weights, const float* bias,
                 float* target) {
  const int64_t step = kStep != 0 ? kStep * kLanes : grid.source.column;
  const Vector start = hn::Load(Tag(), bias);
  for (int64_t row = 0; row < grid.rows;
       ++row, source += grid.source.row, target += grid.target.row) {
    for (int64_t i = 0; i < grid.columns; i += 2 * kTapColumnUnit) {
      float* const to = target + i * grid.target.column;
      if (grid.columns - i > kTapColumnUnit) {
        SumPixels<2 * kTapColumnUnit>(grid.taps, source + i * step, step, weights, start, to,
                                      grid.target.column);
      } else {
        SumPixels<kTapColumnUnit>(grid.taps, source + i * step, step, weights, start, to,
                                  grid.target.column);
      }
    }
  }
}

void SumAny(const TapGrid& grid, const float* source, const float* weights, const float* bias,
            float* target) {
  if (grid.source.column == kLanes) return SumWithStep<1>(grid, source, weights, bias, target);
  if (grid.source.column == 2 * kLanes) return SumWithStep<2>(grid, source, weights, bias, target);
  SumWithStep<0>(grid, source, weights, bias, target);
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
      int64_t at = row * grid.source.row;
      for (int64_t i = 0; i < grid.columns; ++i, at += grid.source.column) {
        const Vector factor =
            hn::Load(Tag(), target + row * grid.target.row + i * grid.target.column);
        KP_UNROLL for (int t = 0; t < kTaps; ++t) sums[t] =
            hn::MulAdd(hn::Load(Tag(), from[t] + at), factor, sums[t]);
      }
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

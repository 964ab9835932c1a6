// What attention's vector kernels share: a product whose caller finishes each vector while it is in
// a register. Highway includes this once per target.
#if defined(OPS_ATTENTION_CPU_SIMD_TILES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#undef OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#else
#define OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#endif

#include <limits>

#include "ops/backends/cpu/simd/exponential-inl.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/partial-inl.h"
#include "ops/backends/cpu/simd/range.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {

template <typename T>
inline constexpr T kHidden = -std::numeric_limits<T>::infinity();
inline constexpr int kPanelVectors = 3;

// A hidden key's score is not looked at, as it may be a NaN.
template <class D, class V>
HWY_INLINE V AddBias(D d, V score, V bias) {
  return hn::IfThenElse(hn::Eq(bias, hn::Set(d, kHidden<hn::TFromD<D>>)), bias,
                        hn::Add(score, bias));
}

// What to subtract from scores whose maximum is `top`, even if none has been seen.
template <class D, class V>
HWY_INLINE V ShiftFor(D d, V top) {
  return hn::IfThenZeroElse(hn::Eq(top, hn::Set(d, kHidden<hn::TFromD<D>>)), top);
}

// a b, where a's elements are broadcast from where they lie, and b is a few vectors wide.
template <typename T, typename Stored = T>
struct PanelProduct {
  const T* a;
  int64_t a_stride;  // From row to row.
  int64_t a_step;    // Along a row.
  Rows<const Stored> b;
  int64_t depth;
  int64_t last_lanes = kLanesOf<T>;  // Those that may be read of b's last vector, if it is ragged.
};

// Calls finish(row, vector, sum) for each vector of the product's `rows`.
template <int kVectors, bool kRagged = false,
          int kRows = std::min(8, (HWY_REGISTERS >= 32 ? 24 : 12) / kVectors), typename T,
          typename Stored, typename Finish>
HWY_INLINE void MultiplyPanel(const PanelProduct<T, Stored> p, Range rows, const Finish& finish) {
  const hn::ScalableTag<T> d;
  using V = hn::Vec<decltype(d)>;
  int64_t row = rows.begin;
  for (; row + kRows <= rows.end(); row += kRows) {
    V sums[kRows][kVectors];
    KP_UNROLL for (int r = 0; r < kRows; ++r) {
      KP_UNROLL for (int v = 0; v < kVectors; ++v) sums[r][v] = hn::Zero(d);
    }
    const T* a = p.a + row * p.a_stride;
    const Stored* b = p.b.data;
    for (int64_t left = p.depth; left > 0; --left, a += p.a_step, b += p.b.stride) {
      V line[kVectors];
      KP_UNROLL for (int v = 0; v < kVectors; ++v) {
        line[v] = LoadWidened(d, b + v * kLanesOf<T>,
                              kRagged && v + 1 == kVectors ? p.last_lanes : kLanesOf<T>);
      }
      KP_UNROLL for (int r = 0; r < kRows; ++r) {
        const V factor = hn::Set(d, a[r * p.a_stride]);
        KP_UNROLL for (int v = 0; v < kVectors; ++v) sums[r][v] =
            hn::MulAdd(factor, line[v], sums[r][v]);
      }
    }
    KP_UNROLL for (int r = 0; r < kRows; ++r) {
      KP_UNROLL for (int v = 0; v < kVectors; ++v) finish(row + r, v, sums[r][v]);
    }
  }
  if constexpr (kRows > 1) {
    constexpr int kFewer = kRows == 6 ? 4 : kRows / 2;
    MultiplyPanel<kVectors, kRagged, kFewer>(p, {row, rows.end() - row}, finish);
  }
}

// Cuts so many vectors into panels of nearly one width, and calls visit<width>(first vector).
template <typename Visit>
HWY_INLINE void ForEachPanel(int64_t vectors, const Visit& visit) {
  for (int64_t first = 0; first < vectors;) {
    const int64_t left = vectors - first;
    const int64_t width = left == kPanelVectors + 1 ? 2 : std::min<int64_t>(left, kPanelVectors);
    if (width == 1) visit.template operator()<1>(first);
    if (width == 2) visit.template operator()<2>(first);
    if (width == 3) visit.template operator()<3>(first);
    first += width;
  }
}

}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

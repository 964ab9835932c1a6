// What attention's vector kernels share: a product whose caller finishes each vector while it is in
// a register, and the exponential. Highway includes this once per target.
#if defined(OPS_ATTENTION_CPU_SIMD_TILES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#undef OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#else
#define OPS_ATTENTION_CPU_SIMD_TILES_INL_H_
#endif

#include <limits>
#include <numbers>
#include <type_traits>

#include "hwy/contrib/math/math-inl.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/partial-inl.h"
#include "ops/backends/cpu/simd/range.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {

template <typename T>
inline constexpr T kHidden = -std::numeric_limits<T>::infinity();
inline constexpr int kPanelVectors = 3;

// For x up to 0, or a little more. It keeps a NaN, and gives 0 rather than a slow denormal.
template <class D, class V>
HWY_INLINE V Exponential(D d, V x) {
  if constexpr (std::is_same_v<hn::TFromD<D>, double>) {
    return hn::IfThenElse(hn::IsNaN(x), x,
                          hn::IfThenZeroElse(hn::Lt(x, hn::Set(d, -700)), hn::Exp(d, x)));
  } else {
    // Adding this rounds to a whole number, and leaves the exponent of 2^n in the low bits.
    const V rounder = hn::Set(d, 0x1.8p23F + 127);
    const V rounded = hn::MulAdd(x, hn::Set(d, std::numbers::log2e_v<float>), rounder);
    const V rest =
        hn::NegMulAdd(hn::Sub(rounded, rounder), hn::Set(d, std::numbers::ln2_v<float>), x);
    // A minimax fit, within 1e-7.
    V power = hn::Set(d, 0.0082902295F);
    KP_UNROLL for (const float term : {0.0418983908F, 0.166676401F, 0.499991461F, 0.999999705F,
                                       1.0F}) power = hn::MulAdd(power, rest, hn::Set(d, term));
    const V whole =
        hn::BitCast(d, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<D>(), rounded)));
    return hn::IfThenZeroElse(hn::Lt(x, hn::Set(d, -87)), hn::Mul(power, whole));
  }
}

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

template <class D, typename Stored>
HWY_INLINE auto LoadWidened(D d, const Stored* from, int64_t count) {
  if constexpr (std::is_same_v<Stored, hn::TFromD<D>>) {
    return LoadSome(d, from, count);
  } else {
    return hn::PromoteTo(d, LoadSome(hn::Rebind<Stored, D>(), from, count));
  }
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

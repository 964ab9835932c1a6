// The exponential, for softmax and activations. Highway includes this once per target.
#if defined(OPS_BACKENDS_CPU_SIMD_EXPONENTIAL_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPS_BACKENDS_CPU_SIMD_EXPONENTIAL_INL_H_
#undef OPS_BACKENDS_CPU_SIMD_EXPONENTIAL_INL_H_
#else
#define OPS_BACKENDS_CPU_SIMD_EXPONENTIAL_INL_H_
#endif

#include <numbers>
#include <type_traits>

#include "hwy/contrib/math/math-inl.h"
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {

// In float32, for x from -87 to 89, where it is infinite.
template <class D, class V>
HWY_INLINE V BoundedExponential(D d, V x) {
  // Adding this rounds to a whole number, and leaves the exponent of 2^n in the low bits.
  const V rounder = hn::Set(d, 0x1.8p23F + 127);
  const V rounded = hn::MulAdd(x, hn::Set(d, std::numbers::log2e_v<float>), rounder);
  const V rest =
      hn::NegMulAdd(hn::Sub(rounded, rounder), hn::Set(d, std::numbers::ln2_v<float>), x);
  // A minimax fit, within 1e-7.
  V power = hn::Set(d, 0.0082902295F);
  KP_UNROLL for (const float term : {0.0418983908F, 0.166676401F, 0.499991461F, 0.999999705F, 1.0F})
      power = hn::MulAdd(power, rest, hn::Set(d, term));
  const V whole =
      hn::BitCast(d, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<D>(), rounded)));
  return hn::Mul(power, whole);
}

// For x up to 0, or a little more. It keeps a NaN, and gives 0 rather than a slow denormal.
template <class D, class V>
HWY_INLINE V Exponential(D d, V x) {
  if constexpr (std::is_same_v<hn::TFromD<D>, double>) {
    return hn::IfThenElse(hn::IsNaN(x), x,
                          hn::IfThenZeroElse(hn::Lt(x, hn::Set(d, -700)), hn::Exp(d, x)));
  } else {
    return hn::IfThenZeroElse(hn::Lt(x, hn::Set(d, -87)), BoundedExponential(d, x));
  }
}

}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

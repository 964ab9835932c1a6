#include "ops/backends/cpu/simd/unscale.h"

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/backends/cpu/simd/unscale.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

double ScaleAndSum(float* values, int64_t count, float factor) {
  const hn::ScalableTag<float> d;
  const hn::ScalableTag<double> wide;
  const auto lanes = static_cast<int64_t>(hn::Lanes(d));
  auto lower_squares = hn::Zero(wide);
  auto upper_squares = hn::Zero(wide);
  int64_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto scaled = hn::Mul(hn::LoadU(d, values + i), hn::Set(d, factor));
    hn::StoreU(scaled, d, values + i);
    const auto lower = hn::PromoteLowerTo(wide, scaled);
    const auto upper = hn::PromoteUpperTo(wide, scaled);
    lower_squares = hn::MulAdd(lower, lower, lower_squares);
    upper_squares = hn::MulAdd(upper, upper, upper_squares);
  }
  double squares = hn::ReduceSum(wide, hn::Add(lower_squares, upper_squares));
  for (; i < count; ++i) {
    const double scaled = values[i] *= factor;
    squares += scaled * scaled;
  }
  return squares;
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(ScaleAndSum);

double ScaleAndSumSquares(float* values, int64_t count, float factor) {
  return HWY_DYNAMIC_DISPATCH(ScaleAndSum)(values, count, factor);
}

}  // namespace kernpick::cpu
#endif

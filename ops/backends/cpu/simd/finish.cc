#include "ops/backends/cpu/simd/finish.h"

#include <numbers>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/backends/cpu/simd/finish.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/exponential-inl.h"
#include "ops/backends/cpu/simd/finish-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

HWY_INLINE Vector All(float value) { return hn::Set(Tag(), value); }

// factor * sigmoid(x)
HWY_INLINE Vector TimesSigmoid(Vector factor, Vector x) {
  const Vector power = BoundedExponential(Tag(), Between(All(-40), hn::Neg(x), All(89)));
  return hn::Div(factor, hn::Add(power, All(1)));
}

// The normal distribution function, within 1e-7: Abramowitz and Stegun, 26.2.17.
HWY_INLINE Vector Normal(Vector x) {
  constexpr float kPeak = std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>;
  const Vector t = hn::Div(All(1), hn::MulAdd(hn::Abs(x), All(0.2316419F), All(1)));
  Vector series = All(kPeak * 1.330274429F);
  KP_UNROLL for (const float term : {-1.821255978F, 1.781477937F, -0.356563782F, 0.319381530F}) {
    series = hn::MulAdd(series, t, All(kPeak * term));
  }
  const Vector bell = Exponential(Tag(), hn::Mul(hn::Mul(x, All(-0.5F)), x));
  const Vector tail = hn::Mul(hn::Mul(series, t), bell);
  return hn::IfThenElse(hn::Lt(x, All(0)), tail, hn::Sub(All(1), tail));
}

HWY_INLINE Vector HardSigmoid(Vector x) {
  return hn::Mul(Between(All(0), hn::Add(x, All(3)), All(6)), All(1.0F / 6));
}

template <typename Activate>
HWY_NOINLINE void FinishWith(const BlockFinish finish, const float* from, float* to, int64_t rows,
                             int64_t columns, int64_t stride, Activate activate) {
  const bool is_affine = finish.scale != nullptr || finish.shift != nullptr;
  for (int64_t row = 0; row < rows; ++row, from += stride, to += stride) {
    const auto step = [&](int64_t at, int64_t count) KP_INLINE_LAMBDA {
      const auto of_channel = [&](const float* all, float absent) KP_INLINE_LAMBDA {
        if (all == nullptr) return All(absent);
        return finish.channels_are_rows ? All(all[row]) : LoadSome(Tag(), all + at, count);
      };
      Vector x = LoadSome(Tag(), from + at, count);
      if (is_affine)
        x = hn::MulAdd(x, of_channel(finish.scale, 1), of_channel(finish.shift, -0.0F));
      if (finish.residual != nullptr)
        x = hn::Add(x, LoadSome(Tag(), finish.residual + row * stride + at, count));
      StoreSome(activate(x), Tag(), to + at, count);
    };
    int64_t at = 0;
    for (; at + kLanes <= columns; at += kLanes) step(at, kLanes);
    if (at < columns) step(at, columns - at);
  }
}

void FinishFloats(const BlockFinish& finish, const float* from, float* to, int64_t rows,
                  int64_t columns, int64_t stride) {
  const auto with = [&](auto activate) KP_INLINE_LAMBDA {
    FinishWith(finish, from, to, rows, columns, stride, activate);
  };
  const Activation& activation = finish.activation;
  using enum Activation::Kind;
  switch (activation.kind) {
    case kNone: return with([](Vector x) KP_INLINE_LAMBDA { return x; });
    case kRelu:
    case kRelu6:
      return with([activation](Vector x)
                      KP_INLINE_LAMBDA { return Between(All(0), x, CeilingOf(activation)); });
    case kGelu: return with([](Vector x) KP_INLINE_LAMBDA { return hn::Mul(x, Normal(x)); });
    case kGeluTanh:
      return with([](Vector x) KP_INLINE_LAMBDA {
        constexpr float kGain = 2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
        const Vector gain = hn::MulAdd(hn::Mul(x, x), All(kGain * 0.044715F), All(kGain));
        return TimesSigmoid(x, hn::Mul(x, gain));
      });
    case kSilu: return with([](Vector x) KP_INLINE_LAMBDA { return TimesSigmoid(x, x); });
    case kHardswish:
      return with([](Vector x) KP_INLINE_LAMBDA { return hn::Mul(x, HardSigmoid(x)); });
    case kHardsigmoid: return with([](Vector x) KP_INLINE_LAMBDA { return HardSigmoid(x); });
    case kSigmoid: return with([](Vector x) KP_INLINE_LAMBDA { return TimesSigmoid(All(1), x); });
    case kTanh:
      return with([](Vector x) KP_INLINE_LAMBDA {
        return hn::IfThenElse(hn::IsNaN(x), x, hn::Tanh(Tag(), x));
      });
    case kLeakyRelu:
      return with([slope = static_cast<float>(activation.slope)](Vector x) KP_INLINE_LAMBDA {
        return hn::IfThenElse(hn::Gt(x, All(0)), x, hn::Mul(x, All(slope)));
      });
  }
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(FinishFloats);

void FinishBlock(const BlockFinish& finish, const float* from, float* to, int64_t rows,
                 int64_t columns, int64_t stride) {
  if (from == to && finish.empty()) return;
  if (columns == stride && finish.scale == nullptr && finish.shift == nullptr) {
    columns *= rows;
    rows = 1;
  }
  HWY_DYNAMIC_DISPATCH(FinishFloats)(finish, from, to, rows, columns, stride);
}

}  // namespace kernpick::cpu
#endif

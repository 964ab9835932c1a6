#include "ops/program/simd/rows.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/program/simd/rows.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/finish-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// Up to one vector of a row.
struct Span {
  HWY_INLINE Vector Of(const float* row) const { return LoadSome(Tag(), row + at, count); }
  HWY_INLINE Vector Of(const float* row, float absent) const {
    return row != nullptr ? Of(row) : hn::Set(Tag(), absent);
  }
  HWY_INLINE void Set(float* row, Vector value) const { StoreSome(value, Tag(), row + at, count); }

  int64_t at;
  int64_t count;
};

template <typename Visit>
HWY_INLINE void ForEachSpan(int64_t size, const Visit& visit) {
  int64_t at = 0;
  for (; at + kLanes <= size; at += kLanes) visit(Span{at, kLanes});
  if (at < size) visit(Span{at, size - at});
}

// A few rows at a time, so that their sums stay in registers. The hardware does not foresee that
// order, so the arrays that are not null are fetched ahead.
template <typename Visit>
HWY_INLINE void ForEachStrip(std::initializer_list<const float*> arrays, int64_t rows,
                             int64_t channels, const Visit& visit) {
  constexpr int64_t kStripRows = 4;
  constexpr int64_t kLine = 16;
  const int64_t ahead = std::max<int64_t>(kStripRows * channels, 512);
  for (int64_t row = 0; row < rows; row += kStripRows) {
    const int64_t end = std::min(rows, row + kStripRows) * channels;
    ForEachSpan(channels, [&](Span span) KP_INLINE_LAMBDA {
      KP_UNROLL for (const float* const array : arrays) {
        for (int64_t i = 0; array != nullptr && i < kStripRows * kLanes; i += kLine)
          __builtin_prefetch(array + row * channels + ahead + span.at * kStripRows + i);
      }
      visit(span, row * channels, end);
    });
  }
}

// As in PyTorch, the gradient passes where y is a NaN.
HWY_INLINE Vector Clamped(const Gradient& gradient, Span span, int64_t offset, Vector dy) {
  if (gradient.y == nullptr) return dy;
  const Vector y = span.Of(gradient.y + offset);
  dy = hn::IfThenZeroElse(hn::Le(y, hn::Zero(Tag())), dy);
  if (gradient.clamp.kind != Activation::Kind::kRelu6) return dy;
  return hn::IfThenZeroElse(hn::Ge(y, CeilingOf(gradient.clamp)), dy);
}

void FoldParts(const NormParts& parts, float* scale, float* shift) {
  ForEachSpan(parts.channels, [&](Span span) KP_INLINE_LAMBDA {
    const Vector variance = hn::Add(span.Of(parts.variance, 1), hn::Set(Tag(), parts.epsilon));
    const Vector factor = hn::Div(span.Of(parts.gain, 1), hn::Sqrt(variance));
    const Vector centred = hn::Sub(span.Of(parts.bias, 0), span.Of(parts.mean, 0));
    span.Set(scale, factor);
    // A gain alone may be infinite.
    const bool is_centred = parts.bias != nullptr || parts.mean != nullptr;
    const Vector offset = span.Of(parts.offset, 0);
    span.Set(shift, is_centred ? hn::MulAdd(centred, factor, offset) : offset);
  });
}

// Of term(x) over a row. Short runs keep the sum from drifting.
template <typename Term>
HWY_INLINE float MeanOf(const float* x, int64_t size, const Term& term) {
  constexpr int64_t kRun = 128 * kLanes;
  const Tag d;
  double total = 0;
  for (int64_t done = 0; done < size; done += kRun) {
    const int64_t end = std::min(size, done + kRun);
    Vector sums[4] = {hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
    int64_t at = done;
    for (; at + 4 * kLanes <= end; at += 4 * kLanes) {
      KP_UNROLL for (int i = 0; i < 4; ++i) {
        sums[i] = hn::Add(sums[i], term(hn::LoadU(d, x + at + i * kLanes)));
      }
    }
    ForEachSpan(end - at, [&](Span span) KP_INLINE_LAMBDA {
      sums[0] =
          hn::Add(sums[0], hn::IfThenElseZero(hn::FirstN(d, span.count), term(span.Of(x + at))));
    });
    total += hn::ReduceSum(d, hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3])));
  }
  return static_cast<float>(total / static_cast<double>(size));
}

void NormaliseEach(const NormParts& given, const float* x, int64_t rows, float* y) {
  const NormParts parts = given;
  const int64_t size = parts.channels;
  for (; rows > 0; --rows, x += size, y += size) {
    // From a member, so that a constant row has exactly its own mean.
    const Vector first = hn::Set(Tag(), x[0]);
    const Vector mean = hn::Set(Tag(), x[0] + MeanOf(x, size, [&](Vector value) KP_INLINE_LAMBDA {
                                         return hn::Sub(value, first);
                                       }));
    const float variance = MeanOf(x, size, [&](Vector value) KP_INLINE_LAMBDA {
      return hn::Mul(hn::Sub(value, mean), hn::Sub(value, mean));
    });
    const Vector inverse = hn::Set(Tag(), 1 / std::sqrt(variance + parts.epsilon));
    ForEachSpan(size, [&](Span span) KP_INLINE_LAMBDA {
      span.Set(y, hn::MulAdd(hn::Mul(hn::Sub(span.Of(x), mean), inverse), span.Of(parts.gain, 1),
                             span.Of(parts.offset, 0)));
    });
  }
}

void PoolWindowOf(const PoolWindow& given, float divisor, float* to) {
  const PoolWindow window = given;
  ForEachSpan(window.channels, [&](Span span) KP_INLINE_LAMBDA {
    Vector top = hn::Set(Tag(), -std::numeric_limits<float>::infinity());
    Vector sum = hn::Zero(Tag());
    for (const float* const row : window.rows) {
      Vector part = hn::Zero(Tag());
      for (int64_t i = 0; i < window.count; ++i) {
        const Vector value = span.Of(row + window.first + i * window.step);
        top = hn::Max(top, value);
        // For the maximum, this sum serves only to find a NaN.
        part = hn::Add(part, divisor == 0 ? hn::Abs(value) : value);
      }
      sum = hn::Add(sum, part);
    }
    span.Set(to, divisor == 0 ? hn::IfThenElse(hn::IsNaN(sum), sum, top)
                              : hn::Div(sum, hn::Set(Tag(), divisor)));
  });
}

void PassGradients(const Gradient& given, const float* more, int64_t count, float* to) {
  const Gradient gradient = given;
  ForEachSpan(count, [&](Span span) KP_INLINE_LAMBDA {
    span.Set(to, Clamped(gradient, span, 0, hn::Add(span.Of(gradient.dy), span.Of(more, 0))));
  });
}

void SumColumns(const float* x, int64_t rows, int64_t channels, float* sums) {
  ForEachStrip({x}, rows, channels, [&](Span span, int64_t at, int64_t end) KP_INLINE_LAMBDA {
    Vector sum = hn::Zero(Tag());
    for (; at < end; at += channels) sum = hn::Add(sum, span.Of(x + at));
    span.Set(sums, hn::Add(span.Of(sums), sum));
  });
}

void SumMoments(const float* x, const float* centre, const Gradient& given, int64_t rows,
                int64_t channels, float* sums, float* products) {
  const Gradient gradient = given;
  ForEachStrip({x, gradient.dy, gradient.y}, rows, channels,
               [&](Span span, int64_t at, int64_t end) KP_INLINE_LAMBDA {
                 const Vector middle = span.Of(centre);
                 Vector sum = hn::Zero(Tag());
                 Vector product = hn::Zero(Tag());
                 for (; at < end; at += channels) {
                   const Vector apart = hn::Sub(span.Of(x + at), middle);
                   const Vector term = gradient.dy != nullptr
                                           ? Clamped(gradient, span, at, span.Of(gradient.dy + at))
                                           : apart;
                   sum = hn::Add(sum, term);
                   product = hn::MulAdd(term, apart, product);
                 }
                 span.Set(sums, hn::Add(span.Of(sums), sum));
                 span.Set(products, hn::Add(span.Of(products), product));
               });
}

void RemoveTrends(const Gradient& given, const float* x, const Trend& of_channels, int64_t rows,
                  int64_t channels, float* to) {
  const Gradient gradient = given;
  const Trend trend = of_channels;
  for (int64_t at = 0; at < rows * channels; at += channels) {
    ForEachSpan(channels, [&](Span span) KP_INLINE_LAMBDA {
      const Vector dy = Clamped(gradient, span, at, span.Of(gradient.dy + at));
      const Vector rest = hn::NegMulAdd(hn::Sub(span.Of(x + at), span.Of(trend.centre)),
                                        span.Of(trend.slope), hn::Sub(dy, span.Of(trend.level)));
      span.Set(to + at, hn::Mul(rest, span.Of(trend.factor)));
    });
  }
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(FoldParts);
HWY_EXPORT(NormaliseEach);
HWY_EXPORT(PoolWindowOf);
HWY_EXPORT(PassGradients);
HWY_EXPORT(SumColumns);
HWY_EXPORT(SumMoments);
HWY_EXPORT(RemoveTrends);

void Fold(const NormParts& parts, float* scale, float* shift) {
  HWY_DYNAMIC_DISPATCH(FoldParts)(parts, scale, shift);
}

void NormaliseRows(const NormParts& parts, const float* x, int64_t rows, float* y) {
  HWY_DYNAMIC_DISPATCH(NormaliseEach)(parts, x, rows, y);
}

void PoolPixel(const PoolWindow& window, float divisor, float* to) {
  HWY_DYNAMIC_DISPATCH(PoolWindowOf)(window, divisor, to);
}

void PassGradient(const Gradient& gradient, const float* more, int64_t count, float* to) {
  HWY_DYNAMIC_DISPATCH(PassGradients)(gradient, more, count, to);
}

void AddColumns(const float* x, int64_t rows, int64_t channels, float* sums) {
  HWY_DYNAMIC_DISPATCH(SumColumns)(x, rows, channels, sums);
}

void AddMoments(const float* x, const float* centre, const Gradient& gradient, int64_t rows,
                int64_t channels, float* sums, float* products) {
  HWY_DYNAMIC_DISPATCH(SumMoments)(x, centre, gradient, rows, channels, sums, products);
}

void RemoveTrend(const Gradient& gradient, const float* x, const Trend& trend, int64_t rows,
                 int64_t channels, float* to) {
  HWY_DYNAMIC_DISPATCH(RemoveTrends)(gradient, x, trend, rows, channels, to);
}

}  // namespace kernpick::cpu
#endif

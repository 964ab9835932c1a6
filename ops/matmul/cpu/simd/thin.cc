#include "ops/matmul/cpu/simd/thin.h"

#include <algorithm>
#include <type_traits>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/matmul/cpu/simd/thin.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

constexpr int kDotColumns = 4;
constexpr int kDotRows = HWY_REGISTERS >= 32 ? 4 : 2;
constexpr int kSweptRows = HWY_REGISTERS >= 32 ? 8 : 4;

template <int kRows, typename Stored>
HWY_INLINE void AddDotStep(const float* a, int64_t a_stride, const Stored* (&b)[kDotColumns],
                           int64_t k, int64_t count, Vector (&sums)[kRows][kDotColumns]) {
  Vector columns[kDotColumns];
  KP_UNROLL for (int j = 0; j < kDotColumns; ++j) columns[j] = LoadWidened(Tag(), b[j] + k, count);
  KP_UNROLL for (int r = 0; r < kRows; ++r) {
    const Vector row = LoadSome(Tag(), a + r * a_stride + k, count);
    KP_UNROLL for (int j = 0; j < kDotColumns; ++j) sums[r][j] =
        hn::MulAdd(row, columns[j], sums[r][j]);
  }
}

// Lane j of the result is the sum of vector j's lanes.
HWY_INLINE auto SumEach(const Vector (&x)[kDotColumns]) {
  const auto pair_sums = [](Vector low, Vector high) HWY_ATTR {
    return hn::Add(hn::ConcatEven(Tag(), high, low), hn::ConcatOdd(Tag(), high, low));
  };
  Vector sums = pair_sums(pair_sums(x[0], x[1]), pair_sums(x[2], x[3]));
  for (int64_t left = kLanes; left > kDotColumns; left /= 2) sums = pair_sums(sums, sums);
  return hn::ResizeBitCast(hn::FixedTag<float, kDotColumns>(), sums);
}

template <int kRows, typename Stored>
HWY_NOINLINE void AddDots(const ThinProduct& p, int64_t row, int64_t column) {
  const int64_t columns = std::min<int64_t>(kDotColumns, p.columns - column);
  const Stored* b[kDotColumns];
  Vector sums[kRows][kDotColumns];
  KP_UNROLL for (int j = 0; j < kDotColumns; ++j) {
    b[j] =
        static_cast<const Stored*>(p.b) + (column + std::min<int64_t>(j, columns - 1)) * p.b_stride;
    KP_UNROLL for (int r = 0; r < kRows; ++r) sums[r][j] = hn::Zero(Tag());
  }
  const float* const a = p.a + row * p.a_stride;
  const int64_t ahead = kDotColumns * p.b_stride;
  int64_t k = 0;
  for (; k + kLanes <= p.depth; k += kLanes) {
    KP_UNROLL for (int j = 0; j < kDotColumns; ++j) __builtin_prefetch(b[j] + k + ahead, 0, 2);
    AddDotStep(a, p.a_stride, b, k, kLanes, sums);
  }
  if (k < p.depth) AddDotStep(a, p.a_stride, b, k, p.depth - k, sums);
  const hn::FixedTag<float, kDotColumns> four;
  KP_UNROLL for (int r = 0; r < kRows; ++r) {
    float* const c = p.c + (row + r) * p.c_stride + column;
    StoreSome(hn::Add(LoadSome(four, c, columns), SumEach(sums[r])), four, c, columns);
  }
}

// kDepth rows of b stay in registers while each row of c gains from them.
template <int kDepth, int kVectors, typename Stored>
HWY_INLINE void AddSweep(const ThinProduct& p, int64_t k, int64_t column, int64_t count) {
  const Stored* const b = static_cast<const Stored*>(p.b) + k * p.b_stride + column;
  Vector held[kDepth][kVectors];
  KP_UNROLL for (int i = 0; i < kDepth; ++i) {
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      held[i][v] = LoadWidened(Tag(), b + i * p.b_stride + v * kLanes, count);
      __builtin_prefetch(b + (i + kDepth) * p.b_stride + v * kLanes, 0, 2);
    }
  }
  for (int64_t row = 0; row < p.rows; ++row) {
    const float* const a = p.a + row * p.a_stride + k;
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      Vector sum = hn::Mul(hn::Set(Tag(), a[0]), held[0][v]);
      KP_UNROLL for (int i = 1; i < kDepth; ++i) sum =
          hn::MulAdd(hn::Set(Tag(), a[i]), held[i][v], sum);
      float* const c = p.c + row * p.c_stride + column + v * kLanes;
      StoreSome(hn::Add(LoadSome(Tag(), c, count), sum), Tag(), c, count);
    }
  }
}

template <int kDepth, typename Stored>
HWY_NOINLINE void SweepRows(ThinProduct p, int64_t k) {
  int64_t column = 0;
  for (; column + 2 * kLanes <= p.columns; column += 2 * kLanes)
    AddSweep<kDepth, 2, Stored>(p, k, column, kLanes);
  for (; column < p.columns; column += kLanes)
    AddSweep<kDepth, 1, Stored>(p, k, column, p.columns - column);
}

template <typename Stored>
void AddProductOf(const ThinProduct& p) {
  if (!p.b_transposed) {
    int64_t k = 0;
    for (; k + kSweptRows <= p.depth; k += kSweptRows) SweepRows<kSweptRows, Stored>(p, k);
    for (; k < p.depth; ++k) SweepRows<1, Stored>(p, k);
    return;
  }
  for (int64_t column = 0; column < p.columns; column += kDotColumns) {
    int64_t row = 0;
    for (; row + kDotRows <= p.rows; row += kDotRows) AddDots<kDotRows, Stored>(p, row, column);
    for (; row < p.rows; ++row) AddDots<1, Stored>(p, row, column);
  }
}

void AddAny(const ThinProduct& p) {
  if (p.b_type == DType::kFloat16) return AddProductOf<hwy::float16_t>(p);
  (p.b_type == DType::kFloat32 ? AddProductOf<float> : AddProductOf<hwy::bfloat16_t>)(p);
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(AddAny);

void AddThinProduct(const ThinProduct& product) { HWY_DYNAMIC_DISPATCH(AddAny)(product); }

}  // namespace kernpick::cpu
#endif

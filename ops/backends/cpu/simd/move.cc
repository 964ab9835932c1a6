#include "ops/backends/cpu/simd/move.h"

#include <algorithm>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/backends/cpu/simd/move.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// Up to one vector of each row. kStep is 1, 2, or 0 for any other `step`.
template <int kStep, typename T>
HWY_INLINE void CopyVectors(Rows<const T> from, Rows<T> to, int64_t rows, int64_t count,
                            int64_t step) {
  const hn::ScalableTag<T> d;
  // The source may end with the last element that is taken.
  const int64_t readable = (count - 1) * kStep + 1;
  for (; rows > 0; --rows, from.data += from.stride, to.data += to.stride) {
    if constexpr (kStep == 0) {
      for (int64_t i = 0; i < count; ++i) to.data[i] = from.data[i * step];
      continue;
    }
    auto vector = LoadSome(d, from.data, readable);
    if constexpr (kStep == 2) {
      const auto next = readable > kLanesOf<T>
                            ? LoadSome(d, from.data + kLanesOf<T>, readable - kLanesOf<T>)
                            : vector;
      vector = hn::ConcatEven(d, next, vector);
    }
    StoreSome(vector, d, to.data, count);
  }
}

// A few rows at a time share the work of finding each piece of a run.
template <int kStep, typename T>
void CopyRunsWithStep(Rows<const T> from, Rows<T> to, int64_t rows, std::span<const Run> runs,
                      int64_t step) {
  constexpr int64_t kRowsAtOnce = 16;
  const hn::ScalableTag<T> d;
  for (int64_t row = 0; row < rows; row += kRowsAtOnce) {
    const int64_t height = std::min(kRowsAtOnce, rows - row);
    for (const Run run : runs) {
      for (int64_t i = 0; i < run.length; i += kLanesOf<T>) {
        const int64_t count = std::min(run.length - i, kLanesOf<T>);
        T* const target = to.data + row * to.stride + run.to + i;
        if (run.from != Run::kZeros) {
          CopyVectors<kStep, T>({from.data + row * from.stride + run.from + i * step, from.stride},
                                {target, to.stride}, height, count, step);
          continue;
        }
        for (int64_t r = 0; r < height; ++r)
          StoreSome(hn::Zero(d), d, target + r * to.stride, count);
      }
    }
  }
}

template <typename T>
void CopyRunsOf(Rows<const T> from, Rows<T> to, int64_t rows, std::span<const Run> runs,
                int64_t step) {
  if (step == 1) return CopyRunsWithStep<1>(from, to, rows, runs, step);
  if (step == 2) return CopyRunsWithStep<2>(from, to, rows, runs, step);
  CopyRunsWithStep<0>(from, to, rows, runs, step);
}

// Up to a square of vectors.
template <bool kWhole, typename T>
HWY_INLINE void TransposeSquare(Rows<const T> from, Rows<T> to, int64_t rows, int64_t columns) {
  const hn::ScalableTag<T> d;
  constexpr int64_t kSide = kLanesOf<T>;
  hn::Vec<decltype(d)> square[kSide];
  KP_UNROLL for (int64_t i = 0; i < kSide; ++i) {
    square[i] = kWhole || i < rows
                    ? LoadSome(d, from.data + i * from.stride, kWhole ? kSide : columns)
                    : hn::Zero(d);
  }
  TransposeVectors(d, square);
  KP_UNROLL for (int64_t i = 0; i < kSide; ++i) {
    if (kWhole || i < columns) {
      StoreSome(square[i], d, to.data + i * to.stride, kWhole ? kSide : rows);
    }
  }
}

template <typename T>
void TransposeOf(Rows<const T> from, Rows<T> to, int64_t rows, int64_t columns) {
  for (int64_t row = 0; row < rows; row += kLanesOf<T>) {
    for (int64_t column = 0; column < columns; column += kLanesOf<T>) {
      const Rows<const T> source = {from.data + row * from.stride + column, from.stride};
      const Rows<T> target = {to.data + column * to.stride + row, to.stride};
      if (rows - row >= kLanesOf<T> && columns - column >= kLanesOf<T>) {
        TransposeSquare<true>(source, target, kLanesOf<T>, kLanesOf<T>);
      } else {
        TransposeSquare<false>(source, target, rows - row, columns - column);
      }
    }
  }
}

template <typename Half>
void WidenFrom(const Half* from, float* to, int64_t count) {
  const hn::ScalableTag<float> d;
  const hn::Rebind<Half, decltype(d)> half;
  int64_t i = 0;
  // Without F16C, Highway's vector conversion does not keep infinities and NaNs.
  for (; HWY_TARGET <= HWY_AVX2 && i + kLanesOf<float> <= count; i += kLanesOf<float>) {
    hn::StoreU(hn::PromoteTo(d, hn::LoadU(half, from + i)), d, to + i);
  }
  for (; i < count; ++i) to[i] = hwy::ConvertScalarTo<float>(from[i]);
}

template <typename Half>
void NarrowTo(const float* from, Half* to, int64_t count) {
  const hn::ScalableTag<float> d;
  const hn::Rebind<Half, decltype(d)> half;
  int64_t i = 0;
  for (; HWY_TARGET <= HWY_AVX2 && i + kLanesOf<float> <= count; i += kLanesOf<float>) {
    hn::StoreU(hn::DemoteTo(half, hn::LoadU(d, from + i)), half, to + i);
  }
  for (; i < count; ++i) to[i] = hwy::ConvertScalarTo<Half>(from[i]);
}

void WidenAny(DType type, const void* from, float* to, int64_t count) {
  if (type == DType::kFloat16)
    return WidenFrom(static_cast<const hwy::float16_t*>(from), to, count);
  WidenFrom(static_cast<const hwy::bfloat16_t*>(from), to, count);
}

void NarrowAny(DType type, const float* from, void* to, int64_t count) {
  if (type == DType::kFloat16) return NarrowTo(from, static_cast<hwy::float16_t*>(to), count);
  NarrowTo(from, static_cast<hwy::bfloat16_t*>(to), count);
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT_T(CopyFloatRuns, CopyRunsOf<float>);
HWY_EXPORT_T(CopyDoubleRuns, CopyRunsOf<double>);
HWY_EXPORT_T(TransposeFloats, TransposeOf<float>);
HWY_EXPORT_T(TransposeDoubles, TransposeOf<double>);
HWY_EXPORT(WidenAny);
HWY_EXPORT(NarrowAny);

void CopyRuns(Rows<const float> from, Rows<float> to, int64_t rows, std::span<const Run> runs,
              int64_t step) {
  HWY_DYNAMIC_DISPATCH_T(CopyFloatRuns)(from, to, rows, runs, step);
}

void CopyRuns(Rows<const double> from, Rows<double> to, int64_t rows, std::span<const Run> runs,
              int64_t step) {
  HWY_DYNAMIC_DISPATCH_T(CopyDoubleRuns)(from, to, rows, runs, step);
}

void Transpose(Rows<const float> from, Rows<float> to, int64_t rows, int64_t columns) {
  HWY_DYNAMIC_DISPATCH_T(TransposeFloats)(from, to, rows, columns);
}

void Transpose(Rows<const double> from, Rows<double> to, int64_t rows, int64_t columns) {
  HWY_DYNAMIC_DISPATCH_T(TransposeDoubles)(from, to, rows, columns);
}

void Widen(DType from_type, const void* from, float* to, int64_t count) {
  HWY_DYNAMIC_DISPATCH(WidenAny)(from_type, from, to, count);
}

void Narrow(DType to_type, const float* from, void* to, int64_t count) {
  HWY_DYNAMIC_DISPATCH(NarrowAny)(to_type, from, to, count);
}

}  // namespace kernpick::cpu
#endif

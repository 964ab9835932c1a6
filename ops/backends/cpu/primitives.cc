// Elementwise functions, reductions and gathers on the CPU.
#include "ops/backends/cpu/backend.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

#include "ops/backends/cpu/copy.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

using ops::MapFunction;

constexpr int64_t kChunk = 512;

template <typename T>
constexpr DType kDTypeOf = sizeof(T) == 8 ? DType::kFloat64 : DType::kFloat32;

// Gives stretches of an array as contiguous Ts: its own memory if it can, else a buffer.
template <typename T>
class Window {
 public:
  Window(ops::MapOperand operand, int64_t stride, int64_t longest)
      : array_(operand.array), stride_(stride) {
    if (array_ == nullptr)
      std::fill_n(buffer_.data(), std::min(longest, kChunk), static_cast<T>(operand.scalar));
    is_direct_ =
        array_ != nullptr && array_->dtype == kDTypeOf<T> && stride == 1 && array_->aligned();
  }

  const T* Read(int64_t offset, int64_t count) {
    if (array_ != nullptr && !is_direct_) {
      CopyLine({Address(offset), array_->dtype, stride_}, {buffer_.data(), kDTypeOf<T>, 1},
               stride_ == 0 ? 1 : count);
      if (stride_ == 0) std::fill_n(buffer_.data() + 1, count - 1, buffer_[0]);
    }
    return At(offset);
  }

  T* At(int64_t offset) { return is_direct_ ? static_cast<T*>(Address(offset)) : buffer_.data(); }

  void Flush(int64_t offset, int64_t count) {
    if (!is_direct_)
      CopyLine({buffer_.data(), kDTypeOf<T>, 1}, {Address(offset), array_->dtype, stride_}, count);
  }

 private:
  void* Address(int64_t offset) const {
    return static_cast<std::byte*>(array_->data) + offset * ElementBytes(array_->dtype);
  }

  const Array* array_;
  int64_t stride_;
  bool is_direct_;
  std::array<T, kChunk> buffer_;
};

template <typename T>
void Apply(MapFunction function, const T* a, const T* b, T* out, int64_t count) {
  const auto each = [&](auto compute) {
#pragma omp simd
    for (int64_t i = 0; i < count; ++i) out[i] = compute(a[i], b[i]);
  };
  switch (function) {
    case MapFunction::kAdd: return each([](T x, T y) { return x + y; });
    case MapFunction::kSubtract: return each([](T x, T y) { return x - y; });
    case MapFunction::kMultiply: return each([](T x, T y) { return x * y; });
    case MapFunction::kDivide: return each([](T x, T y) { return x / y; });
    case MapFunction::kRelu: return each([](T x, T) { return x < 0 ? T{0} : x; });
    case MapFunction::kExp: return each([](T x, T) { return std::exp(x); });
    case MapFunction::kLog: return each([](T x, T) { return std::log(x); });
    case MapFunction::kSqrt: return each([](T x, T) { return std::sqrt(x); });
  }
}

template <typename T>
void MapAs(const ops::Map& map, int threads) {
  const int64_t elements = map.out.layout.elements();
  PairedAxes axes = map.Axes();
  if (axes.empty()) axes.push_back({1, 1, 1, 1});
  const PairedAxis line = axes[0];
  ParallelFor(threads, CeilDiv(elements, kElementsPerTask), [&](int64_t task, int /*worker*/) {
    Window<T> a(map.a, line.from_stride, line.size);
    Window<T> b(map.b, line.other_stride, line.size);
    Window<T> out({&map.out}, line.to_stride, line.size);
    const int64_t end = std::min(elements, (task + 1) * kElementsPerTask);
    for (int64_t flat = task * kElementsPerTask; flat < end;) {
      PairedAxis at = {0, 0, 0, 0};
      int64_t rest = flat;
      for (const PairedAxis& axis : axes) {
        const int64_t index = &axis == &axes.back() ? rest : rest % axis.size;
        if (&axis != &axes.back()) rest /= axis.size;
        if (&axis == &axes.front()) at.size = index;
        at = {at.size, at.from_stride + index * axis.from_stride,
              at.to_stride + index * axis.to_stride, at.other_stride + index * axis.other_stride};
      }
      const int64_t count = std::min({line.size - at.size, end - flat, kChunk});
      Apply(map.function, a.Read(at.from_stride, count), b.Read(at.other_stride, count),
            out.At(at.to_stride), count);
      out.Flush(at.to_stride, count);
      flat += count;
    }
  });
}

double Larger(double a, double b) { return a > b || std::isnan(a) ? a : b; }

// `width` neighbouring outputs at once.
template <typename T>
void ReduceBlock(const ops::Reduce& reduce, int64_t start, int64_t width, double* totals) {
  const auto [outer, length, inner] = reduce.extents;
  const bool is_sum = reduce.reduction == ops::Reduction::kSum;
  std::fill_n(totals, width, is_sum ? 0 : -std::numeric_limits<double>::infinity());
  Window<T> from({&reduce.from}, 1, 0);
  for (int64_t step = 0; step < length; step += inner == 1 ? kChunk : 1) {
    const int64_t count = inner == 1 ? std::min(kChunk, length - step) : width;
    const T* const values = from.Read(start + step * inner, count);
    if (!is_sum) {
      for (int64_t i = 0; i < count; ++i)
        totals[inner == 1 ? 0 : i] = Larger(totals[inner == 1 ? 0 : i], values[i]);
    } else if (inner == 1) {
      double sum = 0;
#pragma omp simd reduction(+ : sum)
      for (int64_t i = 0; i < count; ++i) sum += values[i];
      totals[0] += sum;
    } else {
#pragma omp simd
      for (int64_t i = 0; i < count; ++i) totals[i] += values[i];
    }
  }
  for (int64_t i = 0; i < width; ++i) totals[i] /= reduce.divisor;
}

// Calls `run` for each of `count` items, about kElementsPerTask elements to a task.
template <typename Run>
void ForEachItem(int threads, int64_t count, int64_t elements_each, Run run) {
  const int64_t per_task = CeilDiv(kElementsPerTask, std::max<int64_t>(elements_each, 1));
  ParallelFor(threads, CeilDiv(count, per_task), [&](int64_t task, int /*worker*/) {
    for (int64_t item = task * per_task; item < std::min(count, (task + 1) * per_task); ++item)
      run(item);
  });
}

}  // namespace

void Compute(const ops::Map& map, int threads) {
  map.is_float64() ? MapAs<double>(map, threads) : MapAs<float>(map, threads);
}

void Compute(const ops::Reduce& reduce, int threads) {
  const ops::Extents& extents = reduce.extents;
  const int64_t blocks = CeilDiv(extents.inner, kChunk);
  const auto reduce_block =
      reduce.from.dtype == DType::kFloat64 ? ReduceBlock<double> : ReduceBlock<float>;
  ForEachItem(
      threads, extents.outer * blocks, extents.length * std::min(extents.inner, kChunk),
      [&](int64_t item) {
        const int64_t outer = item / blocks;
        const int64_t first = item % blocks * kChunk;
        const int64_t width = std::min(kChunk, extents.inner - first);
        std::array<double, kChunk> totals;
        reduce_block(reduce, outer * extents.length * extents.inner + first, width, totals.data());
        std::byte* const to = static_cast<std::byte*>(reduce.to.data) +
                              (outer * extents.inner + first) * ElementBytes(reduce.to.dtype);
        CopyLine({totals.data(), DType::kFloat64, 1}, {to, reduce.to.dtype, 1}, width);
      });
}

void Compute(const ops::Gather& gather, int threads) {
  const ops::Extents& extents = gather.extents;
  const int64_t size = ElementBytes(gather.to.dtype);
  const int64_t run = gather.per_element ? 1 : extents.inner;
  if (run == 0) return;
  const auto* const indices = static_cast<const int64_t*>(gather.indices.data);
  ForEachItem(threads, gather.to.layout.elements() / run, run, [&](int64_t item) {
    const int64_t line = item * run / extents.inner;
    const int64_t index = indices[gather.per_element ? item : line % gather.count];
    const int64_t from =
        (line / gather.count * extents.length + index) * extents.inner + item * run % extents.inner;
    std::byte* const to = static_cast<std::byte*>(gather.to.data) + item * run * size;
    if (index < 0) {
      std::memset(to, 0, run * size);
    } else {
      std::memcpy(to, static_cast<const std::byte*>(gather.from.data) + from * size, run * size);
    }
  });
}

}  // namespace kernpick::cpu

#include "ops/backends/cpu/copy.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>

#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"

namespace kernpick::cpu {
namespace {

using LineFunction = void (*)(const std::byte* from, std::byte* to, PairedAxis line);

// Elements move by memcpy, as they may be misaligned.
template <typename From, typename To, bool kAdd>
void MoveLine(const std::byte* from, std::byte* to, PairedAxis line) {
  for (int64_t i = 0; i < line.size; ++i) {
    std::byte* target = to + i * line.to_stride * std::ptrdiff_t{sizeof(To)};
    From value;
    std::memcpy(&value, from + i * line.from_stride * std::ptrdiff_t{sizeof(From)}, sizeof(From));
    To result = ops::Cast<To>(value);
    if constexpr (kAdd) {
      std::memcpy(&result, target, sizeof(To));
      result = ops::Cast<To>(ops::Cast<double>(result) + ops::Cast<double>(value));
    }
    std::memcpy(target, &result, sizeof(To));
  }
}

template <DType kType>
void MemcpyLine(const std::byte* from, std::byte* to, PairedAxis line) {
  std::memcpy(to, from, line.size * ElementBytes(kType));
}

template <DType kType>
void WidenLine(const std::byte* from, std::byte* to, PairedAxis line) {
  Widen(kType, from, reinterpret_cast<float*>(to), line.size);
}

template <DType kType>
void NarrowLine(const std::byte* from, std::byte* to, PairedAxis line) {
  Narrow(kType, reinterpret_cast<const float*>(from), to, line.size);
}

// Null if there is no vector form.
LineFunction ContiguousCopy(DType from, DType to) {
  using enum DType;
  if (from == kBool) return nullptr;
  if (from == to && ElementBytes(from) == 8) return MemcpyLine<kFloat64>;
  if (from == to) return ElementBytes(from) == 4 ? MemcpyLine<kFloat32> : MemcpyLine<kFloat16>;
  if (to == kFloat32 && from == kFloat16) return WidenLine<kFloat16>;
  if (to == kFloat32 && from == kBfloat16) return WidenLine<kBfloat16>;
  if (from == kFloat32 && to == kFloat16) return NarrowLine<kFloat16>;
  if (from == kFloat32 && to == kBfloat16) return NarrowLine<kBfloat16>;
  return nullptr;
}

template <bool kAdd>
LineFunction PickLineFunction(const Line& from, const Line& to) {
  const auto is_plain = [&](const Line& line) {
    return line.stride == 1 &&
           (from.dtype == to.dtype ||
            std::bit_cast<uintptr_t>(line.data) % ElementBytes(line.dtype) == 0);
  };
  if (!kAdd && is_plain(from) && is_plain(to)) {
    if (const LineFunction fast = ContiguousCopy(from.dtype, to.dtype)) return fast;
  }
  return ops::WithAnyElementType(from.dtype, [&]<typename From>(From) -> LineFunction {
    if constexpr (kAdd) {
      return MoveLine<From, From, true>;
    } else {
      return ops::WithAnyElementType(
          to.dtype, []<typename To>(To) -> LineFunction { return MoveLine<From, To, false>; });
    }
  });
}

// Between two layouts whose innermost axes differ. False if that is not the case.
template <typename T>
bool CopyTransposed(const Array& from, const Array& to, PairedAxes axes, int threads) {
  static constexpr int64_t kBlockSide = 64;
  [[maybe_unused]] constexpr int64_t kShortestVector = 8;
  auto* const inner = std::ranges::find(axes, 1, &PairedAxis::from_stride);
  if (ElementBytes(from.dtype) != sizeof(T) || to.dtype != from.dtype || !from.aligned() ||
      !to.aligned() || inner == axes.end() || inner == axes.begin() || axes[0].to_stride != 1) {
    return false;
  }
  const PairedAxis down = axes[0];
  const PairedAxis across = *inner;
  axes.erase(inner);
  axes.erase(axes.begin());
  const auto side = [](const PairedAxis& other) {
    return RoundUp(kBlockSide * kBlockSide / std::min(other.size, kBlockSide), kBlockSide);
  };
  const int64_t row_blocks = CeilDiv(down.size, side(across));
  const int64_t per_matrix = row_blocks * CeilDiv(across.size, side(down));
  const int64_t elements = to.layout.elements();
  const int64_t blocks = elements / (down.size * across.size) * per_matrix;
  const int64_t tasks = std::min(blocks, CeilDiv(elements, kElementsPerTask));
  ParallelFor(threads, tasks, [&](int64_t task, int /*worker*/) {
    const Range mine = Part(blocks, tasks, task);
    for (int64_t block = mine.begin; block < mine.end(); ++block) {
      const Range rows = Piece(down.size, side(across), block % row_blocks);
      const Range columns = Piece(across.size, side(down), block % per_matrix / row_blocks);
      const T* source =
          static_cast<const T*>(from.data) + rows.begin * down.from_stride + columns.begin;
      T* target = static_cast<T*>(to.data) + columns.begin * across.to_stride + rows.begin;
      int64_t rest = block / per_matrix;
      for (const PairedAxis& axis : axes) {
        source += rest % axis.size * axis.from_stride;
        target += rest % axis.size * axis.to_stride;
        rest /= axis.size;
      }
      if constexpr (std::is_same_v<T, float>) {
        if (down.size >= kShortestVector) {
          Transpose({source, down.from_stride}, {target, across.to_stride}, rows.size,
                    columns.size);
          continue;
        }
      }
      for (int64_t row = 0; row < rows.size; ++row, source += down.from_stride) {
#pragma GCC unroll 4
        for (int64_t i = 0; i < columns.size; ++i) target[i * across.to_stride + row] = source[i];
      }
    }
  });
  return true;
}

template <bool kAdd>
void Move(const Array& from, const Array& to, int threads) {
  const int64_t elements = to.layout.elements();
  if (elements == 0) return;
  PairedAxes dimensions = PairAxes(from.layout, to.layout);
  if (!kAdd &&
      (from.dtype == DType::kFloat32 ? CopyTransposed<float>(from, to, dimensions, threads)
                                     : CopyTransposed<uint16_t>(from, to, dimensions, threads))) {
    return;
  }
  while (dimensions.size() < 2) dimensions.push_back({1, 1, 1});
  const PairedAxis line = dimensions[0];
  const PairedAxis lines = dimensions[1];
  const LineFunction move_line = PickLineFunction<kAdd>({from.data, from.dtype, line.from_stride},
                                                        {to.data, to.dtype, line.to_stride});
  ParallelFor(threads, CeilDiv(elements, kElementsPerTask), [&](int64_t task, int /*worker*/) {
    const int64_t end = std::min(elements, (task + 1) * kElementsPerTask);
    for (int64_t flat = task * kElementsPerTask; flat < end;) {
      int64_t from_offset = 0;
      int64_t to_offset = 0;
      int64_t rest = flat;
      for (const PairedAxis& dimension : dimensions) {
        from_offset += rest % dimension.size * dimension.from_stride;
        to_offset += rest % dimension.size * dimension.to_stride;
        rest /= dimension.size;
      }
      // Whole lines follow each other without dividing again.
      const int64_t length = std::min(line.size - flat % line.size, end - flat);
      const int64_t count =
          length < line.size
              ? 1
              : std::min(lines.size - flat / line.size % lines.size, (end - flat) / line.size);
      for (int64_t i = 0; i < count; ++i) {
        move_line(static_cast<const std::byte*>(from.data) +
                      (from_offset + i * lines.from_stride) * ElementBytes(from.dtype),
                  static_cast<std::byte*>(to.data) +
                      (to_offset + i * lines.to_stride) * ElementBytes(to.dtype),
                  {length, line.from_stride, line.to_stride});
      }
      flat += count * length;
    }
  });
}

}  // namespace

void Copy(const Array& from, const Array& to, int threads) { Move<false>(from, to, threads); }

void AddTo(const Array& from, const Array& to, int threads) { Move<true>(from, to, threads); }

void CopyLine(const Line& from, const Line& to, int64_t count) {
  PickLineFunction<false>(from, to)(static_cast<const std::byte*>(from.data),
                                    static_cast<std::byte*>(to.data),
                                    {count, from.stride, to.stride});
}

}  // namespace kernpick::cpu

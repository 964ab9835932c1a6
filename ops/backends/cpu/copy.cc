#include "ops/backends/cpu/copy.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>

#include "ops/backends/cpu/simd/move.h"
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

template <bool kAdd>
void Move(const Array& from, const Array& to, int threads) {
  const int64_t elements = to.layout.elements();
  if (elements == 0) return;
  PairedAxes dimensions = PairAxes(from.layout, to.layout);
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

#pragma once

#include <algorithm>
#include <cstdint>

#include "ops/runtime/layout.h"

namespace kernpick::cpu {

struct Range {
  int64_t begin = 0;
  int64_t size = 0;

  int64_t end() const { return begin + size; }
};

// What of `range` lies in [0, size).
inline Range Inside(Range range, int64_t size) {
  const int64_t begin = std::clamp<int64_t>(range.begin, 0, size);
  return {begin, std::clamp(range.end(), begin, size) - begin};
}

// The `index`-th of `parts` nearly equal parts of [0, total), cut at multiples of `unit`.
inline Range Part(int64_t total, int64_t parts, int64_t index, int64_t unit = 1) {
  if (parts == 1) return {0, total};
  const int64_t units = CeilDiv(total, unit);
  const auto cut = [&](int64_t i) {
    return std::min(total, (units / parts * i + units % parts * i / parts) * unit);
  };
  return {cut(index), cut(index + 1) - cut(index)};
}

// The `index`-th piece of [0, total), where all but the last have `size`.
inline Range Piece(int64_t total, int64_t size, int64_t index) {
  return {index * size, std::min(size, total - index * size)};
}

}  // namespace kernpick::cpu

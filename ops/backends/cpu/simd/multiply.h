// The register-tiled product that the GEMM and Winograd kernels share. T is float or double.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "ops/backends/cpu/simd/finish.h"

namespace kernpick::cpu {

// The vector unit that Highway dispatches to.
struct VectorUnit {
  std::string_view name;
  int64_t bytes = 0;
  int64_t widest_panel = 0;  // In vectors.

  template <typename T>
  int64_t lanes() const {
    return bytes / static_cast<int64_t>(sizeof(T));
  }
  // For so many columns of b. A last panel of one vector is slow.
  template <typename T>
  int64_t PanelWidth(int64_t columns) const {
    const int64_t vectors = std::max<int64_t>((columns + lanes<T>() - 1) / lanes<T>(), 1);
    if (vectors <= widest_panel) return vectors * lanes<T>();
    if (widest_panel == 3 && vectors % 6 == 4 && vectors <= 16) return 2 * lanes<T>();
    return (widest_panel == 4 && vectors % 4 == 0 && vectors % 3 != 0 ? 4 : 3) * lanes<T>();
  }
};
VectorUnit CurrentVectorUnit();

// A matrix cut into vertical panels, each of them row-major.
template <typename T>
struct Panels {
  T* data = nullptr;
  int64_t width = 0;  // Also the stride between a panel's rows.
  int64_t panel_stride = 0;

  int64_t ColumnOffset(int64_t column) const {
    return column / width * panel_stride + column % width;
  }
};

// Rows of memory, in elements.
template <typename T>
struct Region {
  const T* data = nullptr;
  int64_t length = 0;
  int64_t rows = 1;
  int64_t stride = 0;
};

inline constexpr int64_t kMostDotColumns = 4;

// c = a b, plus either the old c or the biases. The rows of c are contiguous.
template <typename T>
struct BlockProduct {
  int64_t rows = 0;
  int64_t columns = 0;
  int64_t depth = 0;
  const T* a = nullptr;
  int64_t a_stride = 0;
  int64_t a_step = 1;  // Along a row. With dot columns it must be 1.
  // A whole number of vectors wide, and readable to the end of the last column's vector.
  Panels<const T> b;
  // Columns after those of b, each contiguous, that are too few to fill a vector.
  const T* dot_columns = nullptr;
  int64_t dot_column_count = 0;
  T* c = nullptr;
  int64_t c_stride = 0;
  bool accumulate = false;
  const T* row_bias = nullptr;
  const T* column_bias = nullptr;
  bool prefetch_a = false;  // Worth it if `a` is not in a cache.
  // What the next product will read, to be fetched during this one.
  Region<T> ahead;
  // If there are any, a row of a is in pieces of `depth` elements, at these offsets.
  std::span<const int64_t> a_pieces;
  BlockFinish finish;  // For float only. Its residual has c's stride.
};

void Multiply(const BlockProduct<float>& product);
void Multiply(const BlockProduct<double>& product);

}  // namespace kernpick::cpu

// The register-tiled product that the GEMM and Winograd kernels share. T is float or double.
#pragma once

#include <cstdint>
#include <string_view>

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
};

void Multiply(const BlockProduct<float>& product);
void Multiply(const BlockProduct<double>& product);

}  // namespace kernpick::cpu

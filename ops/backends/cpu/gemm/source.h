// Matrices that a GEMM reads block by block, and that need not exist as such. T is float or double.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "absl/container/inlined_vector.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/runtime/layout.h"

namespace kernpick::cpu {

// Collects runs for one row of a Panels, splitting them where a panel ends.
template <typename T>
class PanelRuns {
 public:
  explicit PanelRuns(const Panels<T>& panels, int64_t step = 1) : panels_(panels), step_(step) {}

  // `from` may be Run::kZeros. Each call's columns come after the previous call's.
  void Add(int64_t from, Range columns) {
    while (columns.size > 0) {
      // Stepping is much cheaper than dividing, which small convolutions feel.
      for (; columns.begin >= panel_end_; panel_end_ += panels_.width) {
        shift_ += panels_.panel_stride - panels_.width;
      }
      const int64_t length = std::min(columns.size, panel_end_ - columns.begin);
      runs_.push_back({from, columns.begin + shift_, length});
      if (from != Run::kZeros) from += length * step_;
      columns = {columns.begin + length, columns.size - length};
    }
  }

  std::span<const Run> runs() const { return {runs_.data(), runs_.size()}; }

 private:
  Panels<T> panels_;
  int64_t step_;
  int64_t panel_end_ = panels_.width;
  int64_t shift_ = 0;  // From a column of the current panel to its offset.
  absl::InlinedVector<Run, 128> runs_;
};

// A numbered set of matrices of one shape.
template <typename T>
class MatrixSource {
 public:
  virtual ~MatrixSource() = default;
  virtual void Copy(int64_t item, Range rows, Range columns, Panels<T> to) const = 0;
  // Roughly what Copy would read, or nothing.
  virtual Region<T> Locate(int64_t /*item*/, Range /*rows*/, Range /*columns*/) const { return {}; }
  // The matrix where it lies if its rows are contiguous, else null.
  virtual Rows<const T> InPlace(int64_t /*item*/) const { return {nullptr, 0}; }
};

// Matrices in memory. One of the two strides is 1.
struct MatrixStack {
  Layout items;
  int64_t row_stride = 1;
  int64_t column_stride = 1;

  MatrixStack Transposed() const { return {items, column_stride, row_stride}; }
};

template <typename T>
class StridedSource : public MatrixSource<T> {
 public:
  StridedSource(const void* data, const MatrixStack& stack)
      : data_(static_cast<const T*>(data)), stack_(stack) {}

  void Copy(int64_t item, Range rows, Range columns, Panels<T> to) const override {
    const T* const corner = Locate(item, rows, columns).data;
    if (stack_.column_stride == 1) {
      PanelRuns<T> runs(to);
      runs.Add(0, {0, columns.size});
      CopyRuns({corner, stack_.row_stride}, {to.data, to.width}, rows.size, runs.runs());
      return;
    }
    for (int64_t column = 0; column < columns.size; column += to.width) {
      Transpose({corner + column * stack_.column_stride, stack_.column_stride},
                {to.data + to.ColumnOffset(column), to.width},
                std::min(to.width, columns.size - column), rows.size);
    }
  }

  Region<T> Locate(int64_t item, Range rows, Range columns) const override {
    const T* const corner = data_ + stack_.items.OffsetOf(item) + rows.begin * stack_.row_stride +
                            columns.begin * stack_.column_stride;
    if (stack_.column_stride == 1) return {corner, columns.size, rows.size, stack_.row_stride};
    return {corner, rows.size, columns.size, stack_.column_stride};
  }

  Rows<const T> InPlace(int64_t item) const override {
    if (stack_.column_stride != 1) return {nullptr, 0};
    return {data_ + stack_.items.OffsetOf(item), stack_.row_stride};
  }

 private:
  const T* data_;
  const MatrixStack& stack_;
};

// Transposes another source, through a small tile on the stack.
template <typename T>
class TransposedSource : public MatrixSource<T> {
 public:
  explicit TransposedSource(const MatrixSource<T>& inner) : inner_(inner) {}

  void Copy(int64_t item, Range rows, Range columns, Panels<T> to) const override {
    constexpr int64_t kWidestPanel = 64;
    constexpr int64_t kTileRows = 128;
    alignas(64) T tile[kWidestPanel * kTileRows];
    for (int64_t column = 0; column < columns.size;) {
      const int64_t width =
          std::min({kWidestPanel, to.width - column % to.width, columns.size - column});
      for (int64_t row = 0; row < rows.size; row += kTileRows) {
        const int64_t height = std::min(kTileRows, rows.size - row);
        inner_.Copy(item, {columns.begin + column, width}, {rows.begin + row, height},
                    {tile, kTileRows, 0});
        Transpose({tile, kTileRows}, {to.data + to.ColumnOffset(column) + row * to.width, to.width},
                  width, height);
      }
      column += width;
    }
  }

  Region<T> Locate(int64_t item, Range rows, Range columns) const override {
    return inner_.Locate(item, columns, rows);
  }

 private:
  const MatrixSource<T>& inner_;
};

}  // namespace kernpick::cpu

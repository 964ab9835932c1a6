#include "ops/backends/cpu/simd/multiply.h"

#include <algorithm>
#include <type_traits>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/backends/cpu/simd/multiply.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/finish-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// A tile's sums fill three quarters of the registers.
constexpr int kSums = HWY_REGISTERS >= 32 ? 24 : 12;
constexpr int kWidestPanel = HWY_REGISTERS >= 32 ? 4 : 3;

constexpr int64_t kLineBytes = 64;

struct Corner {
  int64_t row;
  int64_t column;
};

// Spreads the fetching of `ahead` evenly over a product, a few lines at each call.
class Fetcher {
 public:
  template <typename T>
  explicit Fetcher(const BlockProduct<T>& p)
      : row_(reinterpret_cast<const char*>(p.ahead.data)),
        stride_(p.ahead.stride * int64_t{sizeof(T)}),
        length_(p.ahead.length * int64_t{sizeof(T)}),
        rows_left_(length_ > 0 ? p.ahead.rows : 0) {
    if (rows_left_ == 0) return;
    const int64_t vectors = p.rows * ((p.columns + kLanesOf<T> - 1) / kLanesOf<T>);
    const int64_t calls =
        (vectors / kSums + 1) * ((p.depth * int64_t{sizeof(T)} - 1) / kLineBytes + 1);
    // More than memory can deliver meanwhile would only hold the product up.
    constexpr int64_t kMostLines = 32;
    lines_at_once_ = std::min(rows_left_ * (length_ / kLineBytes + 1) / calls + 1, kMostLines);
  }

  HWY_INLINE void FetchSome() {
    for (int64_t lines = lines_at_once_; lines > 0 && rows_left_ > 0; --lines) {
      __builtin_prefetch(row_ + done_, 0, 2);
      done_ += kLineBytes;
      if (done_ < length_) continue;
      done_ = 0;
      row_ += stride_;
      --rows_left_;
    }
  }

 private:
  const char* row_;
  int64_t stride_;
  int64_t length_;
  int64_t rows_left_;
  int64_t done_ = 0;
  int64_t lines_at_once_ = 0;
};

// What is added to the sums. It joins last, so that a long sum's error grows with its blocks, not
// its terms.
template <typename T, int kRows, int kVectors>
HWY_INLINE void AddStart(const BlockProduct<T>& p, Corner at, int64_t last_lanes,
                         hn::Vec<hn::ScalableTag<T>> (&sums)[kRows][kVectors]) {
  const hn::ScalableTag<T> d;
  const auto add = [&](auto term) KP_INLINE_LAMBDA {
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      KP_UNROLL for (int r = 0; r < kRows; ++r) {
        sums[r][v] = hn::Add(sums[r][v], term(at.row + r, at.column + v * kLanesOf<T>,
                                              v + 1 < kVectors ? kLanesOf<T> : last_lanes));
      }
    }
  };
  if (p.accumulate) {
    add([&](int64_t row, int64_t column, int64_t count)
            KP_INLINE_LAMBDA { return LoadSome(d, p.c + row * p.c_stride + column, count); });
  } else if (p.row_bias != nullptr) {
    add([&](int64_t row, int64_t, int64_t)
            KP_INLINE_LAMBDA { return hn::Set(d, p.row_bias[row]); });
  } else if (p.column_bias != nullptr) {
    add([&](int64_t, int64_t column, int64_t count)
            KP_INLINE_LAMBDA { return LoadSome(d, p.column_bias + column, count); });
  }
}

// Apart from the tile, whose sums would otherwise leave the registers for its partial accesses.
template <typename T>
HWY_NOINLINE void StoreRagged(const BlockProduct<T>& p, Corner at, const T* sums, int rows,
                              int vectors) {
  const hn::ScalableTag<T> d;
  for (int64_t row = at.row; row < at.row + rows; ++row) {
    for (int64_t v = 0, column = at.column; v < vectors; ++v, column += kLanesOf<T>) {
      hn::Vec<decltype(d)> sum[1][1] = {{hn::Load(d, sums)}};
      AddStart(p, {row, column}, p.columns - column, sum);
      StoreSome(sum[0][0], d, p.c + row * p.c_stride + column, p.columns - column);
      sums += kLanesOf<T>;
    }
  }
}

// kRows by kVectors of c, with a's elements broadcast straight from where they lie.
template <typename T, int kRows, int kVectors>
HWY_NOINLINE void MultiplyTile(const BlockProduct<T>& p, Corner at, const T* HWY_RESTRICT b,
                               Fetcher& fetcher) {
  const hn::ScalableTag<T> d;
  using Vector = hn::Vec<decltype(d)>;
  const int64_t a_stride = p.a_stride;
  const int64_t a_step = p.a_step;
  const int64_t b_stride = p.b.width;
  const int64_t c_stride = p.c_stride;
  const T* HWY_RESTRICT a = p.a + at.row * a_stride;
  T* const c = p.c + at.row * c_stride + at.column;

  Vector sums[kRows][kVectors];
  const auto each = [&](auto visit) KP_INLINE_LAMBDA {
    KP_UNROLL for (int r = 0; r < kRows; ++r) {
      KP_UNROLL for (int v = 0; v < kVectors; ++v) visit(r, v, r * c_stride + v * kLanesOf<T>);
    }
  };
  each([&](int r, int v, int64_t offset) KP_INLINE_LAMBDA {
    sums[r][v] = hn::Zero(d);
    __builtin_prefetch(c + offset, 1);
  });
  if (const float* const residual = p.finish.residual) {
    each([&](int, int, int64_t offset)
             KP_INLINE_LAMBDA { __builtin_prefetch(residual + (c - p.c) + offset); });
  }

  const auto add_terms = [&](int64_t count) KP_INLINE_LAMBDA {
    for (const T* end = a + count * a_step; a != end; a += a_step, b += b_stride) {
      Vector row[kVectors];
      KP_UNROLL for (int v = 0; v < kVectors; ++v) row[v] = hn::LoadU(d, b + v * kLanesOf<T>);
      KP_UNROLL for (int r = 0; r < kRows; ++r) {
        const Vector factor = hn::Set(d, a[r * a_stride]);
        KP_UNROLL for (int v = 0; v < kVectors; ++v) {
          sums[r][v] = hn::MulAdd(factor, row[v], sums[r][v]);
        }
      }
    }
  };
  if (p.a_pieces.empty()) {
    constexpr int64_t kLine = kLineBytes / sizeof(T);
    const bool prefetch = p.prefetch_a && at.column == 0;
    for (int64_t left = p.depth; left > 0; left -= kLine) {
      if (prefetch) {
        KP_UNROLL for (int r = 0; r < kRows; ++r)
            __builtin_prefetch(a + (kRows + r) * a_stride, 0, 2);
      }
      fetcher.FetchSome();
      add_terms(std::min(left, kLine));
    }
  } else {
    const T* const start = a;
    for (const int64_t piece : p.a_pieces) {
      a = start + piece;
      add_terms(p.depth);
    }
  }

  if (p.columns - at.column < kVectors * kLanesOf<T>) {
    HWY_ALIGN T spilled[kRows][kVectors][kLanesOf<T>];
    each([&](int r, int v, int64_t) KP_INLINE_LAMBDA { hn::Store(sums[r][v], d, spilled[r][v]); });
    return StoreRagged(p, at, spilled[0][0], kRows, kVectors);
  }
  AddStart(p, at, kLanesOf<T>, sums);
  if constexpr (std::is_same_v<T, float>) {
    if (!p.finish.channels_are_rows) FinishSums(p.finish, at.row, at.column, c_stride, sums);
  }
  each([&](int r, int v, int64_t offset)
           KP_INLINE_LAMBDA { hn::StoreU(sums[r][v], d, c + offset); });
}

// What whole tiles have not finished in their registers.
void FinishStrip(const BlockProduct<float>& p, int64_t row, int64_t rows) {
  float* const c = p.c + row * p.c_stride;
  const int64_t whole = p.columns % kLanes == 0 ? p.columns : p.columns - p.columns % p.b.width;
  const int64_t done = p.finish.channels_are_rows ? 0 : whole;
  if (done != 0) ActivateBlock(p.finish.activation, c, rows, done, p.c_stride);
  if (const int64_t rest = p.columns + p.dot_column_count - done; rest != 0)
    FinishBlock(p.finish.At(row, done, p.c_stride), c + done, c + done, rows, rest, p.c_stride);
}

// The last few columns, as dot products: 49 columns then cost three vectors, not four.
template <typename T, int kColumns>
HWY_NOINLINE void MultiplyDots(const BlockProduct<T>& p, int64_t first_row, int64_t rows) {
  const hn::ScalableTag<T> d;
  using Vector = hn::Vec<decltype(d)>;
  constexpr int kRows = kSums / 6;
  for (int64_t row = first_row, end = first_row + rows; row < end; row += kRows) {
    Vector sums[kRows][kColumns];
    const T* a[kRows];
    KP_UNROLL for (int r = 0; r < kRows; ++r) {
      a[r] = p.a + std::min(row + r, end - 1) * p.a_stride;
      KP_UNROLL for (int j = 0; j < kColumns; ++j) sums[r][j] = hn::Zero(d);
    }
    for (int64_t k = 0; k < p.depth; k += kLanesOf<T>) {
      const size_t count = std::min(p.depth - k, kLanesOf<T>);
      Vector columns[kColumns];
      KP_UNROLL for (int j = 0; j < kColumns; ++j) {
        columns[j] = LoadSome(d, p.dot_columns + j * p.depth + k, count);
      }
      KP_UNROLL for (int r = 0; r < kRows; ++r) {
        const Vector factors = LoadSome(d, a[r] + k, count);
        KP_UNROLL for (int j = 0; j < kColumns; ++j) {
          sums[r][j] = hn::MulAdd(factors, columns[j], sums[r][j]);
        }
      }
    }
    T totals[kRows][kColumns];
    KP_UNROLL for (int r = 0; r < kRows; ++r) {
      KP_UNROLL for (int j = 0; j < kColumns; ++j) totals[r][j] = hn::ReduceSum(d, sums[r][j]);
    }
    for (int64_t r = 0; r < std::min<int64_t>(kRows, end - row); ++r) {
      for (int j = 0; j < kColumns; ++j) {
        T& target = p.c[(row + r) * p.c_stride + p.columns + j];
        T start = 0;
        if (p.accumulate) {
          start = target;
        } else if (p.row_bias != nullptr) {
          start = p.row_bias[row + r];
        } else if (p.column_bias != nullptr) {
          start = p.column_bias[p.columns + j];
        }
        target = start + totals[r][j];
      }
    }
  }
}

// One strip of a stays in the first-level cache while every panel of b streams past it.
template <typename T, int kRows>
void MultiplyStrip(const BlockProduct<T>& p, int64_t row, Fetcher& fetcher) {
  const T* b = p.b.data;
  for (int64_t column = 0; column < p.columns; column += p.b.width, b += p.b.panel_stride) {
    const int64_t width = std::min(p.b.width, p.columns - column);
    if (width <= kLanesOf<T>) {
      MultiplyTile<T, kRows, 1>(p, {row, column}, b, fetcher);
    } else if (width <= 2 * kLanesOf<T>) {
      if constexpr (kRows * 2 <= kSums) MultiplyTile<T, kRows, 2>(p, {row, column}, b, fetcher);
    } else if (width <= 3 * kLanesOf<T>) {
      if constexpr (kRows * 3 <= kSums) MultiplyTile<T, kRows, 3>(p, {row, column}, b, fetcher);
    } else if constexpr (kWidestPanel == 4 && kRows * 4 <= kSums) {
      MultiplyTile<T, kRows, 4>(p, {row, column}, b, fetcher);
    }
  }
  if (p.dot_column_count == 1) MultiplyDots<T, 1>(p, row, kRows);
  if (p.dot_column_count == 2) MultiplyDots<T, 2>(p, row, kRows);
  if (p.dot_column_count == 3) MultiplyDots<T, 3>(p, row, kRows);
  if (p.dot_column_count == 4) MultiplyDots<T, 4>(p, row, kRows);
  if constexpr (std::is_same_v<T, float>) {
    if (!p.finish.empty()) FinishStrip(p, row, kRows);
  }
}

template <typename T>
void MultiplyBlock(const BlockProduct<T>& p) {
  Fetcher fetcher(p);
  int64_t row = 0;
  const int64_t vectors = (std::min(p.b.width, p.columns) + kLanesOf<T> - 1) / kLanesOf<T>;
  if (8 * vectors <= kSums) {
    for (; p.rows - row >= 8 && p.rows - row != 9; row += 8) MultiplyStrip<T, 8>(p, row, fetcher);
  }
  if (6 * vectors <= kSums) {
    // A last strip of one or two rows would be slow.
    for (; p.rows - row >= 6 && p.rows - row != 7 && p.rows - row != 8; row += 6)
      MultiplyStrip<T, 6>(p, row, fetcher);
  }
  for (; p.rows - row >= 4 && p.rows - row != 5; row += 4) MultiplyStrip<T, 4>(p, row, fetcher);
  // A single row waits on latency.
  for (; p.rows - row >= 3; row += 3) MultiplyStrip<T, 3>(p, row, fetcher);
  if (p.rows - row == 2) MultiplyStrip<T, 2>(p, row, fetcher);
  if (p.rows - row == 1) MultiplyStrip<T, 1>(p, row, fetcher);
}

void MultiplyFloats(const BlockProduct<float>& product) { MultiplyBlock(product); }

void MultiplyDoubles(const BlockProduct<double>& product) { MultiplyBlock(product); }

VectorUnit DescribeUnit() { return {hwy::TargetName(HWY_TARGET), kLanesOf<uint8_t>, kWidestPanel}; }

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(MultiplyFloats);
HWY_EXPORT(MultiplyDoubles);
HWY_EXPORT(DescribeUnit);

VectorUnit CurrentVectorUnit() { return HWY_DYNAMIC_DISPATCH(DescribeUnit)(); }

void Multiply(const BlockProduct<float>& product) { HWY_DYNAMIC_DISPATCH(MultiplyFloats)(product); }

void Multiply(const BlockProduct<double>& product) {
  HWY_DYNAMIC_DISPATCH(MultiplyDoubles)(product);
}

}  // namespace kernpick::cpu
#endif

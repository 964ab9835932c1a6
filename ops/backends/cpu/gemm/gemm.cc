#include "ops/backends/cpu/gemm/gemm.h"

#include <algorithm>
#include <numeric>
#include <type_traits>
#include <utility>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

// A strip of a, eight rows of this, takes about a third of the first-level cache.
constexpr int64_t kDepthBytes = 1536;
// A block of b, and what the next is copied from, stay in the second-level cache.
constexpr int64_t kBlockBytes = int64_t{288} << 10;
constexpr int64_t kWidestBlock = 384;
// Whole tiles of 8, 6 or 4 rows.
constexpr int64_t kRowUnit = 8;
constexpr int64_t kCopiedRows = 48;
constexpr int64_t kShortestDot = 128;
constexpr int64_t kLargestSplitOutput = int64_t{1} << 17;
constexpr int64_t kShortestSplitDepth = 2048;
// A running sum drifts with its length, so longer runs of steps are summed apart.
constexpr int64_t kLongestRun = 512;

// With more parts than threads, one that is held up leaves its rest to the others.
int64_t PartsPerThread(const GemmShape& shape) {
  constexpr int64_t kMostSums = int64_t{1} << 17;
  constexpr int64_t kShortestPart = 4096;
  return std::clamp<int64_t>(
      std::min(kMostSums / (shape.m * shape.n), shape.segments * shape.k / kShortestPart), 1, 8);
}

template <typename T>
void AddRows(Rows<const T> from, Rows<T> to, Range rows, int64_t columns) {
  for (int64_t row = rows.begin; row < rows.end(); ++row) {
    T* const total = to.data + row * to.stride;
    std::transform(total, total + columns, from.data + row * from.stride, total, std::plus());
  }
}

void FinishRows(const BlockProduct<float>& whole, Range rows, int64_t columns) {
  float* const c = whole.c + rows.begin * whole.c_stride;
  FinishBlock(whole.finish.At(rows.begin, 0, whole.c_stride), c, c, rows.size, columns,
              whole.c_stride);
}
void FinishRows(const BlockProduct<double>& /*whole*/, Range /*rows*/, int64_t /*columns*/) {}

// Stale bytes in the last vector could be denormals, which are slow even in lanes nobody reads.
template <typename T>
void ZeroPadding(Panels<T> panels, int64_t rows, int64_t columns, int64_t lanes) {
  if (columns % lanes == 0) return;
  const Run zeros = {Run::kZeros, panels.ColumnOffset(columns), lanes - columns % lanes};
  CopyRuns({panels.data, 0}, {panels.data, panels.width}, rows, {&zeros, 1});
}

}  // namespace

double GemmShape::flops() const {
  return 2 * static_cast<double>(batch * m * n) * static_cast<double>(segments * k);
}

std::string_view SplitName(Split split) {
  switch (split) {
    case Split::kColumns: return "split_n";
    case Split::kRows: return "split_m";
    case Split::kDepth: return "split_k";
  }
  return "";
}

std::vector<Split> UsefulSplits(const GemmShape& shape, int threads) {
  std::vector<Split> splits = {Split::kColumns};
  if (ThreadsFor(shape.flops(), threads) == 1 || shape.batch >= int64_t{4} * threads) return splits;
  if (shape.m >= 2 * kRowUnit) splits.push_back(Split::kRows);
  if (shape.m * shape.n <= kLargestSplitOutput && shape.segments * shape.k >= kShortestSplitDepth) {
    splits.push_back(Split::kDepth);
  }
  return splits;
}

template <typename T>
Gemm<T>::Gemm(const GemmShape& shape, Split split, int threads)
    : shape_(shape),
      split_(split),
      allowed_threads_(threads),
      threads_(ThreadsFor(shape.flops(), threads)),
      lanes_(CurrentVectorUnit().lanes<T>()) {
  ChooseBlocks();
  constexpr int64_t kSize = sizeof(T);
  const int64_t depth = CeilDiv(CeilDiv(shape.k, lanes_), depth_blocks_) * lanes_;
  const int64_t panels = CeilDiv(CeilDiv(shape.n - dot_columns_, panel_width_), column_blocks_) +
                         (dot_columns_ != 0 ? 1 : 0);
  a_stride_ = depth + lanes_;  // Rows a power of two apart would share cache sets.
  ScratchLayout scratch;
  scratch.Add(shape.packed_b_items != 0 ? 0 : panels * panel_width_ * depth * kSize);
  dots_at_ = scratch.Add(dot_columns_ * depth * kSize);
  a_at_ = scratch.Add(shape.a_in_place ? 0 : std::min(shape.m, kCopiedRows) * a_stride_ * kSize);
  partial_c_at_ =
      scratch.Add(split == Split::kDepth ? PartsPerThread(shape) * shape.m * shape.n * kSize : 0);
  const bool is_long = shape.segments * depth_blocks_ > kLongestRun;
  run_sums_at_ = scratch.Add(is_long ? shape.m * panels * panel_width_ * kSize : 0);
  thread_bytes_ = scratch.bytes();
}

template <typename T>
void Gemm<T>::ChooseBlocks() {
  const int64_t rest = shape_.n % lanes_;
  if (shape_.packed_b_items == 0 && shape_.k >= kShortestDot &&
      rest <= std::min(kMostDotColumns, lanes_ / 4)) {
    dot_columns_ = rest;
  }
  const int64_t columns = shape_.n - dot_columns_;
  panel_width_ = CurrentVectorUnit().PanelWidth<T>(columns);
  const int64_t panels = std::max<int64_t>(CeilDiv(columns, panel_width_), 1);

  constexpr int64_t kSize = sizeof(T);
  depth_blocks_ = CeilDiv(shape_.k * kSize, kDepthBytes);
  const int64_t widest = kBlockBytes / (CeilDiv(shape_.k, depth_blocks_) * kSize);
  column_blocks_ = CeilDiv(panels, std::min(widest, kWidestBlock) / panel_width_);
  if (split_ == Split::kDepth || shape_.batch >= int64_t{4} * threads_) return;

  // The blocks that each matrix needs for the threads to get equal numbers.
  const int64_t share = threads_ / std::gcd<int64_t>(shape_.batch, threads_);
  if (split_ == Split::kColumns && panels >= share) {
    column_blocks_ = std::min(panels, RoundUp(column_blocks_, share));
  } else {
    row_blocks_ = std::min(CeilDiv(shape_.m, kRowUnit), split_ == Split::kRows ? threads_ : share);
  }
}

template <typename T>
Algorithm Gemm<T>::Describe() const {
  return {
      .name = std::string(SplitName(split_)),
      .memory = {.scratch_bytes = threads_ * thread_bytes_,
                 .packed_bytes = shape_.packed_b_items * packed_item_size() * int64_t{sizeof(T)},
                 .packed_format = fmt::format("panels of {}", panel_width_)},
      .work = EstimateWork(),
      .finishes = std::is_same_v<T, float>};
}

template <typename T>
Work Gemm<T>::EstimateWork() const {
  const int64_t steps = shape_.segments * depth_blocks_;
  const int64_t tasks =
      split_ == Split::kDepth ? steps : shape_.batch * column_blocks_ * row_blocks_;
  int64_t widest = 0;
  for (int64_t i = 0; i < std::min<int64_t>(column_blocks_, threads_); ++i) {
    widest = std::max(widest, RoundUp(ColumnBlock(column_blocks_ - 1 - i).size, lanes_ / 2));
  }
  // Few tasks end with threads idle, and the widest block sets the pace.
  const double idling = Real(RoundUp(tasks, allowed_threads_)) / Real(tasks) *
                        (tasks <= threads_ ? Real(widest * column_blocks_) / Real(shape_.n) : 1);
  const double padding =
      Real(RoundUp(shape_.n - dot_columns_, lanes_) + 2 * dot_columns_) / Real(shape_.n);
  const double depth = Real(shape_.k) / Real(depth_blocks_);
  // Each tile ends with a store, and a low or narrow one waits on latency.
  const double efficiency = 0.88 * depth / (depth + 12) * std::min(1.0, Real(shape_.m) / 4) *
                            (panel_width_ == lanes_ ? 0.7 : 1);
  const double pairs = Real(shape_.batch * shape_.segments * shape_.k) * sizeof(T);
  const double b_copies = shape_.packed_b_items != 0 ? 0.25 : 0.8;
  const double a_copies = shape_.a_in_place ? 0.2 : 1;
  return {.flops = shape_.flops() * padding * idling * sizeof(T) / sizeof(float),
          .efficiency = efficiency,
          .moved_bytes =
              pairs * (b_copies * Real(shape_.n * row_blocks_) +
                       a_copies * Real(shape_.m * column_blocks_)) +
              (split_ == Split::kDepth
                   ? 8 * Real(threads_ * (partial_c_at_ + shape_.m * shape_.n * int64_t{sizeof(T)}))
                   : 0),
          .overhead_seconds = 0.1e-6 * (1 + Real(shape_.batch * steps) / threads_) +
                              (threads_ > 1 ? kParallelRegionSeconds : 0)};
}

template <typename T>
Range Gemm<T>::ColumnBlock(int64_t index) const {
  Range columns = Part(shape_.n - dot_columns_, column_blocks_, index, panel_width_);
  if (index == column_blocks_ - 1) columns.size += dot_columns_;
  return columns;
}

template <typename T>
int64_t Gemm<T>::packed_item_size() const {
  return RoundUp(shape_.n, panel_width_) * shape_.k;
}

template <typename T>
void Gemm<T>::PackB(const MatrixSource<T>& b, T* packed) const {
  const int64_t panels = CeilDiv(shape_.n, panel_width_);
  ParallelFor(threads_, shape_.packed_b_items * panels, [&](int64_t task, int /*worker*/) {
    const int64_t column = task % panels * panel_width_;
    const int64_t width = std::min(panel_width_, shape_.n - column);
    const Panels<T> panel = {packed + task * panel_width_ * shape_.k, panel_width_, 0};
    b.Copy(task / panels, {0, shape_.k}, {column, width}, panel);
    ZeroPadding(panel, shape_.k, width, lanes_);
  });
}

template <typename T>
BlockProduct<T> Gemm<T>::Start(const GemmOperands<T>& operands, int64_t batch_index) const {
  const int64_t bias_item = batch_index % operands.bias_items;
  const auto bias = [&](const T* all, int64_t size) {
    return all != nullptr ? all + bias_item * size : nullptr;
  };
  const int64_t offset = operands.c_stack.items.OffsetOf(batch_index);
  const int64_t channels = operands.finish.channels_are_rows ? shape_.m : shape_.n;
  return {.c = operands.c + offset,
          .c_stride = operands.c_stack.row_stride,
          .row_bias = bias(operands.row_bias, shape_.m),
          .column_bias = bias(operands.column_bias, shape_.n),
          .finish = operands.finish.Advanced(bias_item * channels, offset)};
}

template <typename T>
Range Gemm<T>::DepthOf(int64_t step) const {
  return Part(shape_.k, depth_blocks_, step % depth_blocks_, lanes_);
}

template <typename T>
int64_t Gemm<T>::ItemOf(const Block& block, int64_t step) const {
  return block.batch_index * shape_.segments + step / depth_blocks_;
}

template <typename T>
Region<T> Gemm<T>::LocateB(const GemmOperands<T>& operands, const Block& block,
                           int64_t step) const {
  if (step >= block.steps.end()) return {};
  const int64_t item = ItemOf(block, step);
  const Range depth = DepthOf(step);
  if (shape_.packed_b_items == 0) return operands.b.Locate(item, depth, block.columns);
  return {operands.packed_b + item % shape_.packed_b_items * packed_item_size() +
              block.columns.begin * shape_.k + depth.begin * panel_width_,
          depth.size * panel_width_, CeilDiv(block.columns.size, panel_width_),
          panel_width_ * shape_.k};
}

template <typename T>
void Gemm<T>::LoadB(const GemmOperands<T>& operands, const Block& block, int64_t step,
                    std::byte* scratch, BlockProduct<T>& product) const {
  const Range depth = DepthOf(step);
  const Range columns = block.columns;
  product.depth = depth.size;
  product.dot_column_count = columns.end() == shape_.n ? dot_columns_ : 0;
  product.columns = columns.size - product.dot_column_count;
  if (shape_.packed_b_items != 0) {
    product.b = {LocateB(operands, block, step).data, panel_width_, panel_width_ * shape_.k};
    return;
  }
  const Panels<T> panels = {reinterpret_cast<T*>(scratch), panel_width_, panel_width_ * depth.size};
  operands.b.Copy(ItemOf(block, step), depth, columns, panels);
  ZeroPadding(panels, depth.size, product.columns, lanes_);
  product.b = {panels.data, panels.width, panels.panel_stride};
  if (product.dot_column_count != 0) {
    T* const dots = reinterpret_cast<T*>(scratch + dots_at_);
    Transpose({panels.data + panels.ColumnOffset(product.columns), panel_width_},
              {dots, depth.size}, depth.size, product.dot_column_count);
    product.dot_columns = dots;
  }
}

template <typename T>
void Gemm<T>::RunBlock(const GemmOperands<T>& operands, const Block& block, const Block& next,
                       const BlockProduct<T>& whole, std::byte* scratch) const {
  BlockProduct<T> product = whole;
  product.c += block.rows.begin * whole.c_stride + block.columns.begin;
  if (whole.row_bias != nullptr) product.row_bias += block.rows.begin;
  if (whole.column_bias != nullptr) product.column_bias += block.columns.begin;
  product.finish = whole.finish.At(block.rows.begin, block.columns.begin, whole.c_stride);
  if (block.steps.size <= kLongestRun) return RunSteps(operands, block, next, product, scratch);
  const BlockProduct<T> finished = product;
  product.finish = {};
  const BlockProduct<T> apart = {.c = reinterpret_cast<T*>(scratch + run_sums_at_),
                                 .c_stride = block.columns.size};
  Block run = block;
  for (int64_t i = 0; i * kLongestRun < block.steps.size; ++i) {
    run.steps = Piece(block.steps.size, kLongestRun, i);
    run.steps.begin += block.steps.begin;
    RunSteps(operands, run, {}, i == 0 ? product : apart, scratch);
    if (i == 0) continue;
    AddRows<T>({apart.c, apart.c_stride}, {product.c, product.c_stride}, {0, block.rows.size},
               block.columns.size);
  }
  FinishRows(finished, {0, block.rows.size}, block.columns.size);
}

template <typename T>
void Gemm<T>::RunSteps(const GemmOperands<T>& operands, const Block& block, const Block& next,
                       BlockProduct<T> product, std::byte* scratch) const {
  T* const corner = product.c;
  const T* const row_bias = product.row_bias;
  const BlockFinish finish = std::exchange(product.finish, {});
  product.prefetch_a = shape_.a_in_place;
  const int64_t rows_at_once = shape_.a_in_place ? block.rows.size : kCopiedRows;
  for (int64_t step = block.steps.begin; step < block.steps.end(); ++step) {
    const int64_t item = ItemOf(block, step);
    const Range depth = DepthOf(step);
    // A deep product has too little arithmetic in a step to hide the fetching.
    if (split_ != Split::kDepth) {
      product.ahead = step + 1 < block.steps.end() ? LocateB(operands, block, step + 1)
                                                   : LocateB(operands, next, next.steps.begin);
    }
    LoadB(operands, block, step, scratch, product);
    for (int64_t row = block.rows.begin; row < block.rows.end(); row += rows_at_once) {
      product.rows = std::min(rows_at_once, block.rows.end() - row);
      if (shape_.a_in_place) {
        const Rows<const T> a = operands.a.InPlace(item);
        product.a = a.data + row * a.stride + depth.begin;
        product.a_stride = a.stride;
      } else {
        T* const copy = reinterpret_cast<T*>(scratch + a_at_);
        operands.a.Copy(item, {row, product.rows}, depth, {copy, a_stride_, 0});
        product.a = copy;
        product.a_stride = a_stride_;
      }
      product.c = corner + (row - block.rows.begin) * product.c_stride;
      if (row_bias != nullptr) product.row_bias = row_bias + (row - block.rows.begin);
      if (step + 1 == block.steps.end())
        product.finish = finish.At(row - block.rows.begin, 0, product.c_stride);
      Multiply(product);
      product.ahead = {};
    }
    product.accumulate = true;
  }
}

template <typename T>
void Gemm<T>::Run(const GemmOperands<T>& operands, std::byte* scratch) const {
  if (split_ == Split::kDepth) return RunSplitByDepth(operands, scratch);
  const int64_t blocks = column_blocks_ * row_blocks_;
  const int64_t tasks = shape_.batch * blocks;
  // Row blocks count slowest, so that each thread keeps to its own rows of a.
  const auto block_of = [&](int64_t task) {
    return Block{.batch_index = task / blocks,
                 .rows = Part(shape_.m, row_blocks_, task % blocks / column_blocks_, kRowUnit),
                 .columns = ColumnBlock(task % column_blocks_),
                 .steps = {0, shape_.segments * depth_blocks_}};
  };
  ParallelFor(threads_, tasks, [&](int64_t task, int worker) {
    const Block block = block_of(task);
    const bool has_next = task + 1 < tasks && tasks > threads_;
    RunBlock(operands, block, has_next ? block_of(task + 1) : Block(),
             Start(operands, block.batch_index), scratch + worker * thread_bytes_);
  });
}

template <typename T>
void Gemm<T>::RunSplitByDepth(const GemmOperands<T>& operands, std::byte* scratch) const {
  const int64_t steps = shape_.segments * depth_blocks_;
  const int64_t parts = std::min(threads_ * PartsPerThread(shape_), steps);
  const auto partial_c = [&](int64_t part) {
    return reinterpret_cast<T*>(scratch + part % threads_ * thread_bytes_ + partial_c_at_) +
           part / threads_ * shape_.m * shape_.n;
  };
  for (int64_t batch_index = 0; batch_index < shape_.batch; ++batch_index) {
    const BlockProduct<T> whole = Start(operands, batch_index);
    ParallelFor(threads_, parts, [&](int64_t part, int worker) {
      BlockProduct<T> target = whole;
      target.finish = {};
      if (part != 0) target = {.c = partial_c(part), .c_stride = shape_.n};
      for (int64_t i = 0; i < column_blocks_; ++i) {
        RunBlock(operands, {batch_index, {0, shape_.m}, ColumnBlock(i), Part(steps, parts, part)},
                 {}, target, scratch + worker * thread_bytes_);
      }
    });
    ParallelFor(threads_, CeilDiv(shape_.m, kRowUnit), [&](int64_t strip, int /*worker*/) {
      for (int64_t part = 1; part < parts; ++part) {
        AddRows<T>({partial_c(part), shape_.n}, {whole.c, whole.c_stride},
                   Piece(shape_.m, kRowUnit, strip), shape_.n);
      }
      FinishRows(whole, Piece(shape_.m, kRowUnit, strip), shape_.n);
    });
  }
}

template class Gemm<float>;
template class Gemm<double>;

}  // namespace kernpick::cpu

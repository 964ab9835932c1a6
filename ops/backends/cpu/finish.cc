// Finishes a whole array in one pass, for kernels that have not done so on their way.
#include "ops/backends/cpu/simd/finish.h"

#include <algorithm>
#include <array>

#include "ops/backends/cpu/backend.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kFinishedAtOnce = 2048;

// Rows of `columns` elements. A block of several rows has them whole.
struct FinishedBlock {
  int64_t offset;
  int64_t channel;
  int64_t rows;
  int64_t columns;
};

void ForEachBlock(const ops::Extents& extents, int threads, const auto& visit) {
  const bool by_row = extents.inner != 1;
  const int64_t columns = by_row ? extents.inner : extents.length;
  const int64_t rows = by_row ? extents.length : extents.outer;
  const int64_t height = std::max<int64_t>(kFinishedAtOnce / columns, 1);
  const int64_t across = CeilDiv(columns, kFinishedAtOnce);
  const int64_t down = CeilDiv(rows, height);
  const int64_t blocks = (by_row ? extents.outer : 1) * down * across;
  constexpr int64_t kPerTask = kElementsPerTask / kFinishedAtOnce / 2;
  ParallelFor(threads, CeilDiv(blocks, kPerTask), [&](int64_t task, int /*worker*/) {
    const Range mine = Piece(blocks, kPerTask, task);
    for (int64_t i = mine.begin; i < mine.end(); ++i) {
      const Range x = Piece(columns, kFinishedAtOnce, i % across);
      const Range y = Piece(rows, height, i / across % down);
      visit(FinishedBlock{(i / across / down * rows + y.begin) * columns + x.begin,
                          by_row ? y.begin : x.begin, y.size, x.size});
    }
  });
}

void FinishDoubles(const ops::Finish& finish, const FinishedBlock& block) {
  const ops::Finishing& steps = finish.steps;
  const auto at = [](const void* data, int64_t i) { return static_cast<const double*>(data)[i]; };
  for (int64_t i = 0; i < block.rows * block.columns; ++i) {
    const int64_t channel =
        block.channel + (finish.extents.inner != 1 ? i / block.columns : i % block.columns);
    double x = at(finish.from, block.offset + i);
    if (steps.scale != nullptr) x *= at(steps.scale, channel);
    if (steps.shift != nullptr) x += at(steps.shift, channel);
    if (steps.residual != nullptr) x += at(steps.residual, block.offset + i);
    static_cast<double*>(finish.to)[block.offset + i] = steps.activation(x);
  }
}

void FinishHalves(const ops::Finish& finish, int threads) {
  const BlockFinish whole =
      BlockFinish::Of({finish.steps.scale, finish.steps.shift, nullptr, finish.steps.activation},
                      finish.extents.inner != 1);
  const auto widen = [&](const void* halves, int64_t offset, int64_t count, float* to) {
    if (halves == nullptr) return static_cast<float*>(nullptr);
    Widen(finish.dtype, static_cast<const uint16_t*>(halves) + offset, to, count);
    return to;
  };
  ForEachBlock(finish.extents, threads, [&](const FinishedBlock& block) {
    std::array<float, kFinishedAtOnce> values;
    std::array<float, kFinishedAtOnce> residual;
    const int64_t count = block.rows * block.columns;
    BlockFinish part = whole.Advanced(block.channel, 0);
    part.residual = widen(finish.steps.residual, block.offset, count, residual.data());
    FinishBlock(part, widen(finish.from, block.offset, count, values.data()), values.data(),
                block.rows, block.columns, block.columns);
    Narrow(finish.dtype, values.data(), static_cast<uint16_t*>(finish.to) + block.offset, count);
  });
}

}  // namespace

void Compute(const ops::Finish& finish, int threads) {
  const ops::Extents& extents = finish.extents;
  if (extents.outer * extents.length * extents.inner == 0) return;
  if (ElementBytes(finish.dtype) == 2) return FinishHalves(finish, threads);
  const BlockFinish whole = BlockFinish::Of(finish.steps, extents.inner != 1);
  ForEachBlock(extents, threads, [&](const FinishedBlock& block) {
    if (finish.dtype == DType::kFloat64) return FinishDoubles(finish, block);
    FinishBlock(whole.Advanced(block.channel, block.offset),
                static_cast<const float*>(finish.from) + block.offset,
                static_cast<float*>(finish.to) + block.offset, block.rows, block.columns,
                block.columns);
  });
}

}  // namespace kernpick::cpu

// Few rows by a transposed b, as in a linear layer on a small batch. It computes c' = b' a', so
// that b is read once, where it lies, and only the small a and c are transposed.
#include <algorithm>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/gemm/source.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using ops::MatmulProblem;

constexpr int64_t kMostSwappedRows = 256;
// Each block of columns reads all of a, which should come from the second-level cache.
constexpr int64_t kMostStagedBytes = int64_t{2} << 20;
constexpr int64_t kBlockColumns = 48;  // Whole tiles of 8, 6 or 4.
// Longer sums are split, so that their error stays small.
constexpr int64_t kDeepestProduct = 1024;

class SwappedRoutine : public Routine {
 public:
  SwappedRoutine(const MatmulProblem& problem, int64_t width, int threads)
      : p_(problem),
        a_{p_.Stack(p_.a), 1, p_.a.leading_stride},
        b_(p_.Stack(p_.b)),
        width_(width),
        panel_width_(
            std::min(width, CurrentVectorUnit().widest_panel * CurrentVectorUnit().lanes<float>())),
        threads_(threads) {
    ScratchLayout scratch;
    scratch.Add(staged_size() * kFloat);
    c_at_ = scratch.Add(kBlockColumns * width * kFloat);
    thread_bytes_ = scratch.bytes();
  }

  ops::MemoryNeeds memory() const { return {threads_ * thread_bytes_}; }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const int64_t per_item = CeilDiv(p_.n, kBlockColumns);
    absl::InlinedVector<int64_t, 64> staged_item(threads_, -1);
    ParallelFor(threads_, p_.batch_count() * per_item, [&](int64_t task, int worker) {
      auto* const a = reinterpret_cast<float*>(scratch + worker * thread_bytes_);
      auto* const c = reinterpret_cast<float*>(scratch + worker * thread_bytes_ + c_at_);
      const int64_t item = task / per_item;
      if (staged_item[worker] != item) {
        staged_item[worker] = item;
        StageA(operands.input(), item, a);
      }
      RunBlock(operands, item, Piece(p_.n, kBlockColumns, task % per_item), a, c);
    });
  }

 private:
  int64_t staged_size() const { return p_.k * RoundUp(width_, panel_width_); }

  void StageA(const void* a, int64_t item, float* staged) const {
    // Stale bytes could be denormals, which are slow even in lanes nobody reads.
    if (p_.m != width_) std::fill_n(staged, staged_size(), 0.0F);
    StridedSource<float>(a, a_).Copy(item, {0, p_.k}, {0, p_.m},
                                     {staged, panel_width_, panel_width_ * p_.k});
  }

  void RunBlock(const Operands& operands, int64_t item, Range columns, const float* a,
                float* c) const {
    const float* const b = static_cast<const float*>(operands.weights()) + b_.OffsetOf(item) +
                           columns.begin * p_.b.leading_stride;
    const auto* const bias = static_cast<const float*>(operands.bias);
    for (int64_t done = 0; done < p_.k; done += kDeepestProduct) {
      Multiply(
          BlockProduct<float>{.rows = columns.size,
                              .columns = width_,
                              .depth = std::min(kDeepestProduct, p_.k - done),
                              .a = b + done,
                              .a_stride = p_.b.leading_stride,
                              .b = {a + done * panel_width_, panel_width_, panel_width_ * p_.k},
                              .c = c,
                              .c_stride = width_,
                              .accumulate = done > 0,
                              .row_bias = bias != nullptr ? bias + columns.begin : nullptr,
                              .prefetch_a = true});
    }
    const int64_t corner = item * p_.m * p_.n + columns.begin;
    float* const output = static_cast<float*>(operands.output()) + corner;
    Transpose({c, width_}, {output, p_.n}, columns.size, p_.m);
    FinishBlock(BlockFinish::Of(operands.finishing).Advanced(columns.begin, corner), output, output,
                p_.m, columns.size, p_.n);
  }

  MatmulProblem p_;
  MatrixStack a_;  // Transposed.
  Layout b_;
  int64_t width_;  // m, in whole vectors.
  int64_t panel_width_;
  int threads_;
  int64_t c_at_ = 0;  // In a thread's scratch, which starts with a'.
  int64_t thread_bytes_ = 0;
};

}  // namespace

void ListSwapped(const MatmulProblem& p, int threads, Algorithms& algorithms) {
  if (p.dtype != DType::kFloat32 || p.a.transposed || !p.b.transposed) return;
  const int64_t lanes = CurrentVectorUnit().lanes<float>();
  if (2 * p.m <= lanes || p.m > kMostSwappedRows || p.m * p.k * kFloat > kMostStagedBytes) return;
  const int64_t width = RoundUp(p.m, lanes);
  const int used = ThreadsFor(p.flops(), threads);
  const SwappedRoutine kernel(p, width, used);
  const int64_t tasks = p.batch_count() * CeilDiv(p.n, kBlockColumns);
  const double idling = Real(RoundUp(tasks, threads)) / Real(tasks);
  const double moved = 0.2 * Real(p.k * p.n) + 1.3 * Real(width * (used * p.k + p.n));
  algorithms.push_back(
      {.name = "thin/swapped",
       .memory = kernel.memory(),
       .work = {.flops = p.flops() * Real(width) / Real(p.m) * idling,
                .efficiency = (width == lanes ? 0.75 : 0.85) * Real(p.k) / Real(p.k + 12),
                .moved_bytes = Real(p.batch_count()) * kFloat * moved,
                .overhead_seconds = used > 1 ? kParallelRegionSeconds : 0},
       .build = BuildCopyOf(kernel),
       .reads_unaligned = true,
       .finishes = true});
}

}  // namespace kernpick::cpu

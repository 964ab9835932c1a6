// Products with few rows, as in decoding. Nothing is packed, and 16 bits are widened in registers.
#include "ops/matmul/cpu/simd/thin.h"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using ops::MatmulProblem;

constexpr int64_t kMostRows = 32;
constexpr int64_t kLongestSum = 65536;
// A running sum drifts with its length, so a deeper product is summed in parts.
constexpr int64_t kDeepestSweep = 2048;
constexpr int64_t kLongestDotInVectors = 512;
// A block of a, and one of c, each fit the first-level cache.
constexpr int64_t kBlockFloats = 6144;
constexpr int64_t kColumnUnit = 32;

class ThinRoutine : public Routine {
 public:
  ThinRoutine(const MatmulProblem& problem, int threads)
      : p_(problem),
        a_(p_.Stack(p_.a)),
        b_(p_.Stack(p_.b)),
        threads_(threads),
        bytes_(ElementBytes(p_.dtype)),
        depth_at_once_(p_.b.transposed ? kLongestDotInVectors * CurrentVectorUnit().lanes<float>()
                                       : kDeepestSweep) {
    const int64_t units = CeilDiv(p_.n, kColumnUnit);
    const int64_t share = threads / std::gcd<int64_t>(p_.batch_count(), threads);
    column_blocks_ = std::min(units, RoundUp(CeilDiv(p_.n * p_.m, kBlockFloats), share));
    // Rows a power of two apart would share cache sets.
    c_stride_ = CeilDiv(units, column_blocks_) * kColumnUnit + kColumnUnit / 2;
    a_stride_ = RoundUp(p_.k, kColumnUnit) + kColumnUnit / 2;
    ScratchLayout scratch;
    scratch.Add((p_.k > depth_at_once_ ? 2 : 1) * p_.m * c_stride_ * kFloat);
    a_at_ = scratch.Add(p_.m * a_stride_ * kFloat);
    thread_bytes_ = scratch.bytes();
  }

  ops::MemoryNeeds memory() const { return {threads_ * thread_bytes_}; }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const int64_t blocks = p_.batch_count() * column_blocks_;
    const int64_t tasks = std::min(blocks, int64_t{4} * threads_);
    ParallelFor(threads_, tasks, [&](int64_t task, int worker) {
      auto* const c = reinterpret_cast<float*>(scratch + worker * thread_bytes_);
      auto* const a = reinterpret_cast<float*>(scratch + worker * thread_bytes_ + a_at_);
      const Range mine = Part(blocks, tasks, task);
      for (int64_t block = mine.begin; block < mine.end(); ++block) {
        const int64_t item = block / column_blocks_;
        if (block == mine.begin || block % column_blocks_ == 0) {
          for (int64_t row = 0; row < p_.m; ++row) {
            Read(operands.input(), a_.OffsetOf(item) + row * p_.a.row_stride(), p_.k,
                 a + row * a_stride_);
          }
        }
        RunBlock(operands, item, Part(p_.n, column_blocks_, block % column_blocks_, kColumnUnit), a,
                 c);
      }
    });
  }

 private:
  const std::byte* At(const void* data, int64_t offset) const {
    return static_cast<const std::byte*>(data) + offset * bytes_;
  }

  void Read(const void* data, int64_t offset, int64_t count, float* to) const {
    if (bytes_ != kFloat) return Widen(p_.dtype, At(data, offset), to, count);
    std::memcpy(to, At(data, offset), count * kFloat);
  }

  void Write(const float* from, int64_t count, void* data, int64_t offset) const {
    std::byte* const to = static_cast<std::byte*>(data) + offset * bytes_;
    if (bytes_ != kFloat) return Narrow(p_.dtype, from, to, count);
    std::memcpy(to, from, count * kFloat);
  }

  void RunBlock(const Operands& operands, int64_t item, Range columns, const float* a,
                float* c) const {
    for (int64_t row = 0; row < p_.m; ++row) {
      if (p_.has_bias) {
        Read(operands.bias, columns.begin, columns.size, c + row * c_stride_);
      } else {
        std::fill_n(c + row * c_stride_, columns.size, 0.0F);
      }
    }
    const int64_t corner = b_.OffsetOf(item) + columns.begin * p_.b.column_stride();
    for (int64_t done = 0; done < p_.k; done += depth_at_once_) {
      float* const sums = done == 0 ? c : c + p_.m * c_stride_;
      if (done != 0) std::fill_n(sums, p_.m * c_stride_, 0.0F);
      AddThinProduct({p_.m, columns.size, std::min(depth_at_once_, p_.k - done), a + done,
                      a_stride_, At(operands.weights(), corner + done * p_.b.row_stride()),
                      p_.dtype, p_.b.transposed, p_.b.leading_stride, sums, c_stride_});
      for (int64_t at = 0; done != 0 && at < p_.m * c_stride_; at += c_stride_) {
#pragma omp simd
        for (int64_t i = at; i < at + columns.size; ++i) c[i] += sums[i];
      }
    }
    for (int64_t row = 0; row < p_.m; ++row) {
      Write(c + row * c_stride_, columns.size, operands.output(),
            (item * p_.m + row) * p_.n + columns.begin);
    }
  }

  MatmulProblem p_;
  Layout a_;
  Layout b_;
  int threads_;
  int64_t bytes_;  // Of an element.
  int64_t depth_at_once_;
  int64_t column_blocks_ = 0;
  // Of the float32 copies in a thread's scratch, which starts with c's and a part's.
  int64_t c_stride_ = 0;
  int64_t a_stride_ = 0;
  int64_t a_at_ = 0;
  int64_t thread_bytes_ = 0;
};

}  // namespace

void ListThin(const MatmulProblem& p, int threads, Algorithms& algorithms) {
  if (p.dtype == DType::kFloat64) return;
  if (p.m > kMostRows || p.k > kLongestSum || p.a.transposed) return;
  // Reading an element of b takes about as long as eight rows' arithmetic on it.
  const int used = ThreadsFor(p.flops() * (1 + 8 / Real(p.m)), threads);
  const ThinRoutine kernel(p, used);
  const double b_bytes = Real(p.batch_count()) * Real(p.k * p.n * ElementBytes(p.dtype));
  const double contiguous = Real(p.b.transposed ? p.k : p.n);
  algorithms.push_back(
      {.name = "thin/in_place",
       .memory = kernel.memory(),
       .work = {.flops = p.flops(),
                .efficiency = p.b.transposed ? 0.55 * contiguous / (contiguous + 64)
                                             : 0.7 * contiguous / (contiguous + 16),
                .moved_bytes = 0.25 * b_bytes,
                .overhead_seconds = used > 1 ? kParallelRegionSeconds : 0},
       .build = BuildCopyOf(kernel),
       .reads_unaligned = true});
}

}  // namespace kernpick::cpu

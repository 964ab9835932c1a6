// A 3x3 filter gradient as direct sums over the nonzero values of x, with a filter in each lane.
// It serves the kernels that Winograd's algorithm is not accurate on, and all of them if x is
// sparse.

#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ops/backends/cpu/algorithm.h"
#include "ops/conv/cpu/bands.h"
#include "ops/conv/cpu/simd/gradient_terms.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// Of one call.
class SparseGradient {
 public:
  static int64_t ThreadBytes(const ops::ConvProblem& problem);

  SparseGradient(const ops::ConvProblem& problem, const Operands& operands, int threads,
                 std::byte* scratch);

  // Both fail on a value that is not finite, for which a zero is no term to skip.
  bool WriteAll();
  // `doubts` are by group, vector of filters and channel; see gradient_terms.h. It also fails if
  // this takes longer than a dense direct kernel would.
  bool RewriteDoubtful(const float* doubts);

 private:
  static constexpr int64_t kTaskVectors = 8;

  // Up to 64 channels and a few vectors of filters, within a group.
  struct Task {
    int64_t group;
    Range channels;
    Range vectors;
    std::array<uint64_t, kTaskVectors> wanted;  // For each vector, a bit for each channel.
    std::byte* mine;
  };

  bool Run();
  Range FiltersOf(const Task& task, int64_t vector) const;
  const float* DoubtsOf(const Task& task, int64_t vector, int64_t channel) const;
  // With `settles`, it sums magnitudes over a sample, and drops each kernel whose doubts they
  // settle.
  void Sum(Task& task, bool settles);
  // `next` is the first band of the chunk that follows.
  void SumChunk(Task& task, Range chunk, int64_t next, bool settles, float* sums);
  void ListFactors(const Task& task, Range chunk, int64_t next, std::span<FactorList> lists);
  void Write(const Task& task) const;

  const ops::ConvProblem& p_;
  const Operands& operands_;
  Bands bands_;
  int threads_;
  std::byte* scratch_;
  int64_t lanes_;
  int64_t chunk_bands_;  // Those that are staged together.
  const float* doubts_ = nullptr;
  std::atomic<int64_t> budget_;  // In factors. Negative once the call has failed.
};

}  // namespace kernpick::cpu

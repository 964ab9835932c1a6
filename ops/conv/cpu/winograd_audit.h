// Keeps Winograd's filter gradient within a share of each output's own terms.
//
// The nine taps of a kernel share one rounding error, whose size the transform reports. A tap is
// accurate once its terms' magnitudes are shown to sum to enough. Three ever dearer steps show it:
// 1. the results for each block of tiles, which cannot exceed their terms;
// 2. the terms of a few peaks of each channel of x;
// 3. all the terms, until there are enough. A kernel that never has enough takes their sums.

#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "ops/backends/cpu/algorithm.h"
#include "ops/conv/cpu/bands.h"
#include "ops/conv/cpu/simd/gradient_terms.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// Some filters of a group, and one vector of their channels.
struct SumBlock {
  int64_t group;
  Range filters;
  int64_t vector;
};

// What samples of x and dy suggest.
enum class GradientRoute {
  kWinograd,
  kSparse,     // x is mostly zeros, so direct sums are faster, and many kernels would need them.
  kElsewhere,  // The data is integers, or too sparse, tiny or wild to pass the audit.
};
GradientRoute ChooseGradientRoute(const ops::ConvProblem& problem, const Operands& operands);

// Of one call.
class GradientAudit {
 public:
  static int64_t SharedBytes(const ops::ConvProblem& problem);

  // `depth` is how many tiles a product sums.
  GradientAudit(const ops::ConvProblem& problem, const Operands& operands, int64_t depth,
                std::byte* shared);

  // For a call that meets a value which is not finite. Nothing more need be computed then.
  void Abandon() { is_abandoned_ = true; }
  bool is_abandoned() const { return is_abandoned_.load(std::memory_order_relaxed); }
  // Takes each block's final sums, from any thread. Its filters start at a whole vector.
  void Note(const SumBlock& block, const float* sums);
  // Once the gradient is written. False if mending it would take longer than a direct kernel does.
  // `scratch` is a SparseGradient's.
  bool Finish(int threads, std::byte* scratch);

 private:
  void ListPeaks(Range channels, Factor* peaks) const;
  // For one group and vector of filters. False if a doubt is left.
  bool SettleByPeaks(int64_t task, float* staged) const;

  const ops::ConvProblem& p_;
  const Operands& operands_;
  Bands bands_;
  int64_t lanes_;
  int64_t filter_vectors_;  // Of a group.
  int64_t peak_bands_;
  int64_t peaks_in_band_;
  float share_;
  float* doubts_;  // By group, vector of filters and channel.
  Factor* peaks_;  // By channel.
  std::atomic<bool> has_doubts_ = false;
  std::atomic<bool> is_abandoned_ = false;
};

}  // namespace kernpick::cpu

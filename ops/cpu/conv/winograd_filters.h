// Transforms a 3x3 convolution's filters, for the forward pass or the data gradient.

#ifndef OPS_CPU_CONV_WINOGRAD_FILTERS_H_
#define OPS_CPU_CONV_WINOGRAD_FILTERS_H_

#include <cstdint>

#include "ops/cpu/simd/range.h"
#include "ops/cpu/simd/winograd_transforms.h"
#include "ops/problems/conv_problem.h"

namespace kernpick::cpu {

// Some of a group's filters, by the channels that the pass writes and those that it reads.
struct FilterBlock {
  int64_t group;
  Range written;
  Range read;
};

class WinogradFilters {
 public:
  WinogradFilters(const ops::ConvProblem& problem, int64_t side);

  // An item is a channel that is read. Those written lie side by side in it.
  void Transform(const float* w, const FilterBlock& block, Planes to) const;
  // Fetches one of `parts` parts of a block into the cache.
  void Prefetch(const float* w, const FilterBlock& block, int64_t parts, int64_t part) const;

 private:
  const float* Corner(const float* w, int64_t group, int64_t filter, int64_t channel) const;
  void StageForward(const float* w, const FilterBlock& block, float* staged) const;
  void StageMirrored(const float* w, const FilterBlock& block, float* staged) const;

  bool is_gradient_;
  bool channels_last_;
  int64_t group_in_;
  int64_t group_out_;
  int64_t side_;
  int64_t lanes_;
};

}  // namespace kernpick::cpu

#endif  // OPS_CPU_CONV_WINOGRAD_FILTERS_H_

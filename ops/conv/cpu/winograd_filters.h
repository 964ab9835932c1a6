// Transforms a 3x3 convolution's filters, for the forward pass or the data gradient.

#pragma once

#include <cstdint>

#include "ops/backends/cpu/simd/range.h"
#include "ops/conv/cpu/simd/winograd_transforms.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// Some of a group's filters, by the channels that the pass writes and those that it reads.
struct FilterBlock {
  int64_t group;
  Range written;
  Range read;
};

// One tap of each of a block's kernels, where it lies.
struct TapMatrix {
  const float* data;
  int64_t written_stride;
  int64_t read_stride;
};

class WinogradFilters {
 public:
  WinogradFilters(const ops::ConvProblem& problem, int64_t side);

  // An item is a channel that is read. Those written lie side by side in it.
  // `surveys` is null, or has survey_size() floats for each vector of those written. Once it has
  // seen every channel that is read, in order, it is complete.
  void Transform(const float* w, const FilterBlock& block, Planes to, float* surveys) const;
  int64_t survey_size() const { return (FilterSurvey::kTotals + read()) * lanes_; }
  // By the complete surveys of `written` filters. See tile_guard.h.
  void LowerTrust(float* surveys, int64_t written, float* trust) const;
  // Whether a sample of the kernels looks masked, pruned, of one sign, or made of integers.
  bool LookUnsuited(const float* w) const;
  // Taps count as in a forward pass.
  TapMatrix TapOf(const float* w, const FilterBlock& block, int64_t tap) const;
  // Fetches one of `parts` parts of a block into the cache.
  void Prefetch(const float* w, const FilterBlock& block, int64_t parts, int64_t part) const;

 private:
  int64_t read() const { return is_gradient_ ? group_out_ : group_in_; }
  FilterSurvey SurveyOf(float* surveys, int64_t lane, int64_t channel) const;
  const float* Corner(const float* w, int64_t group, int64_t filter, int64_t channel) const;
  void StageForward(const float* w, const FilterBlock& block, float* staged) const;
  void StageMirrored(const float* w, const FilterBlock& block, float* staged) const;

  bool is_gradient_;
  bool channels_last_;
  int64_t groups_;
  int64_t group_in_;
  int64_t group_out_;
  int64_t side_;
  int64_t lanes_;
};

}  // namespace kernpick::cpu

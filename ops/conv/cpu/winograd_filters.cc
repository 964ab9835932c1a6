#include "ops/conv/cpu/winograd_filters.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ops/backends/cpu/algorithm.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/check/random.h"
#include "ops/conv/cpu/simd/staging.h"
#include "ops/conv/cpu/simd/tile_guard.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kStagedChannels = 16;

}  // namespace

WinogradFilters::WinogradFilters(const ops::ConvProblem& problem, int64_t side)
    : is_gradient_(problem.pass == ops::ConvPass::kBackwardData),
      channels_last_(problem.filter_channels_last),
      groups_(problem.groups),
      group_in_(problem.group_in()),
      group_out_(problem.group_out()),
      side_(side),
      lanes_(CurrentVectorUnit().lanes<float>()) {}

const float* WinogradFilters::Corner(const float* w, int64_t group, int64_t filter,
                                     int64_t channel) const {
  return w + (group * group_out_ + filter) * 9 * group_in_ +
         (channels_last_ ? channel : 9 * channel);
}

void WinogradFilters::StageForward(const float* w, const FilterBlock& block, float* staged) const {
  const float* const corner = Corner(w, block.group, block.written.begin, block.read.begin);
  const int64_t rows = block.written.size;
  if (!channels_last_)
    return Transpose({corner, 9 * group_in_}, {staged, lanes_}, rows, 9 * block.read.size);
  for (int64_t tap = 0; tap < 9; ++tap) {
    Transpose({corner + tap * group_in_, 9 * group_in_}, {staged + tap * lanes_, 9 * lanes_}, rows,
              block.read.size);
  }
}

// The data gradient's taps run backwards.
void WinogradFilters::StageMirrored(const float* w, const FilterBlock& block, float* staged) const {
  const Run run = {0, 0, block.written.size};
  for (int64_t i = 0; i < block.read.size; ++i) {
    const float* const corner = Corner(w, block.group, block.read.begin + i, block.written.begin);
    const Rows<float> taps = {staged + (9 * i + 8) * lanes_, -lanes_};
    if (channels_last_) {
      CopyRuns({corner, group_in_}, taps, 9, {&run, 1});
    } else {
      Transpose({corner, 9}, taps, block.written.size, 9);
    }
  }
}

TapMatrix WinogradFilters::TapOf(const float* w, const FilterBlock& block, int64_t tap) const {
  const int64_t tap_stride = channels_last_ ? group_in_ : 1;
  const int64_t channel_stride = channels_last_ ? 1 : 9;
  if (is_gradient_) {
    return {Corner(w, block.group, block.read.begin, block.written.begin) + (8 - tap) * tap_stride,
            channel_stride, 9 * group_in_};
  }
  return {Corner(w, block.group, block.written.begin, block.read.begin) + tap * tap_stride,
          9 * group_in_, channel_stride};
}

bool WinogradFilters::LookUnsuited(const float* w) const {
  constexpr int kSamples = 8;
  const int64_t step = channels_last_ ? group_in_ : 1;
  int with_gaps = 0;
  int unlike = 0;
  bool has_fractions = false;
  for (int i = 0; i < kSamples; ++i) {
    const auto kernel = static_cast<int64_t>(ops::Random(i) % (groups_ * group_out_ * group_in_));
    const int64_t filter = kernel / group_in_;
    const int64_t channel = kernel % group_in_;
    const float* const taps = Corner(w, 0, filter, channel);
    int zeros = 0;
    for (int64_t tap = 0; tap < 9; ++tap) {
      zeros += taps[tap * step] == 0 ? 1 : 0;
      has_fractions = has_fractions || taps[tap * step] != std::trunc(taps[tap * step]);
    }
    with_gaps += zeros % 9 != 0 ? 1 : 0;
    if (unlike >= 2) continue;
    // One that adds to the same outputs.
    const float* const neighbour =
        is_gradient_ ? Corner(w, filter / group_out_, (filter + 1) % group_out_, channel)
                     : Corner(w, 0, filter, (channel + 1) % group_in_);
    int opposed = 0;
    for (int64_t tap = 0; tap < 9; ++tap)
      opposed += taps[tap * step] * neighbour[tap * step] < 0 ? 1 : 0;
    unlike += opposed != 0 ? 1 : 0;
  }
  // Where kernels agree in sign, so may their rounding errors.
  return !has_fractions || with_gaps >= 2 || unlike < 2;
}

FilterSurvey WinogradFilters::SurveyOf(float* surveys, int64_t lane, int64_t channel) const {
  if (surveys == nullptr) return {};
  float* const totals = surveys + lane / lanes_ * survey_size();
  return {totals, totals + (FilterSurvey::kTotals + channel) * lanes_};
}

void WinogradFilters::LowerTrust(float* surveys, int64_t written, float* trust) const {
  for (int64_t lane = 0; lane < written; lane += lanes_)
    cpu::LowerTrust(SurveyOf(surveys, lane, 0), read(), trust);
}

void WinogradFilters::Transform(const float* w, const FilterBlock& block, Planes to,
                                float* surveys) const {
  alignas(64) std::array<float, kStagedChannels * 9 * kMostLanes> staged;
  for (int64_t lane = 0; lane < block.written.size; lane += lanes_) {
    const Range written = {block.written.begin + lane, std::min(lanes_, block.written.size - lane)};
    if (written.size < lanes_) staged.fill(0);
    if (surveys != nullptr && block.read.begin == 0)
      std::fill_n(SurveyOf(surveys, lane, 0).totals, FilterSurvey::kTotals * lanes_, 0.0F);
    for (int64_t item = 0; item < block.read.size; item += kStagedChannels) {
      const Range read = {block.read.begin + item,
                          std::min(kStagedChannels, block.read.size - item)};
      if (is_gradient_) {
        StageMirrored(w, {block.group, written, read}, staged.data());
      } else {
        StageForward(w, {block.group, written, read}, staged.data());
      }
      TransformFilter(staged.data(), side_, read.size,
                      {to.data + item * to.item_stride + lane, to.stride, to.item_stride},
                      SurveyOf(surveys, lane, read.begin));
    }
  }
}

void WinogradFilters::Prefetch(const float* w, const FilterBlock& block, int64_t parts,
                               int64_t part) const {
  const Range filters = is_gradient_ ? block.read : block.written;
  const Range channels = is_gradient_ ? block.written : block.read;
  for (int64_t filter = filters.begin + part; filter < filters.end(); filter += parts) {
    const float* piece = Corner(w, block.group, filter, channels.begin);
    for (int64_t tap = 0; tap < 9; ++tap, piece += channels_last_ ? group_in_ : channels.size) {
      for (int64_t i = 0; i < channels.size; i += kLineFloats) __builtin_prefetch(piece + i, 0, 2);
    }
  }
}

}  // namespace kernpick::cpu

#include "ops/cpu/conv/winograd_filters.h"

#include <algorithm>
#include <array>

#include "ops/cpu/simd/move.h"
#include "ops/cpu/simd/multiply.h"
#include "ops/cpu/simd/staging.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kStagedChannels = 16;
constexpr int64_t kLineFloats = 16;

}  // namespace

WinogradFilters::WinogradFilters(const ops::ConvProblem& problem, int64_t side)
    : is_gradient_(problem.pass == ops::ConvPass::kBackwardData),
      channels_last_(problem.filter_channels_last),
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

void WinogradFilters::Transform(const float* w, const FilterBlock& block, Planes to) const {
  alignas(64) std::array<float, kStagedChannels * 9 * kMostLanes> staged;
  for (int64_t lane = 0; lane < block.written.size; lane += lanes_) {
    const Range written = {block.written.begin + lane, std::min(lanes_, block.written.size - lane)};
    if (written.size < lanes_) staged.fill(0);
    for (int64_t item = 0; item < block.read.size; item += kStagedChannels) {
      const Range read = {block.read.begin + item,
                          std::min(kStagedChannels, block.read.size - item)};
      if (is_gradient_) {
        StageMirrored(w, {block.group, written, read}, staged.data());
      } else {
        StageForward(w, {block.group, written, read}, staged.data());
      }
      TransformFilter(staged.data(), side_, read.size,
                      {to.data + item * to.item_stride + lane, to.stride, to.item_stride});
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

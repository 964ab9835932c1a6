// Finds the tiles on which Winograd's algorithm is not accurate.
//
// Its rounding error in every output of a tile is proportional to the whole tile's norm, while an
// output may only be off by a share of its own terms. So a tile is sound if each 3x3 window holds
// enough of the norm, counting only channels that every filter gives weight to.

#pragma once

#include <cstdint>

#include "ops/conv/cpu/simd/staging.h"
#include "ops/conv/cpu/simd/winograd_transforms.h"

namespace kernpick::cpu {

inline constexpr int64_t kMostJudgedTiles = 64;

// A channel's trust is how much it counts, up to 1. This lowers each to what the surveyed filters
// allow, and all to 0 if those are not finite or are extreme. Both arrays are in whole vectors.
void LowerTrust(FilterSurvey survey, int64_t channels, float* trust);

struct JudgedTiles {
  Slice<const float> x;  // All the channels of a group.
  TileGrid grid;
  Window inputs;  // Two more rows and columns than the tiles cover.
  // Of the outputs that exist; the last tiles may cover more.
  int64_t rows;
  int64_t columns;
  const float* trust;  // Null trusts every channel.
};

// Bit i is set if tile i is not sound.
uint64_t FindUnsoundTiles(const JudgedTiles& tiles);

}  // namespace kernpick::cpu

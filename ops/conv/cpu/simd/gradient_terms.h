// Sums a 3x3 filter gradient's terms from single values of x, with a filter in each lane.
//
// A doubt is what the magnitudes of each tap's terms must still be shown to sum to, or 0.

#pragma once

#include <cstdint>
#include <span>

namespace kernpick::cpu {

// From `items` of TransformFilterGradient's sums, one vector of doubts each. Returns the largest,
// or infinity if a result is not finite.
float FindDoubts(const float* sums, int64_t items, float share, float* doubts);

// A value of x, and where in a staging area of dy its 3x3 of partners starts, in floats.
struct Factor {
  float value;
  int32_t at;
};

// Staged pixels of x, and the distance between rows of the staged dy that goes with them.
struct StagedBand {
  const float* pixels;
  int64_t rows;
  int64_t columns;
  int64_t dy_row;
};

// Deals the pixels out to `count` hands, and gives each lane's largest magnitude in each hand.
void FindPeaks(const StagedBand& x, int64_t count, float* magnitudes, int32_t* places);

// `peaks` has the same number for each channel, and `doubts` a vector of filters. Clears the
// doubts that the peaks' terms settle, and returns whether any is left. `dy` has no signs.
bool SettleByPeaks(std::span<const Factor> peaks, int64_t channels, const float* dy, int64_t dy_row,
                   float* doubts);
// Bit i is set if vector i has a doubt.
uint64_t FindDoubtful(const float* doubts, int64_t vectors);

// These take whole, aligned vectors.
void DropSigns(std::span<float> values);
bool AreFinite(std::span<const float> values);

// Factors, as two arrays. Each has a vector to spare.
struct FactorList {
  float* values = nullptr;
  int32_t* places = nullptr;
  int64_t count = 0;
};

// One channel of a band of x.
struct PixelRows {
  const float* pixels;
  int64_t stride;
  int64_t rows;
  int64_t columns;
  int64_t ahead;  // From each pixel to one that is fetched meanwhile.
  int64_t at;     // Of the first pixel's partners.
  int64_t dy_row;
};
// Returns whether all are finite.
bool AppendNonzeros(const PixelRows& x, FactorList& factors);

// Adds the factors' terms to nine vectors of `sums`. Given a vector of `doubts`, it stops and
// returns true as soon as the sums settle those.
bool AddTerms(const FactorList& factors, const float* dy, int64_t dy_row, const float* doubts,
              float* sums);

}  // namespace kernpick::cpu

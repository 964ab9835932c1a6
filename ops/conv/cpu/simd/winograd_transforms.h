// The transforms of Winograd's F(4x4, 3x3) and F(2x2, 3x3), on one vector of channels at a time.
//
// Each works between a staging area, where one pixel or tap is one vector, and the planes.
// `side` is a tile's outputs along one axis: 4 or 2.

#pragma once

#include <cstdint>

namespace kernpick::cpu {

constexpr int64_t WinogradPlanes(int64_t side) { return (side + 2) * (side + 2); }

// Item `i` (a tile, or a filter) of plane `p` is at data + p * stride + i * item_stride.
struct Planes {
  float* data;
  int64_t stride;
  int64_t item_stride;
};

// A rectangle of tiles, which are items in row-major order.
struct TileGrid {
  int64_t side;
  int64_t down;
  int64_t across;
};

// The magnitudes of one vector of filters, for the guard. A kernel is a filter's 3x3 for one
// channel.
struct FilterSurvey {
  static constexpr int64_t kTotals = 3;

  // Over the kernels so far: the sum of their sums, the largest, and the sum of their weakest taps.
  float* totals = nullptr;
  float* kernels = nullptr;  // Each one's sum, or next to nothing if it lacks a tap.
};

// The filter gradient keeps these vectors for each item, after its nine taps.
inline constexpr int64_t kProductSize = 9;   // What its rounding error is proportional to.
inline constexpr int64_t kProvenTerms = 10;  // Each tap's terms sum to at least this, in magnitude.
inline constexpr int64_t kGradientSums = 11;

// `pixels` has two more rows and columns than the tiles cover.
void TransformInput(const float* pixels, TileGrid tiles, Planes to);
// `bias` is one vector.
void TransformOutput(Planes from, TileGrid tiles, const float* bias, float* pixels);
// `taps` has 9 vectors per item. The survey may be empty.
void TransformFilter(const float* taps, int64_t side, int64_t items, Planes to,
                     FilterSurvey survey);

// The transposes of the last two, for the filter gradient.
void TransformOutputGradient(const float* pixels, TileGrid tiles, Planes to);
void TransformFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate,
                             float* sums);
void AddGradientSums(const float* from, int64_t items, float* to);

}  // namespace kernpick::cpu

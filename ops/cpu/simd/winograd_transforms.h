// The transforms of Winograd's F(4x4, 3x3) and F(2x2, 3x3), on one vector of channels at a time.
//
// Each works between a staging area, where one pixel or tap is one vector, and the planes.
// `side` is a tile's outputs along one axis: 4 or 2.

#ifndef OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_
#define OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_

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

// `pixels` has two more rows and columns than the tiles cover.
void TransformInput(const float* pixels, TileGrid tiles, Planes to);
// `bias` is one vector.
void TransformOutput(Planes from, TileGrid tiles, const float* bias, float* pixels);
// `taps` has 9 vectors per item.
void TransformFilter(const float* taps, int64_t side, int64_t items, Planes to);

// The transposes of the last two, for the filter gradient.
void TransformOutputGradient(const float* pixels, TileGrid tiles, Planes to);
void TransformFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate,
                             float* taps);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_

// The three transforms of Winograd's F(4x4, 3x3), on one vector of channels at a time.
//
// Each works between a staging area, where one pixel or tap is one vector, and 36 planes.
#ifndef OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_
#define OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_

#include <cstdint>

#include "ops/cpu/simd/move.h"

namespace kernpick::cpu {

inline constexpr int64_t kWinogradPlanes = 36;

// Item `i` (a tile, or an input channel) of plane `p` is at data + p * stride + i * item_stride.
struct Planes {
  float* data;
  int64_t stride;
  int64_t item_stride;
};

// `pixels` has 6 rows of 4 * tiles + 2.
void TransformInput(Rows<const float> pixels, int64_t tiles, Planes to);
// `taps` has 9 vectors per channel.
void TransformFilter(const float* taps, int64_t channels, Planes to);
// `pixels` gets 4 rows of 4 * tiles. `bias` is one vector.
void TransformOutput(Planes from, int64_t tiles, const float* bias, Rows<float> pixels);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_SIMD_WINOGRAD_TRANSFORMS_H_

// The loss scaler's pass over a gradient.
#ifndef OPS_BACKENDS_CPU_SIMD_UNSCALE_H_
#define OPS_BACKENDS_CPU_SIMD_UNSCALE_H_

#include <cstdint>

namespace kernpick::cpu {

// Multiplies in place, and returns the sum of the products' squares. That is taken in float64, so
// it is finite exactly if they all are.
double ScaleAndSumSquares(float* values, int64_t count, float factor);

}  // namespace kernpick::cpu

#endif  // OPS_BACKENDS_CPU_SIMD_UNSCALE_H_

// The loss scaler's pass over a gradient.
#pragma once

#include <cstdint>

namespace kernpick::cpu {

// Multiplies in place, and returns the sum of the products' squares. That is taken in float64, so
// it is finite exactly if they all are.
double ScaleAndSumSquares(float* values, int64_t count, float factor);

}  // namespace kernpick::cpu

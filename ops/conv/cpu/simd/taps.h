// Convolutions in which each lane is on its own, between staging areas. Offsets are in floats.

#pragma once

#include <cstdint>
#include <span>

namespace kernpick::cpu {

inline constexpr int64_t kTapColumnUnit = 4;

struct Tap {
  int64_t source;  // From the pixel's own position.
  int64_t weight;
};

struct Strides {
  int64_t row;
  int64_t column;
};

// The pixels of a target, and where their taps start in the source.
struct TapGrid {
  std::span<const Tap> taps;
  int64_t run;  // They come in runs of this many neighbouring pixels.
  int64_t rows;
  int64_t columns;
  Strides source;
  Strides target;
};

// Each target pixel becomes the bias plus the sum of its taps times their weights. The
// columns are a multiple of kTapColumnUnit.
void SumTaps(const TapGrid& grid, const float* source, const float* weights, const float* bias,
             float* target);
// Each weight gains the sum of its tap times the target, over all pixels.
void CorrelateTaps(const TapGrid& grid, const float* source, const float* target, float* weights);

}  // namespace kernpick::cpu

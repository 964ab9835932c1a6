// One axis of the forward pass or of the data gradient, as a pass that reads a source and writes a
// target: x and y, or dy and dx.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ops/backends/cpu/simd/range.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// The target's position `cell * phases + phase` reads the source at `cell * step + shift`. Only a
// strided data gradient has several phases, each with its own taps.
struct PhasedAxis {
  struct Reach {
    int64_t phase;
    int64_t tap;
    int64_t shift;
  };

  PhasedAxis(const ops::ConvAxis& axis, bool is_mirrored)
      : phases(is_mirrored ? axis.stride : 1),
        step(is_mirrored ? 1 : axis.stride),
        cells(is_mirrored ? CeilDiv(axis.in, axis.stride) : axis.out) {
    for (int64_t phase = 0; phase < phases; ++phase) {
      for (int64_t tap = 0; tap < axis.kernel; ++tap) {
        const int64_t shift = tap * axis.dilation - axis.pad_before;
        if ((phase - shift) % phases != 0) continue;
        reaches.push_back({phase, tap, is_mirrored ? (phase - shift) / phases : shift});
      }
    }
    std::ranges::stable_sort(reaches, {}, &Reach::shift);
    lowest = reaches.front().shift;
    extent = reaches.back().shift - lowest + 1;
  }

  Range Source(Range band) const {
    return {band.begin * step + lowest, (band.size - 1) * step + extent};
  }
  Range Target(Range band) const { return {band.begin * phases, band.size * phases}; }

  int64_t phases;
  int64_t step;
  int64_t cells;
  std::vector<Reach> reaches;
  int64_t lowest = 0;
  int64_t extent = 0;
};

}  // namespace kernpick::cpu

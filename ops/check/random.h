#pragma once

#include <cstdint>

namespace kernpick::ops {

// SplitMix64: the i-th number needs no earlier one, so threads can fill one buffer repeatably.
inline uint64_t Random(uint64_t i) {
  uint64_t x = (i + 1) * 0x9E3779B97F4A7C15;
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

}  // namespace kernpick::ops

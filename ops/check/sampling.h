// Which outputs are compared with the reference, which is too slow for all of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ops/check/random.h"

namespace kernpick::ops {

// Up to `most` indices below `total`: one from each of equal stretches, and always the first and
// the last.
inline std::vector<int64_t> SampleIndices(int64_t most, int64_t total) {
  const int64_t count = std::min(most, total);
  const int64_t stretch = total / count;
  const int64_t longer_ones = total % count;
  std::vector<int64_t> indices(count);
  for (int64_t i = 1; i < count; ++i) {
    indices[i] = i * stretch + std::min(i, longer_ones) +
                 static_cast<int64_t>(Random(i) % (stretch + (i < longer_ones ? 1 : 0)));
  }
  indices.back() = total - 1;
  return indices;
}

}  // namespace kernpick::ops

#pragma once

#include <cstdint>

#include "ops/check/elements.h"

namespace kernpick::cpu {

inline int64_t CountNonFinite(DType dtype, const void* data, int64_t count) {
  return ops::WithElementType(dtype, [&]<typename T>(T) {
    using Bits = hwy::MakeUnsigned<T>;
    // Counters as narrow as the elements fill the vectors.
    constexpr int64_t kAtOnce = 4096;
    const auto* const values = static_cast<const T*>(data);
    int64_t total = 0;
    for (int64_t first = 0; first < count; first += kAtOnce) {
      const int64_t end = first + kAtOnce < count ? first + kAtOnce : count;
      Bits found = 0;
#pragma omp simd reduction(+ : found)
      for (int64_t i = first; i < end; ++i) {
        const Bits exponent = hwy::BitCastScalar<Bits>(values[i]) & hwy::ExponentMask<T>();
        found += exponent == hwy::ExponentMask<T>() ? 1 : 0;
      }
      total += static_cast<int64_t>(found);
    }
    return total;
  });
}

}  // namespace kernpick::cpu

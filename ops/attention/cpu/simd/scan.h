// A running softmax over some of a key head's keys, for every query of its group.
#pragma once

#include <cstdint>

#include "ops/attention/cpu/head.h"
#include "ops/backends/cpu/simd/range.h"

namespace kernpick::cpu {

// At a time. Their values stay in the first-level cache while each query takes its turn.
inline constexpr int64_t kScannedKeys = 64;

// A scratch area, in floats. Each part has a row for each query of each head of the group.
struct ScanLayout {
  explicit ScanLayout(const AttentionProblem& p)
      : rows(p.group() * p.queries),
        q_stride(RoundUp(p.size, kLine)),
        result_stride(RoundUp(p.value_size, kLine)) {}

  static constexpr int64_t kLine = 16;
  int64_t rows;
  int64_t q_stride;
  int64_t result_stride;
  int64_t scores = rows * q_stride;  // The scaled queries come first.
  int64_t results = scores + rows * kScannedKeys;
  int64_t tops = results + rows * result_stride;
  int64_t sums = tops + rows;
  int64_t fading = sums + rows;
  int64_t size = RoundUp(fading + rows, kLine);
};

// Leaves each row's largest score, and under that its sum of weights and its weighted sum of
// values. `head` is the group's first. Stored is float or bfloat16.
template <typename Stored>
void ScanKeys(const AttentionProblem& p, const Head<Stored>& head, Range keys, float* area);

}  // namespace kernpick::cpu

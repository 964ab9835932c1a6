// Attention for one block of a head's queries, with a running softmax over blocks of keys.
#pragma once

#include <cstdint>

#include "ops/attention/cpu/head.h"
#include "ops/backends/cpu/simd/range.h"

namespace kernpick::cpu {

// The most that one block has.
struct Tiling {
  int64_t queries;  // A whole number of cache lines.
  int64_t keys;
};

// In elements.
int64_t BlockScratchSize(const AttentionProblem& p, Tiling tiling);

// T is float or double. The backward pass writes dq, and adds to dk and dv. The forward pass gives
// false if a hidden key's value may have spoilt a result.
template <typename T>
bool RunBlock(const AttentionProblem& p, Tiling tiling, const Head<T>& head, Range queries,
              T* scratch);

}  // namespace kernpick::cpu

// Vector kernels give a hidden key a weight of zero, which does not hide its NaNs or infinities.
// These compute again, key by key, whatever of a finished result is not finite.
#pragma once

#include "ops/attention/cpu/head.h"
#include "ops/backends/cpu/simd/range.h"

namespace kernpick::cpu {

void MendQueries(const AttentionProblem& p, const ops::Operands& operands, int64_t head,
                 Range queries);
// `key_head` counts through the batch.
void MendGradients(const AttentionProblem& p, const ops::Operands& operands, int64_t key_head);

}  // namespace kernpick::cpu

// What the test bench needs to check an attention kernel.
#pragma once

#include "ops/core/operator.h"

namespace kernpick::ops {

std::vector<ReferenceSample> AttentionReference(const Description& description,
                                                const Operands& operands, int64_t count);

// Whatever the scale, the scores stay near 1, and a given log-sum-exp is near theirs.
absl::Status TemperAttention(const Description& description, const Operands& operands,
                             Backend& backend);

// Scores that would overflow, hidden keys with huge values, and a query that sees nothing.
void PlantHardAttention(const Description& description, WriteInput write);

}  // namespace kernpick::ops

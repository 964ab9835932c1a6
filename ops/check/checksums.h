// A check that sees every output, where samples see a few.
//
// A sum of products is linear in its weights. So a sum of output channels, each with a random sign,
// equals the output of one filter that is the same sum of the filters: a far smaller problem.
#pragma once

#include <vector>

#include "algo_cache/check.h"
#include "ops/core/description.h"
#include "ops/core/operands.h"

namespace kernpick::ops {

// Both take operands on the host, and give their sums in one order. The first reads no output.
std::vector<algo_cache::ReferenceSum> ExpectedChecksums(const Description& description,
                                                        const Operands& operands);
std::vector<double> ActualChecksums(const Description& description, const Operands& operands);

}  // namespace kernpick::ops

// The float64 reference: each operator's definition, one output at a time. It shares no code with
// any candidate, so that it cannot share a mistake.
#ifndef OPS_PROBLEMS_REFERENCE_H_
#define OPS_PROBLEMS_REFERENCE_H_

#include <cstdint>

#include "algo_cache/check.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::ops {

// `flat` counts the outputs in row-major order, whatever their layout.
algo_cache::ReferenceSum Reference(const ConvProblem& problem, const Operands& operands,
                                   int64_t flat);
algo_cache::ReferenceSum Reference(const MatmulProblem& problem, const Operands& operands,
                                   int64_t flat);

}  // namespace kernpick::ops

#endif  // OPS_PROBLEMS_REFERENCE_H_

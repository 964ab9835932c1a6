// Selects a problem's plan and enqueues it.
#ifndef OPS_CUDA_RUN_H_
#define OPS_CUDA_RUN_H_

#include "absl/status/status.h"
#include "algo_cache/explanation.h"
#include "ops/cuda/session.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"
#include "ops/problems/operands.h"

namespace kernpick::cuda {

// With `explain`, they only select.
absl::Status Run(Session& session, const ops::ConvProblem& problem, const ops::Operands& operands,
                 algo_cache::Explanation* explain);
absl::Status Run(Session& session, const ops::MatmulProblem& problem, const ops::Operands& operands,
                 algo_cache::Explanation* explain);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_RUN_H_

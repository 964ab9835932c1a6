// Selects a problem's plan, and enqueues it.
#ifndef OPS_CUDA_RUN_H_
#define OPS_CUDA_RUN_H_

#include <memory>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/cuda/session.h"
#include "ops/custom/select.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"
#include "ops/problems/operands.h"

namespace kernpick::cuda {

// Description is ops::ConvProblem or ops::MatmulProblem.
template <typename Description>
absl::StatusOr<custom::SharedPlan> Select(const Session& session, const Description& description,
                                          algo_cache::Explanation* explain);
template <typename Description>
absl::Status Run(Session& session, const Description& description, custom::SharedPlan selected,
                 const ops::Operands& operands);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_RUN_H_

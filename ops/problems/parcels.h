// Descriptions by value, for the worker.
#ifndef OPS_PROBLEMS_PARCELS_H_
#define OPS_PROBLEMS_PARCELS_H_

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::ops {

std::vector<int64_t> ToNumbers(ConvProblem problem);
std::vector<int64_t> ToNumbers(MatmulProblem problem);

absl::StatusOr<std::variant<ConvProblem, MatmulProblem>> FromNumbers(
    std::span<const int64_t> numbers);

}  // namespace kernpick::ops

#endif  // OPS_PROBLEMS_PARCELS_H_

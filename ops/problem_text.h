// Reads a problem back from its description, as lock files and recordings hold it.
#ifndef OPS_PROBLEM_TEXT_H_
#define OPS_PROBLEM_TEXT_H_

#include <string_view>
#include <variant>

#include "absl/status/statusor.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::ops {

using AnyProblem = std::variant<ConvProblem, MatmulProblem>;

// It takes only what Describe() gives for a sound problem.
absl::StatusOr<AnyProblem> ParseProblem(std::string_view text);

}  // namespace kernpick::ops

#endif  // OPS_PROBLEM_TEXT_H_

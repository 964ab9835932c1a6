// Selects for a problem that is known by its description alone.
#ifndef OPS_REPLAY_H_
#define OPS_REPLAY_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "ops/call.h"
#include "ops/custom/candidate.h"

namespace kernpick {

struct ProblemSummary {
  CustomProblem operands;
  double flops;
};

// InvalidArgument, with the cause, unless `problem` is a description.
absl::StatusOr<ProblemSummary> SummariseProblem(std::string_view problem);

// In these two, `threads` is what num_threads=0 stands for; 0 leaves that to OpenMP.
absl::StatusOr<std::string> EnvironmentOf(Device device, int threads);
absl::StatusOr<algo_cache::Explanation> ExplainProblem(std::string_view problem, Device device,
                                                       int threads, custom::Host* host = nullptr);

}  // namespace kernpick

#endif  // OPS_REPLAY_H_

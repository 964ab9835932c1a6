// Lists and builds cuDNN's engines for a convolution. It runs nothing, and given a device's profile
// it needs no GPU.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/candidate.h"
#include "ops/backends/cuda/cudnn/api.h"
#include "ops/conv/cuda/errata.h"
#include "ops/conv/cuda/recipe.h"
#include "ops/conv/problem.h"

namespace kernpick::cuda::cudnn {

// What is planned for: a handle, which the caller has to itself, or else a profile.
struct PlanTarget {
  Platform platform;
  cudnnHandle_t handle = nullptr;
  std::optional<Descriptor> profile;
  // False while a graph is captured, since compiling loads a module.
  bool may_compile = true;
};

Descriptor ImportProfile(const std::string& json);

// The workspace holds the operands that are converted, and then the engine's own.
struct WorkspaceMap {
  static WorkspaceMap For(const ops::ConvProblem& problem, Conversion conversion);

  // The offsets of the input, the weights and the output. Nothing for one that is used in place.
  std::array<std::optional<int64_t>, 3> converted;
  int64_t engine = 0;
};

struct BuiltEngine {
  Recipe recipe;  // As cuDNN reports it.
  Descriptor plan;
  int64_t engine_workspace_bytes = 0;
};

struct Wanted {
  bool float16_sums = false;
  // Stops after the first list of cuDNN's, which is by far the quickest to get.
  bool first_guesses_only = false;
  ops::Epilogue epilogue;  // The call's own, for the fused engines.
};

// Best guess first.
absl::StatusOr<std::vector<algo_cache::Candidate>> List(const PlanTarget& target,
                                                        const ops::ConvProblem& problem,
                                                        const Wanted& wanted);

// `candidate` may come from a store. It is refused unless cuDNN still says the same of it.
absl::StatusOr<BuiltEngine> Build(const PlanTarget& target, const ops::ConvProblem& problem,
                                  const algo_cache::Candidate& candidate,
                                  const ops::Epilogue& epilogue = {});

}  // namespace kernpick::cuda::cudnn

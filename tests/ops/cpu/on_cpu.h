#pragma once

#include <memory>
#include <utility>

#include "ops/backends/cpu/backend.h"
#include "ops/dispatch/op_problem.h"

namespace kernpick::cpu {

// A problem, with all that it refers to.
struct OnCpu {
  OnCpu(ops::Description call, int threads)
      : description(std::move(call)), backend(OpenWith(threads)) {}
  OnCpu(const auto& call, int threads) : OnCpu(call.description(), threads) {}

  ops::Description description;
  std::unique_ptr<ops::Backend> backend;
  ops::OpProblem problem{{description, *backend}};
};

}  // namespace kernpick::cpu

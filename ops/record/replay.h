// Selects for a call that is known by its description alone.
#pragma once

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "config/errors.h"
#include "ops/backends/table.h"
#include "ops/dispatch/run.h"

namespace kernpick {

// `threads` is what num_threads=0 stands for; 0 leaves that to OpenMP.
inline absl::StatusOr<algo_cache::Explanation> ExplainDescription(
    const ops::Description& description, Device device, int threads,
    ops::FrameworkCall* framework = nullptr) {
  KP_ASSIGN_OR_RETURN(const auto backend,
                      ops::Open(device, {.threads = threads, .framework = framework}));
  algo_cache::Explanation why;
  KP_RETURN_IF_ERROR(
      ops::Prepare(*backend, description, {.explain = &why, .framework = framework}).status());
  return why;
}

}  // namespace kernpick

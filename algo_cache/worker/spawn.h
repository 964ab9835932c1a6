// Starts a worker's program. It is executed, as CUDA and OpenMP do not survive a bare fork.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace kernpick::algo_cache::worker {

inline constexpr std::string_view kWorkerFlag = "--kernpick-worker";

struct Spawned {
  pid_t pid;  // Also of its process group.
  int socket;
};

absl::StatusOr<Spawned> Spawn(std::vector<std::string> command);

}  // namespace kernpick::algo_cache::worker

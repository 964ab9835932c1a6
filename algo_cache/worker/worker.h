// The process that measures under benchmark_with_subprocess: how it is started, and its own side.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"

namespace kernpick::algo_cache::worker {

// Lets the worker rebuild the problems whose Parcel has this type.
using Unpack = std::function<absl::StatusOr<std::unique_ptr<Problem>>(const Parcel& parcel)>;
void AddProblemType(std::string type, Unpack unpack);

// Call it early in main(), after adding problem types and candidates. In a worker it serves and
// exits. Otherwise it makes this very program the worker, and returns.
void ServeIfWorker(int argc, char** argv);

// Names another program as the worker, by its path and first arguments. It gets one argument more,
// and must call ServeIfWorker or Serve.
void SetCommand(std::vector<std::string> command);

// `load` makes a custom candidate available from its origin.
using Load = std::function<absl::Status(const std::string& origin)>;
[[noreturn]] void Serve(const Load& load = nullptr);

}  // namespace kernpick::algo_cache::worker

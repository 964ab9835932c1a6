// Runs a race's candidates in the worker, which is replaced whenever one of them takes it down.
#pragma once

#include <memory>

#include "absl/status/status.h"
#include "algo_cache/runner.h"

namespace kernpick::algo_cache::worker {

// Under the options in force.
bool IsWanted();

std::unique_ptr<Runner> MakeRunner(const Problem& problem);

// Whether a race was cut short for lack of a worker. That has been warned of.
bool IsOutage(const absl::Status& cut_short);
// The next race tries to start one again.
void ForgetOutage();

}  // namespace kernpick::algo_cache::worker

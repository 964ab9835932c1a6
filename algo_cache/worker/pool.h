// Keeps this process's one worker between races. Thread-safe.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/worker/process.h"

namespace kernpick::algo_cache::worker::pool {

void SetCommand(std::vector<std::string> command);

// Null if there is none. It may have ended meanwhile.
std::unique_ptr<Process> TakeIdle();
void GiveBack(std::unique_ptr<Process> process);

// Once it has failed, it fails the same way without trying.
absl::StatusOr<std::unique_ptr<Process>> Start();

// Why a new worker could not get a candidate, or OK. Finding out again would cost a worker each
// time.
absl::Status RecallMissing(const std::string& candidate);
void NoteMissing(const std::string& candidate, const absl::Status& cause);

// Warns of each cause once.
void Warn(const std::string& cause, const std::string& message);
void ForgetFailures();

// A worker never has one of its own.
void MarkThisProcessAsWorker();
bool IsThisProcessWorker();

}  // namespace kernpick::algo_cache::worker::pool

#include "algo_cache/worker/pool.h"

#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "absl/base/no_destructor.h"
#include "config/errors.h"
#include "config/fork.h"

namespace kernpick::algo_cache::worker::pool {
namespace {

constexpr size_t kMostWarnings = 256;
constexpr size_t kMostMissing = 4096;

struct State {
  std::mutex mutex;
  std::vector<std::string> command;
  std::unique_ptr<Process> idle;
  absl::Status starting;
  std::map<std::string, absl::Status> missing;
  std::set<std::string> warned;
};

State& Shared() {
  static absl::NoDestructor<State> state;
  return *state;
}

constinit std::atomic<bool> is_worker = false;

}  // namespace

void SetCommand(std::vector<std::string> command) {
  ForgetFailures();
  const std::unique_ptr<Process> outdated = TakeIdle();
  const config::ForkSafeLock lock(Shared().mutex);
  Shared().command = std::move(command);
}

std::unique_ptr<Process> TakeIdle() {
  const config::ForkSafeLock lock(Shared().mutex);
  std::unique_ptr<Process> idle = std::move(Shared().idle);
  return idle != nullptr && idle->is_ours() ? std::move(idle) : nullptr;
}

void GiveBack(std::unique_ptr<Process> process) {
  const config::ForkSafeLock lock(Shared().mutex);
  std::swap(Shared().idle, process);
}

absl::StatusOr<std::unique_ptr<Process>> Start() {
  std::vector<std::string> command;
  {
    const config::ForkSafeLock lock(Shared().mutex);
    KP_RETURN_IF_ERROR(Shared().starting);
    command = Shared().command;
  }
  if (command.empty()) {
    return absl::FailedPreconditionError("this program has not called ServeIfWorker or SetCommand");
  }
  absl::StatusOr<std::unique_ptr<Process>> process = Process::Start(std::move(command));
  const config::ForkSafeLock lock(Shared().mutex);
  if (!absl::IsCancelled(process.status())) Shared().starting = process.status();
  return process;
}

absl::Status RecallMissing(const std::string& candidate) {
  const config::ForkSafeLock lock(Shared().mutex);
  const auto found = Shared().missing.find(candidate);
  return found != Shared().missing.end() ? found->second : absl::OkStatus();
}

void NoteMissing(const std::string& candidate, const absl::Status& cause) {
  const config::ForkSafeLock lock(Shared().mutex);
  if (Shared().missing.size() == kMostMissing) Shared().missing.clear();
  Shared().missing[candidate] = cause;
}

void Warn(const std::string& cause, const std::string& message) {
  const config::ForkSafeLock lock(Shared().mutex);
  std::set<std::string>& warned = Shared().warned;
  if (warned.size() < kMostWarnings && warned.insert(cause).second) config::Warn(message);
}

void ForgetFailures() {
  const config::ForkSafeLock lock(Shared().mutex);
  Shared().starting = absl::OkStatus();
  Shared().missing.clear();
  Shared().warned.clear();
}

void MarkThisProcessAsWorker() { is_worker = true; }

bool IsThisProcessWorker() { return is_worker; }

}  // namespace kernpick::algo_cache::worker::pool

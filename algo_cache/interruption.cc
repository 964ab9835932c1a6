#include "algo_cache/interruption.h"

#include <atomic>
#include <chrono>

#include "config/fork.h"

namespace kernpick::algo_cache {
namespace {

constexpr std::chrono::milliseconds kInterval(50);
constinit std::atomic<bool (*)()> check = nullptr;

}  // namespace

void SetInterruptionCheck(bool (*is_interrupted)()) { check = is_interrupted; }

absl::Status CheckInterruption() {
  thread_local std::chrono::steady_clock::time_point next;
  const auto now = std::chrono::steady_clock::now();
  if (check == nullptr || now < next) return absl::OkStatus();
  next = now + kInterval;
  const config::ForksAllowed unlocked;
  return check.load()() ? absl::CancelledError("interrupted") : absl::OkStatus();
}

}  // namespace kernpick::algo_cache

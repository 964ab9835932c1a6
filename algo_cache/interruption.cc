#include "algo_cache/interruption.h"

#include <atomic>
#include <chrono>
#include <utility>

#include "config/fork.h"

namespace kernpick::algo_cache {
namespace {

constexpr std::chrono::milliseconds kInterval(50);
constinit std::atomic<bool (*)()> check = nullptr;
thread_local bool has_been_disturbed = false;
thread_local int uninterrupted_calls = 0;

}  // namespace

void SetInterruptionCheck(bool (*is_interrupted)()) { check = is_interrupted; }

Uninterrupted::Uninterrupted() { ++uninterrupted_calls; }

Uninterrupted::~Uninterrupted() { --uninterrupted_calls; }

absl::Status CheckInterruption() {
  thread_local std::chrono::steady_clock::time_point next;
  const auto now = std::chrono::steady_clock::now();
  if (check == nullptr || uninterrupted_calls != 0 || now < next) return absl::OkStatus();
  next = now + kInterval;
  const config::ForksAllowed unlocked;
  return check.load()() ? absl::CancelledError("interrupted") : absl::OkStatus();
}

void NoteDisturbance() { has_been_disturbed = true; }

bool TakeDisturbance() { return std::exchange(has_been_disturbed, false); }

}  // namespace kernpick::algo_cache

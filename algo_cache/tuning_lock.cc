#include "algo_cache/tuning_lock.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "algo_cache/interruption.h"
#include "config/errors.h"
#include "config/fork.h"

namespace kernpick::algo_cache {
namespace {

constexpr std::chrono::microseconds kShortestNap(100);
constexpr std::chrono::microseconds kLongestNap(10'000);

}  // namespace

bool TuningLock::TryToTake() {
  const auto process = static_cast<uint64_t>(getpid());
  const uint64_t self = process << 32 | static_cast<uint64_t>(syscall(SYS_gettid));
  uint64_t holder = holder_;
  if (holder == self) {
    ++depth_;
    return true;
  }
  if (holder >> 32 == process || !holder_.compare_exchange_strong(holder, self)) return false;
  depth_ = 1;
  stalled_for_ = 0;
  NoteProgress();
  return true;
}

absl::StatusOr<bool> TuningLock::Take(config::Duration patience) {
  using Clock = std::chrono::steady_clock;
  const config::ForksAllowed waiting;
  uint64_t steps = steps_;
  Clock::time_point last_step = Clock::now();
  for (auto nap = kShortestNap; !TryToTake(); nap = std::min(2 * nap, kLongestNap)) {
    if (const uint64_t latest = steps_; latest != steps) {
      steps = latest;
      last_step = Clock::now();
    }
    if (Clock::now() - last_step > patience) stalled_for_ = patience.count();
    if (stalled_for_ >= patience.count()) return false;
    KP_RETURN_IF_ERROR(CheckInterruption());
    std::this_thread::sleep_for(nap);
  }
  return true;
}

void TuningLock::Give() {
  if (--depth_ == 0) holder_ = 0;
}

}  // namespace kernpick::algo_cache

// One race at a time, as two would disturb each other's clocks.
//
// It is no mutex. Its holder runs users' code, which may wait for the very thread that wants the
// lock, or for a fork. So a waiter gives up on a holder that has stalled, and a child starts
// afresh.
#pragma once

#include <atomic>
#include <cstdint>

#include "absl/status/statusor.h"
#include "config/option.h"

namespace kernpick::algo_cache {

class TuningLock {
 public:
  // False if the holder has made no progress for `patience`. A holder may take it again.
  absl::StatusOr<bool> Take(config::Duration patience);
  void Give();

  // These two are for the holder.
  void NoteProgress() { ++steps_; }
  bool is_nested() const { return depth_ > 1; }

 private:
  bool TryToTake();

  std::atomic<uint64_t> holder_ = 0;  // Its process and thread.
  std::atomic<uint64_t> steps_ = 0;
  // The patience that this holder has already worn out, which spares others the same wait.
  std::atomic<double> stalled_for_ = 0;
  int depth_ = 0;
};

}  // namespace kernpick::algo_cache

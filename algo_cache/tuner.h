// Finds a problem's measured winner: from memory, from the store, or by racing if it may.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "algo_cache/result_cache.h"
#include "algo_cache/tuning_lock.h"

namespace kernpick::algo_cache {

// Why a race that is needed was not run to its end.
enum class Delay { kNone, kTooFewCalls, kNoBudget, kNoWorker, kBusy, kMayNotMeasure };

struct TuneResult {
  const Candidate* winner = nullptr;  // Null leaves it to the heuristic.
  ChoiceSource source = ChoiceSource::kBenchmark;
  Measurements measurements;
  Delay delay = Delay::kNone;  // None for a decision, which is final.
  bool is_complete = false;    // All that is worth racing has raced.
  int64_t race_again_at = 0;   // For a disturbed race, the call at which to ask again.
};

// Thread-safe. A winner points into `legal`, and the only failure is an interruption.
class Tuner {
 public:
  explicit Tuner(ResultCache& results) : results_(results) {}

  // `calls` counts this one.
  absl::StatusOr<TuneResult> Measure(const Problem& problem, std::span<const Candidate> legal,
                                     int64_t calls);
  // Keeps to the first winner that any process has published for this strategy.
  absl::StatusOr<TuneResult> Decide(const Problem& problem, std::span<const Candidate> legal);

  // Whether the cause of a delay is over, under the options in force.
  bool IsOver(Delay delay, int64_t calls) const;

  int64_t races() const { return races_; }
  double seconds_racing() const { return seconds_racing_; }

 private:
  absl::StatusOr<TuneResult> Measure(const Problem& problem, std::span<const Candidate> legal,
                                     int64_t calls, config::Duration patience);
  absl::StatusOr<TuneResult> RaceAll(const Problem& problem, std::span<const Candidate> legal,
                                     Measurements known);

  ResultCache& results_;
  TuningLock tuning_lock_;
  std::atomic<int64_t> races_ = 0;
  std::atomic<double> seconds_racing_ = 0;
};

}  // namespace kernpick::algo_cache

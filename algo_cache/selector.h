// Gives each problem its plan under the options in force, and remembers the answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "algo_cache/problem.h"

namespace kernpick::algo_cache {

// How many entries each layer holds before it forgets the least recently used. At least 1.
struct Capacity {
  size_t choices = 8192;
  size_t plans = 2048;
  size_t measurements = 8192;
  // These two are never forgotten. Past the first, deterministic tuning gives way to the heuristic;
  // past the second, WriteLock fails.
  size_t decisions = 131072;
  size_t lock_entries = 131072;
};

struct Stats {
  int64_t choices = 0;  // Held for the calling thread's strategy.
  int64_t hits = 0;
  int64_t misses = 0;
  int64_t plans = 0;
  int64_t benchmarks = 0;  // Races run by this process.
  double tuning_seconds = 0;
};

// Thread-safe.
class Selector {
 public:
  // The one that kernpick's operators use.
  static Selector& Global();

  explicit Selector(const Capacity& capacity = {});
  ~Selector();

  // Fails if no candidate is legal and correct; the message says why for each.
  absl::StatusOr<std::shared_ptr<const Plan>> Select(const Problem& problem);
  // `why` may list only the candidates that were looked at.
  absl::StatusOr<std::shared_ptr<const Plan>> Select(const Problem& problem,
                                                     std::shared_ptr<const Explanation>& why);
  // Selects as Select would, but never takes a neighbour's choice.
  absl::StatusOr<Explanation> Explain(const Problem& problem);

  Stats stats();
  // Forgets choices and decisions, also for WriteLock.
  void Clear();
  // Forgets measurements too, stored ones included, so that this process races again.
  void ClearWithMeasurements();

  // Adds every choice so far to a lock file, which need not exist. With `nearest`, a problem that
  // the file lacks will take the entry of the nearest one in its family.
  absl::Status WriteLock(const std::string& path, bool nearest = false);

 private:
  friend class Exchange;
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace kernpick::algo_cache

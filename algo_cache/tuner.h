// Finds a problem's measured winner: from memory, from the store, or by racing.
#ifndef ALGO_CACHE_TUNER_H_
#define ALGO_CACHE_TUNER_H_

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "algo_cache/explanation.h"
#include "algo_cache/lru_cache.h"
#include "algo_cache/measurement.h"
#include "algo_cache/problem.h"
#include "algo_cache/store/archive.h"

namespace kernpick::algo_cache {

struct Verdict {
  const Candidate* winner = nullptr;  // Null if no candidate is known to pass.
  ChoiceSource source = ChoiceSource::kBenchmark;
  Measurements measurements;
};

class Tuner {
 public:
  explicit Tuner(size_t most_problems) : known_(most_problems) {}

  // The winner points into `legal`. With `pinned`, the first winner that any process published for
  // this strategy is kept.
  Verdict Tune(const Problem& problem, std::span<const Candidate> legal, bool pinned);

  // The list that was stored for a problem with a ListingKey.
  std::optional<std::vector<Candidate>> RecallCandidates(const Problem& problem);
  void StoreCandidates(const Problem& problem, std::vector<Candidate> candidates);

  void ForgetDecisions();
  // Also disregards what the store holds by now, so that every problem is raced again.
  void ForgetMeasurements();

  int64_t races() const { return races_; }
  double seconds_racing() const { return seconds_racing_; }

 private:
  struct Known {
    Measurements measurements;
    ChoiceSource source = ChoiceSource::kStore;
    std::string stored_in;  // The value of `cache` when they were last read or written.
  };
  struct Decision {
    std::string algorithm;
    ChoiceSource source;
    std::string stored_in;
  };

  Known Recall(const store::RecordKey& key, std::span<const Candidate> legal);
  Verdict Measure(const Problem& problem, const store::RecordKey& key,
                  std::span<const Candidate> legal);
  Verdict Decide(const Problem& problem, const store::RecordKey& key,
                 std::span<const Candidate> legal);

  // One race at a time, as two would disturb each other's clocks. It is recursive because a
  // candidate may be built from other tuned operators.
  std::recursive_mutex mutex_;
  LruCache<Known> known_;
  std::map<std::string, Decision> decisions_;
  store::Archive archive_;
  int64_t forgotten_until_us_ = 0;
  std::atomic<int64_t> races_ = 0;
  std::atomic<double> seconds_racing_ = 0;
};

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_TUNER_H_

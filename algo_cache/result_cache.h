// The measurements, decisions and lists that this process knows, in front of the store.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/explanation.h"
#include "algo_cache/lru_cache.h"
#include "algo_cache/measurement.h"
#include "algo_cache/store/record_store.h"

namespace kernpick::algo_cache {

struct CachedTimes {
  Measurements measurements;
  ChoiceSource source = ChoiceSource::kStore;
};

// Whether what timed out at this limit deserves another try, which only the worker can risk.
bool IsOutgrown(double timeout);

struct PinnedChoice {
  const Candidate* winner = nullptr;
  ChoiceSource source = ChoiceSource::kStore;
};

// Thread-safe. A `key` has no strategy, and a winner points into `legal`.
class ResultCache {
 public:
  ResultCache(size_t most_measured, size_t most_decided)
      : measured_(most_measured), most_decided_(most_decided) {}

  // It asks the store only if what it holds is not enough to choose among `legal`.
  CachedTimes Recall(const store::RecordKey& key, std::span<const Candidate> legal);
  // Returns them with what other processes have stored meanwhile.
  Measurements Keep(const store::RecordKey& key, const Measurements& measurements);

  // These two are for the strategy in force. The second gives the decision that stands, which may
  // be an earlier one of another thread or process.
  PinnedChoice RecallDecision(const store::RecordKey& key, std::span<const Candidate> legal);
  PinnedChoice Decide(const store::RecordKey& key, std::span<const Candidate> legal,
                      PinnedChoice proposed);
  // Decisions are never dropped, so past their limit no more are made.
  bool HasRoomToDecide(const store::RecordKey& key);

  std::optional<std::vector<Candidate>> RecallCandidates(const store::RecordKey& listing);
  void KeepCandidates(const store::RecordKey& listing, std::vector<Candidate> candidates);

  bool HasMeasurements(const store::RecordKey& key);
  // A problem's measurements, and its decision under the strategy in force, by record name.
  std::map<std::string, std::string> Export(const store::RecordKey& key);
  // One of those replaces what is held. The store gets it when it is next used, if it has none.
  void Adopt(std::string_view name, std::string_view bytes);

  void ForgetDecisions();
  // Also disregards what the store holds by now, so that every problem is raced again.
  void ForgetMeasurements();

 private:
  // `stored_in` is the write target that has had it.
  struct Measured {
    CachedTimes known;
    std::string_view stored_in;
  };
  struct Decision {
    std::string algorithm;
    ChoiceSource source;
    std::string_view stored_in;
  };

  // These need the mutex.
  std::optional<Measurements> ReadStored(const store::RecordKey& key,
                                         std::span<const Candidate> legal);
  bool IsStored(const store::RecordKey& key);
  PinnedChoice Pinned(const store::RecordKey& key, std::span<const Candidate> legal);
  PinnedChoice Pin(const store::RecordKey& key, PinnedChoice decided);

  std::mutex mutex_;
  LruCache<Measured> measured_;
  std::map<std::string, Decision> decisions_;
  size_t most_decided_;
  store::RecordStore store_;
  int64_t forgotten_until_us_ = 0;
};

}  // namespace kernpick::algo_cache

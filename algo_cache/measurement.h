// What is known about one candidate from racing it.
#ifndef ALGO_CACHE_MEASUREMENT_H_
#define ALGO_CACHE_MEASUREMENT_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/candidate.h"

namespace kernpick::algo_cache {

enum class TrialStatus {
  kOk,
  kPruned,       // Correct, and dropped early as a clear loser.
  kUntried,      // Never stored, so it may be tried later.
  kWrong,        // Failed the check.
  kUnsupported,  // Could not be prepared or run.
  kExcluded,     // Illegal under the strategy; never stored.
};

inline constexpr std::array<std::string_view, 6> kTrialStatusNames = {
    "ok", "pruned", "untried", "wrong", "unsupported", "excluded"};

inline std::string_view TrialStatusName(TrialStatus status) {
  return kTrialStatusNames.at(static_cast<size_t>(status));
}

struct Measurement {
  std::string name;
  std::string recipe;
  TrialStatus status = TrialStatus::kUntried;
  double seconds = 0;
  // Times compare only within a scale: the machine's speed drifts between races.
  int scale = 0;
  std::string reason;

  bool timed() const { return status == TrialStatus::kOk || status == TrialStatus::kPruned; }
};
using Measurements = std::vector<Measurement>;

// Null unless this very recipe has been measured.
inline const Measurement* FindMeasurement(const Measurements& known, const Candidate& candidate) {
  for (const Measurement& measurement : known) {
    if (measurement.name == candidate.name && measurement.recipe == candidate.recipe) {
      return &measurement;
    }
  }
  return nullptr;
}

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_MEASUREMENT_H_

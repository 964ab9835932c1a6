// What is known about one candidate from racing it.
#pragma once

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
  kCrashed,      // Took the worker down.
  kTimeout,      // Was still running at benchmark_timeout.
  kUnsupported,  // Could not be prepared or run.
  kExcluded,     // Illegal under the strategy; never stored.
};

inline constexpr std::array<std::string_view, 8> kTrialStatusNames = {
    "ok", "pruned", "untried", "wrong", "crashed", "timeout", "unsupported", "excluded"};

inline std::string_view TrialStatusName(TrialStatus status) {
  return kTrialStatusNames.at(static_cast<size_t>(status));
}

// Whether it rules the candidate out.
constexpr bool IsFailure(TrialStatus status) {
  return status >= TrialStatus::kWrong && status <= TrialStatus::kUnsupported;
}

struct Measurement {
  std::string name;
  std::string recipe;
  TrialStatus status = TrialStatus::kUntried;
  double seconds = 0;  // For a timeout, the limit that it had.
  // Times compare only within a scale: the machine's speed drifts between races.
  int scale = 0;
  std::string reason;
  bool rough = false;      // Timed in a race that was cut short, so it will race again.
  bool disturbed = false;  // Timed in a race that other work held up; see CallsUntilRacedAgain.

  bool timed() const { return status == TrialStatus::kOk || status == TrialStatus::kPruned; }
  // Such a verdict outlives a race without the candidate, and another version's measurement.
  bool is_dangerous() const { return IsFailure(status) && status != TrialStatus::kUnsupported; }
  bool has_same_subject(const Measurement& other) const {
    return name == other.name && recipe == other.recipe;
  }
  // A recipe is a version, and after ", " any settings. Those of one version may all be in use.
  bool is_another_version_of(const Measurement& other) const;
  bool operator==(const Measurement&) const = default;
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

// One that no measurement has.
int NextScale(const Measurements& known);

// Adds what another process knows better or alone. Its times stay on scales of their own.
Measurements Unite(Measurements mine, const Measurements& theirs);

}  // namespace kernpick::algo_cache

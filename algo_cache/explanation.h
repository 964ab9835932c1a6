// Why a problem got its algorithm.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/measurement.h"

namespace kernpick::algo_cache {

enum class ChoiceSource {
  kHeuristic,
  kBenchmark,  // Raced by this process.
  kStore,      // Raced by another.
  kLock,
  kNeighbour,  // Raced for another problem of its family.
};
std::string_view ChoiceSourceName(ChoiceSource source);

struct Trial {
  std::string algorithm;
  std::optional<double> seconds;
  int64_t workspace_bytes = 0;
  bool deterministic = true;
  TrialStatus status = TrialStatus::kUntried;
  std::string reason;
};

struct Explanation {
  std::string problem;
  std::string environment;
  std::string algorithm;
  ChoiceSource source = ChoiceSource::kHeuristic;
  std::vector<Trial> trials;  // Every candidate, in the heuristic's order.

  std::string ToTable() const;
};

}  // namespace kernpick::algo_cache

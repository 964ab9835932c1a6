// The strategy: a filter over candidates, and whether to measure those that pass it.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/candidate.h"
#include "config/options.h"

namespace kernpick::algo_cache {

struct Strategy {
  bool benchmark = false;
  bool deterministic = false;
  config::ComputeMode compute_mode = config::ComputeMode::kDefault;
  config::Precision precision = config::Precision::kHighest;
  int64_t workspace_limit = std::numeric_limits<int64_t>::max();
  std::vector<std::string> denied;

  // From the options in force on this thread.
  static Strategy Current(config::Precision precision);

  // Empty if the candidate is legal. `names` are those of all the problem's candidates.
  std::string WhyExcluded(const Candidate& candidate,
                          std::span<const std::string_view> names = {}) const;
};

}  // namespace kernpick::algo_cache

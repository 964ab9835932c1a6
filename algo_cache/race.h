// Measuring: checks each entrant, then times them in interleaved rounds.
#pragma once

#include <span>

#include "absl/functional/function_ref.h"
#include "algo_cache/candidate.h"
#include "algo_cache/measurement.h"
#include "algo_cache/runner.h"

namespace kernpick::algo_cache {

struct RaceResult {
  Measurements measurements;  // In the entrants' order, without those that it never reached.
  absl::Status cut_short;
};

// The runner owns the clock. `may_go_on` is asked before every run; Cancelled ends the race.
RaceResult Race(Runner& runner, std::span<const Candidate> entrants,
                absl::FunctionRef<absl::Status()> may_go_on);

}  // namespace kernpick::algo_cache

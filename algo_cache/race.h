// Measuring: checks each entrant, then times them in interleaved rounds.
#ifndef ALGO_CACHE_RACE_H_
#define ALGO_CACHE_RACE_H_

#include <span>

#include "algo_cache/candidate.h"
#include "algo_cache/measurement.h"
#include "algo_cache/problem.h"

namespace kernpick::algo_cache {

// One measurement per entrant, in their order. The testbed owns the clock.
Measurements Race(const Problem& problem, Testbed& testbed, std::span<const Candidate> entrants);

// One checked run. DataLoss if the plan is wrong.
absl::Status CheckPlan(const Problem& problem, Testbed& testbed, const Candidate& candidate,
                       const Plan& plan);

// The status of a candidate that failed to be prepared, run or checked.
TrialStatus StatusOfFailure(const absl::Status& failure);

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_RACE_H_

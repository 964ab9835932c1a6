// Choosing, as pure functions: no clock, device or file. `legal` is in the heuristic's order.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "algo_cache/candidate.h"
#include "algo_cache/measurement.h"

namespace kernpick::algo_cache {

// Within this of the fastest time, the heuristic's order decides.
inline constexpr double kNearTie = 1.02;

// Who must race before there is a Winner: the newcomers, those with rough times, and the incumbent
// of each scale. Empty once `known` is enough.
std::vector<Candidate> NextEntrants(std::span<const Candidate> legal, const Measurements& known);

// Adds one race. Its incumbents keep their times and tie their scales to the newcomers', so no
// earlier comparison changes.
Measurements Merge(Measurements known, const Measurements& race);

// The fastest candidate that passed the check. If races are still to be run, only those count that
// compare with the heuristic's first, and without a time for that one it is null.
const Candidate* Winner(std::span<const Candidate> legal, const Measurements& known);

// By this call, a problem whose best kernel takes `fastest` seconds has used enough time for a
// race. `like` are the times of a problem that takes `growth` times less.
int64_t CallsWorthARace(const Measurements& like, double growth, double fastest);
// The same for a problem whose own race was disturbed. 0 if it was not.
int64_t CallsUntilRacedAgain(const Measurements& known);

}  // namespace kernpick::algo_cache

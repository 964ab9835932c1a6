#include "algo_cache/choose.h"

#include <algorithm>
#include <limits>
#include <map>

namespace kernpick::algo_cache {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double BestWorkingEstimate(std::span<const Candidate> legal, const Measurements& known) {
  double best = kInfinity;
  for (const Candidate& candidate : legal) {
    const Measurement* measurement = FindMeasurement(known, candidate);
    if (candidate.estimated_seconds > 0 && (measurement == nullptr || measurement->timed())) {
      best = std::min(best, candidate.estimated_seconds);
    }
  }
  return best;
}

void Rescale(Measurements& measurements, int from, int to, double factor) {
  for (Measurement& measurement : measurements) {
    if (measurement.scale != from) continue;
    measurement.scale = to;
    measurement.seconds *= factor;
  }
}

}  // namespace

std::vector<Candidate> NextEntrants(std::span<const Candidate> legal, const Measurements& known) {
  std::map<int, const Measurement*> incumbents;
  for (const Candidate& candidate : legal) {
    const Measurement* measurement = FindMeasurement(known, candidate);
    if (measurement == nullptr || !measurement->timed()) continue;
    const Measurement*& incumbent = incumbents[measurement->scale];
    if (incumbent == nullptr || measurement->seconds < incumbent->seconds) incumbent = measurement;
  }

  const double worth_racing = kHopeless * BestWorkingEstimate(legal, known);
  std::vector<Candidate> entrants;
  bool has_newcomer = false;
  for (const Candidate& candidate : legal) {
    const Measurement* measurement = FindMeasurement(known, candidate);
    if (measurement == nullptr && candidate.estimated_seconds <= worth_racing) {
      has_newcomer = true;
      entrants.push_back(candidate);
    } else if (measurement != nullptr && measurement->timed() &&
               incumbents[measurement->scale] == measurement) {
      entrants.push_back(candidate);
    }
  }
  if (!has_newcomer && incumbents.size() <= 1) entrants.clear();
  return entrants;
}

Measurements Merge(Measurements known, const Measurements& race) {
  int scale = 0;
  for (const Measurement& old : known) scale = std::max(scale, old.scale + 1);
  // From this race's seconds to those of its first incumbent's scale; 0 until there is one.
  double to_known = 0;
  Measurements added;
  for (const Measurement& result : race) {
    const auto old = std::ranges::find(known, result.name, &Measurement::name);
    if (old == known.end() || old->recipe != result.recipe || !old->timed() || !result.timed()) {
      if (old != known.end()) known.erase(old);
      added.push_back(result);
    } else if (to_known == 0) {
      scale = old->scale;
      to_known = old->seconds / result.seconds;
    } else {
      Rescale(known, old->scale, scale, to_known * result.seconds / old->seconds);
    }
  }
  for (Measurement& result : added) {
    result.scale = scale;
    if (to_known != 0) result.seconds *= to_known;
    known.push_back(std::move(result));
  }
  return known;
}

const Candidate* Choose(std::span<const Candidate> legal, const Measurements& known) {
  const auto seconds = [&](const Candidate& candidate) {
    const Measurement* measurement = FindMeasurement(known, candidate);
    return measurement != nullptr && measurement->timed() ? measurement->seconds : kInfinity;
  };
  double fastest = kInfinity;
  for (const Candidate& candidate : legal) fastest = std::min(fastest, seconds(candidate));
  if (fastest == kInfinity) return nullptr;
  return &*std::ranges::find_if(
      legal, [&](const Candidate& candidate) { return seconds(candidate) <= fastest * kNearTie; });
}

}  // namespace kernpick::algo_cache

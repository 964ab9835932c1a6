#include "algo_cache/ranking.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace kernpick::algo_cache {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// A long run is dear to race, and its estimate is the better for it.
bool IsHopeless(double estimate, double best_estimate) {
  constexpr double kLongRun = 5e-3;
  return estimate > std::min(8 * best_estimate, 3 * best_estimate + kLongRun);
}

struct Contender {
  const Candidate* candidate;
  const Measurement* measurement;  // Null for a newcomer, else timed.
};

// Those that have not failed, and are neither hopeless nor far down in their family. These stay out
// even if another strategy has had them measured, so that their times never call for a race here.
std::vector<Contender> Contenders(std::span<const Candidate> legal, const Measurements& known) {
  std::vector<Contender> contenders;
  std::map<std::string_view, int> family_sizes;
  double best_estimate = kInfinity;
  for (const Candidate& candidate : legal) {
    const Measurement* measurement = FindMeasurement(known, candidate);
    if (measurement != nullptr && !measurement->timed()) continue;
    const int most = candidate.most_raced_in_family;
    if (most > 0 && ++family_sizes[candidate.family] > most) continue;
    contenders.push_back({&candidate, measurement});
    if (candidate.estimated_seconds > 0) {
      best_estimate = std::min(best_estimate, candidate.estimated_seconds);
    }
  }
  std::erase_if(contenders, [&](const Contender& contender) {
    return IsHopeless(contender.candidate->estimated_seconds, best_estimate);
  });
  return contenders;
}

void Rescale(Measurements& measurements, int from, int to, double factor) {
  for (Measurement& measurement : measurements) {
    if (measurement.scale != from) continue;
    measurement.scale = to;
    if (measurement.timed()) measurement.seconds *= factor;
  }
}

}  // namespace

std::vector<Candidate> NextEntrants(std::span<const Candidate> legal, const Measurements& known) {
  std::vector<Contender> contenders = Contenders(legal, known);
  for (Contender& contender : contenders) {
    if (contender.measurement != nullptr && contender.measurement->rough)
      contender.measurement = nullptr;
  }
  std::map<int, const Measurement*> incumbents;
  for (const auto [candidate, measurement] : contenders) {
    if (measurement == nullptr) continue;
    const Measurement*& incumbent = incumbents[measurement->scale];
    if (incumbent == nullptr || measurement->seconds < incumbent->seconds) incumbent = measurement;
  }
  std::vector<Candidate> entrants;
  for (const auto [candidate, measurement] : contenders) {
    if (measurement == nullptr || incumbents[measurement->scale] == measurement) {
      entrants.push_back(*candidate);
    }
  }
  const bool only_the_incumbent = entrants.size() == 1 && incumbents.size() == 1;
  if (only_the_incumbent) entrants.clear();
  return entrants;
}

Measurements Merge(Measurements known, const Measurements& race) {
  int scale = NextScale(known);
  // From this race's seconds to those of its first incumbent's scale; 0 until there is one.
  double to_known = 0;
  Measurements added;
  for (const Measurement& result : race) {
    std::erase_if(known, [&](const Measurement& one) {
      return one.is_another_version_of(result) && !one.is_dangerous();
    });
    const auto old = std::ranges::find_if(
        known, [&](const Measurement& one) { return one.has_same_subject(result); });
    if (old == known.end() || !old->timed() || old->rough || !result.timed()) {
      if (old != known.end()) known.erase(old);
      added.push_back(result);
    } else if (to_known == 0) {
      scale = old->scale;
      to_known = old->seconds / result.seconds;
    } else if (!result.rough) {
      Rescale(known, old->scale, scale, to_known * result.seconds / old->seconds);
    }
  }
  for (Measurement& result : added) {
    result.scale = scale;
    if (to_known != 0 && result.timed()) result.seconds *= to_known;
    known.push_back(std::move(result));
  }
  return known;
}

const Candidate* Winner(std::span<const Candidate> legal, const Measurements& known) {
  std::vector<Contender> timed = Contenders(legal, known);
  if (timed.empty() || timed[0].measurement == nullptr) return nullptr;
  std::erase_if(timed, [scale = timed[0].measurement->scale](const Contender& contender) {
    return contender.measurement == nullptr || contender.measurement->scale != scale;
  });
  double fastest = kInfinity;
  for (const Contender& contender : timed)
    fastest = std::min(fastest, contender.measurement->seconds);
  for (const auto [candidate, measurement] : timed) {
    if (measurement->seconds <= fastest * kNearTie) return candidate;
  }
  return nullptr;
}

int64_t CallsWorthARace(const Measurements& like, double growth, double fastest) {
  // A race takes about this much of each entrant.
  constexpr double kRunsPerEntrant = 8;
  constexpr double kSecondsPerEntrant = 2e-3;
  // It seldom gains more than this share over a fair guess, so it may cost no more.
  constexpr double kShareForRaces = 0.05;
  double race = 0;
  for (const Measurement& measured : like) {
    if (measured.timed()) race += kSecondsPerEntrant + kRunsPerEntrant * measured.seconds * growth;
  }
  return std::llround(std::min(race / kShareForRaces / fastest, 1e15));
}

int64_t CallsUntilRacedAgain(const Measurements& known) {
  double fastest = kInfinity;
  for (const Measurement& measured : known) {
    if (measured.disturbed) fastest = std::min(fastest, measured.seconds);
  }
  return CallsWorthARace(known, 1, fastest);
}

}  // namespace kernpick::algo_cache

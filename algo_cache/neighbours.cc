#include "algo_cache/neighbours.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algo_cache/ranking.h"
#include "config/registry.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

constexpr size_t kMostMembers = 16;

std::string FamilyKey(const std::string& environment, const Family& family) {
  return fmt::format("{}\n{}\n{}", environment, config::DescribeStrategy(), family.name);
}

// 0 if none has an estimate. It leaves out what a short list of candidates would.
double BestEstimate(std::span<const Candidate> candidates) {
  double best = 0;
  for (const Candidate& candidate : candidates) {
    const double seconds = candidate.estimated_seconds;
    if (seconds > 0 && candidate.set_up_seconds == 0 && (best == 0 || seconds < best))
      best = seconds;
  }
  return best;
}

// How many times longer than its neighbour a problem takes.
double Growth(const Neighbour& neighbour, std::span<const int64_t> sizes,
              std::span<const Candidate> legal) {
  const double here = BestEstimate(legal);
  const double there = BestEstimate(neighbour.legal);
  if (here > 0 && there > 0) return here / there;
  double growth = 1;
  for (size_t i = 0; i < sizes.size(); ++i)
    growth *= static_cast<double>(sizes[i]) / static_cast<double>(neighbour.sizes[i]);
  return growth;
}

// How far the estimates were out, for the one that they favoured. 0 if it has no time.
double EstimatesError(const Neighbour& neighbour) {
  for (const Candidate& candidate : neighbour.legal) {
    const Measurement* const measured = FindMeasurement(neighbour.measurements, candidate);
    if (candidate.estimated_seconds > 0 && measured != nullptr && measured->timed())
      return measured->seconds / candidate.estimated_seconds;
  }
  return 0;
}

}  // namespace

double Distance(std::span<const int64_t> sizes, std::span<const int64_t> others) {
  double distance = 0;
  for (size_t i = 0; i < sizes.size(); ++i)
    distance += std::abs(std::log2(static_cast<double>(sizes[i]) / static_cast<double>(others[i])));
  return distance;
}

Forecast ForecastFrom(const Neighbour& neighbour, std::span<const int64_t> sizes,
                      std::span<const Candidate> legal) {
  const double growth = Growth(neighbour, sizes, legal);
  const double error = EstimatesError(neighbour);
  std::vector<std::pair<double, const Candidate*>> times;
  for (const Candidate& candidate : legal) {
    const Measurement* const measured = FindMeasurement(neighbour.measurements, candidate);
    // Nothing but a race tells what a user's kernel, or a framework's, is worth.
    if (measured == nullptr && candidate.custom) return {};
    if (measured != nullptr && !measured->timed()) continue;
    const auto there = std::ranges::find(neighbour.legal, candidate.name, &Candidate::name);
    double seconds = candidate.estimated_seconds * error;
    if (measured != nullptr) {
      const bool has_estimates = there != neighbour.legal.end() && there->estimated_seconds > 0 &&
                                 candidate.estimated_seconds > 0;
      seconds = measured->seconds *
                (has_estimates ? candidate.estimated_seconds / there->estimated_seconds : growth);
    }
    if (seconds > 0) times.emplace_back(seconds + candidate.set_up_seconds, &candidate);
  }
  if (times.empty()) return {};

  // As after a race, the heuristic's order decides a near tie.
  const double fastest = std::ranges::min(times).first;
  std::ranges::stable_sort(
      times, {}, [&](const auto& time) { return std::max(time.first, fastest * kNearTie); });
  Forecast forecast;
  for (const auto& [seconds, candidate] : times) forecast.ranked.push_back(candidate);
  forecast.calls_worth_a_race = CallsWorthARace(neighbour.measurements, growth, fastest);
  return forecast;
}

void Neighbours::Add(const std::string& environment, const Family& family,
                     std::span<const Candidate> legal, const Measurements& measurements) {
  auto added = std::make_shared<const Neighbour>(
      Neighbour{family.sizes, {legal.begin(), legal.end()}, measurements});
  const std::string key = FamilyKey(environment, family);
  const std::scoped_lock lock(mutex_);
  Members* members = families_.Find(key);
  if (members == nullptr) members = &families_.Put(key, {});
  std::erase_if(*members, [&](const auto& member) { return member->sizes == family.sizes; });
  if (members->size() == kMostMembers) members->erase(members->begin());
  members->push_back(std::move(added));
}

std::shared_ptr<const Neighbour> Neighbours::Nearest(const std::string& environment,
                                                     const Family& family) {
  const std::string key = FamilyKey(environment, family);
  const std::scoped_lock lock(mutex_);
  const Members* const members = families_.Find(key);
  if (members == nullptr) return nullptr;
  return std::ranges::min(
      *members, {}, [&](const auto& member) { return Distance(member->sizes, family.sizes); });
}

void Neighbours::Clear() {
  const std::scoped_lock lock(mutex_);
  families_.Clear();
}

}  // namespace kernpick::algo_cache

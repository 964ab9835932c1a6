#include "algo_cache/tuner.h"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include "absl/time/clock.h"
#include "algo_cache/choose.h"
#include "algo_cache/race.h"
#include "config/options.h"
#include "config/registry.h"

namespace kernpick::algo_cache {
namespace {

int64_t NowInMicroseconds() { return absl::ToUnixMicros(absl::Now()); }

const Candidate* FindByName(std::span<const Candidate> candidates, std::string_view name) {
  const auto found = std::ranges::find(candidates, name, &Candidate::name);
  return found != candidates.end() ? &*found : nullptr;
}

// Races until `known` is enough to choose from. Without a testbed, every entrant stays untried.
Measurements RaceAll(const Problem& problem, std::span<const Candidate> legal, Measurements known) {
  const absl::StatusOr<std::unique_ptr<Testbed>> testbed = problem.MakeTestbed();
  for (auto entrants = NextEntrants(legal, known); !entrants.empty();
       entrants = NextEntrants(legal, known)) {
    Measurements results;
    if (testbed.ok()) {
      results = Race(problem, **testbed, entrants);
    } else {
      for (const Candidate& entrant : entrants) {
        results.push_back({.name = entrant.name,
                           .recipe = entrant.recipe,
                           .reason = std::string(testbed.status().message())});
      }
    }
    known = Merge(std::move(known), results);
  }
  return known;
}

store::RecordKey ListingKeyOf(const Problem& problem) {
  return {problem.Environment(), problem.Describe(), problem.ListingKey()};
}

bool IsUntried(const Measurement& measurement) {
  return measurement.status == TrialStatus::kUntried;
}

}  // namespace

Verdict Tuner::Tune(const Problem& problem, std::span<const Candidate> legal, bool pinned) {
  const store::RecordKey key = {.environment = problem.Environment(),
                                .problem = problem.Describe()};
  const std::scoped_lock lock(mutex_);
  return pinned ? Decide(problem, key, legal) : Measure(problem, key, legal);
}

std::optional<std::vector<Candidate>> Tuner::RecallCandidates(const Problem& problem) {
  if (problem.ListingKey().empty()) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  std::optional<store::CandidateRecord> record = archive_.ReadCandidates(ListingKeyOf(problem));
  if (!record || record->created_us < forgotten_until_us_) return std::nullopt;
  return std::move(record->candidates);
}

void Tuner::StoreCandidates(const Problem& problem, std::vector<Candidate> candidates) {
  if (problem.ListingKey().empty()) return;
  const std::scoped_lock lock(mutex_);
  archive_.WriteCandidates(ListingKeyOf(problem), {NowInMicroseconds(), std::move(candidates)});
}

Tuner::Known Tuner::Recall(const store::RecordKey& key, std::span<const Candidate> legal) {
  const Known* held = known_.Find(key.Text());
  if (held != nullptr && NextEntrants(legal, held->measurements).empty()) return *held;
  // Another process may have measured what this one lacks. But what is held here has already
  // decided choices, so a record replaces it only if it extends it.
  std::optional<store::MeasurementRecord> record = archive_.ReadMeasurements(key);
  const auto is_in_record = [&](const Measurement& mine) {
    return std::ranges::any_of(record->measurements, [&](const Measurement& theirs) {
      return theirs.name == mine.name && theirs.seconds == mine.seconds;
    });
  };
  if (record && record->created_us >= forgotten_until_us_ &&
      (held == nullptr || std::ranges::all_of(held->measurements, is_in_record))) {
    return known_.Put(
        key.Text(), {std::move(record->measurements), ChoiceSource::kStore, config::kCache.Get()});
  }
  return held != nullptr ? *held : Known();
}

Verdict Tuner::Measure(const Problem& problem, const store::RecordKey& key,
                       std::span<const Candidate> legal) {
  Known known = Recall(key, legal);
  Verdict verdict = {.measurements = known.measurements};
  const bool must_race = !NextEntrants(legal, known.measurements).empty();
  if (must_race && !problem.may_measure()) return verdict;
  if (must_race) {
    const auto start = std::chrono::steady_clock::now();
    verdict.measurements = RaceAll(problem, legal, known.measurements);
    seconds_racing_ += config::Duration(std::chrono::steady_clock::now() - start).count();
    ++races_;
    known = {.measurements = verdict.measurements, .source = ChoiceSource::kBenchmark};
    std::erase_if(known.measurements, IsUntried);
  }
  if (known.stored_in != config::kCache.Get() && !known.measurements.empty()) {
    // Without a race, the `cache` option has moved: fill a gap in the new store, and no more.
    if (must_race || !archive_.ReadMeasurements(key)) {
      archive_.WriteMeasurements(key, {NowInMicroseconds(), known.measurements});
    }
    known.stored_in = config::kCache.Get();
    known_.Put(key.Text(), known);
  }
  verdict.winner = Choose(legal, verdict.measurements);
  verdict.source = known.source;
  return verdict;
}

Verdict Tuner::Decide(const Problem& problem, const store::RecordKey& key,
                      std::span<const Candidate> legal) {
  store::RecordKey decision_key = key;
  decision_key.strategy = config::DescribeStrategy();
  const auto pin = [&](const Candidate* winner, ChoiceSource source, Measurements measurements) {
    decisions_[decision_key.Text()] = {winner->name, source, config::kCache.Get()};
    return Verdict{winner, source, std::move(measurements)};
  };

  Decision decision = {"", ChoiceSource::kStore};
  if (const auto held = decisions_.find(decision_key.Text()); held != decisions_.end()) {
    decision = held->second;
    if (decision.stored_in != config::kCache.Get()) {
      archive_.PublishDecision(decision_key, decision.algorithm);
    }
  } else {
    decision.algorithm = archive_.ReadDecision(decision_key).value_or("");
  }
  if (const Candidate* decided = FindByName(legal, decision.algorithm)) {
    return pin(decided, decision.source, Recall(key, legal).measurements);
  }

  Verdict verdict = Measure(problem, key, legal);
  if (verdict.winner == nullptr && !problem.may_measure()) {
    // This call's bits must be those of every later one, so a guess is what gets decided.
    const auto may_work = [&](const Candidate& candidate) {
      const Measurement* measurement = FindMeasurement(verdict.measurements, candidate);
      return (measurement == nullptr || measurement->timed()) && problem.Prepare(candidate).ok();
    };
    const auto guess = std::ranges::find_if(legal, may_work);
    if (guess != legal.end()) verdict.winner = &*guess;
    verdict.source = ChoiceSource::kHeuristic;
  }
  if (verdict.winner == nullptr) return verdict;
  const Candidate* first =
      FindByName(legal, archive_.PublishDecision(decision_key, verdict.winner->name));
  if (first != nullptr && first != verdict.winner) {
    return pin(first, ChoiceSource::kStore, std::move(verdict.measurements));
  }
  return pin(verdict.winner, verdict.source, std::move(verdict.measurements));
}

void Tuner::ForgetDecisions() {
  const std::scoped_lock lock(mutex_);
  decisions_.clear();
}

void Tuner::ForgetMeasurements() {
  const std::scoped_lock lock(mutex_);
  known_.Clear();
  forgotten_until_us_ = NowInMicroseconds() + 1;
}

}  // namespace kernpick::algo_cache

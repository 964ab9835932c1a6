#include "algo_cache/tuner.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "algo_cache/interruption.h"
#include "algo_cache/race.h"
#include "algo_cache/ranking.h"
#include "algo_cache/worker/worker_runner.h"
#include "config/errors.h"
#include "config/options.h"

namespace kernpick::algo_cache {
namespace {

using Clock = std::chrono::steady_clock;

// How long to wait for another thread's race that makes no progress. Giving up on a decision pins
// the heuristic's choice for good, so that is put off for longer.
constexpr config::Duration kPatience(5);
constexpr config::Duration kPatienceToDecide(60);

store::RecordKey KeyOf(const Problem& problem) {
  return {problem.Environment(), problem.Describe()};
}

bool IsEnough(std::span<const Candidate> legal, const CachedTimes& known) {
  return NextEntrants(legal, known.measurements).empty();
}

// A decision lasts for good, so it takes no other process's disturbed times.
bool IsDueAgain(const CachedTimes& known, int64_t calls) {
  const int64_t due = CallsUntilRacedAgain(known.measurements);
  const bool decides = config::kDeterministicKernel.Get() && known.source == ChoiceSource::kStore;
  return due != 0 && (calls >= due || decides);
}

TuneResult VerdictOf(std::span<const Candidate> legal, CachedTimes known, Delay delay) {
  const Candidate* const winner = Winner(legal, known.measurements);
  const bool is_complete = delay == Delay::kNone;
  const int64_t again = is_complete ? CallsUntilRacedAgain(known.measurements) : 0;
  return {winner, known.source, std::move(known.measurements), delay, is_complete, again};
}

// The first that may work; failing that, the first of our own that was only too slow.
const Candidate* Guess(const Problem& problem, std::span<const Candidate> legal,
                       const Measurements& known) {
  for (const bool last_resort : {false, true}) {
    for (const Candidate& candidate : legal) {
      const Measurement* measurement = FindMeasurement(known, candidate);
      const TrialStatus status =
          measurement != nullptr ? measurement->status : TrialStatus::kUntried;
      if (last_resort ? status != TrialStatus::kTimeout || candidate.custom : IsFailure(status))
        continue;
      const absl::Status prepared = problem.Prepare(candidate).status();
      if (prepared.ok() || absl::IsResourceExhausted(prepared)) return &candidate;
    }
  }
  return nullptr;
}

}  // namespace

bool Tuner::IsOver(Delay delay, int64_t calls) const {
  switch (delay) {
    case Delay::kNone: return false;
    case Delay::kTooFewCalls: return calls >= config::kTuneAfter.Get();
    case Delay::kNoBudget: return seconds_racing_ < config::kTuningBudget.Get().count();
    case Delay::kNoWorker: return !worker::IsWanted();
    case Delay::kBusy:
    case Delay::kMayNotMeasure: return true;
  }
  return false;
}

absl::StatusOr<TuneResult> Tuner::Measure(const Problem& problem, std::span<const Candidate> legal,
                                          int64_t calls) {
  KP_ASSIGN_OR_RETURN(TuneResult result, Measure(problem, legal, calls, kPatience));
  // A machine that stays busy is tried ever less often.
  if (result.race_again_at != 0) result.race_again_at = std::max(result.race_again_at, 2 * calls);
  return result;
}

absl::StatusOr<TuneResult> Tuner::Measure(const Problem& problem, std::span<const Candidate> legal,
                                          int64_t calls, config::Duration patience) {
  CachedTimes known = results_.Recall(KeyOf(problem), legal);
  const auto settle = [&](Delay delay) { return VerdictOf(legal, std::move(known), delay); };
  if (IsEnough(legal, known) && !IsDueAgain(known, calls)) return settle(Delay::kNone);
  if (!problem.may_measure()) return settle(Delay::kMayNotMeasure);
  for (const Delay delay : {Delay::kTooFewCalls, Delay::kNoBudget}) {
    if (!IsOver(delay, calls)) return settle(delay);
  }
  KP_ASSIGN_OR_RETURN(const bool has_lock, tuning_lock_.Take(patience));
  if (!has_lock) return settle(Delay::kBusy);
  const absl::Cleanup unlock = [&] { tuning_lock_.Give(); };
  // The thread before may have run this very race, or spent the budget.
  const CachedTimes before = std::exchange(known, results_.Recall(KeyOf(problem), legal));
  const bool is_due = IsDueAgain(known, calls) && known.measurements == before.measurements;
  if (IsEnough(legal, known) && !is_due) return settle(Delay::kNone);
  if (!IsOver(Delay::kNoBudget, calls)) return settle(Delay::kNoBudget);
  std::erase_if(known.measurements, std::mem_fn(&Measurement::disturbed));
  return RaceAll(problem, legal, std::move(known.measurements));
}

absl::StatusOr<TuneResult> Tuner::RaceAll(const Problem& problem, std::span<const Candidate> legal,
                                          Measurements known) {
  const Clock::time_point start = Clock::now();
  const config::Duration allowed = config::kTuningBudget.Get() - config::Duration(seconds_racing_);
  Delay delay = Delay::kNone;
  const auto may_go_on = [&] {
    tuning_lock_.NoteProgress();
    if (Clock::now() - start < allowed) return CheckInterruption();
    delay = Delay::kNoBudget;
    return absl::CancelledError();
  };
  std::unique_ptr<Runner> runner =
      worker::IsWanted() ? worker::MakeRunner(problem) : std::make_unique<LocalRunner>(problem);
  absl::Status cut_short;
  bool has_measured = false;
  for (auto entrants = NextEntrants(legal, known); cut_short.ok() && !entrants.empty();
       entrants = NextEntrants(legal, known)) {
    const RaceResult result = Race(*runner, entrants, may_go_on);
    known = Merge(std::move(known), result.measurements);
    has_measured |= !result.measurements.empty();
    cut_short = result.cut_short;
  }
  runner.reset();
  if (worker::IsOutage(cut_short)) delay = Delay::kNoWorker;
  // A race inside a candidate's run counts as part of that run.
  if (!tuning_lock_.is_nested()) seconds_racing_ += config::Duration(Clock::now() - start).count();
  if (has_measured) {
    ++races_;
    known = results_.Keep(KeyOf(problem), known);
  }
  if (!cut_short.ok() && delay == Delay::kNone) return cut_short;
  return VerdictOf(legal, {std::move(known), ChoiceSource::kBenchmark}, delay);
}

absl::StatusOr<TuneResult> Tuner::Decide(const Problem& problem, std::span<const Candidate> legal) {
  const store::RecordKey key = KeyOf(problem);
  if (!results_.HasRoomToDecide(key)) return TuneResult();
  if (const PinnedChoice decided = results_.RecallDecision(key, legal); decided.winner != nullptr) {
    return TuneResult{decided.winner, decided.source, results_.Recall(key, legal).measurements};
  }
  KP_ASSIGN_OR_RETURN(TuneResult verdict,
                      Measure(problem, legal, config::kTuneAfter.Get(), kPatienceToDecide));
  if (verdict.winner == nullptr) {
    // This call's bits must be those of every later one, so a guess is what gets decided.
    verdict.winner = Guess(problem, legal, verdict.measurements);
    if (verdict.winner == nullptr) return verdict;
    verdict.source = ChoiceSource::kHeuristic;
  }
  const PinnedChoice decided = results_.Decide(key, legal, {verdict.winner, verdict.source});
  return TuneResult{decided.winner, decided.source, std::move(verdict.measurements), Delay::kNone,
                    verdict.is_complete};
}

}  // namespace kernpick::algo_cache

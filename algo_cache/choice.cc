#include "algo_cache/choice.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "algo_cache/errors.h"
#include "algo_cache/runner.h"
#include "algo_cache/strategy.h"
#include "config/errors.h"
#include "config/scope.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::algo_cache {
namespace {

using Candidates = std::vector<Candidate>;

std::string_view WhyNotRaced(const Candidate& candidate, Delay delay) {
  switch (delay) {
    case Delay::kTooFewCalls: return "tune_after is not reached";
    case Delay::kNoBudget: return "tuning_budget is spent";
    case Delay::kNoWorker: return "the worker is not available";
    case Delay::kBusy: return "another thread's race has stalled";
    case Delay::kMayNotMeasure: return "";
    case Delay::kNone: break;
  }
  return candidate.family.empty() ? "estimated to be far slower" : "ranked too low to race";
}

// A selection among one list of candidates.
class Attempt {
 public:
  Attempt(const Request& request, const Strategy& strategy, const Candidates& listed,
          const Candidates& custom)
      : request_(request), strategy_(strategy) {
    why().problem = request.problem.Describe();
    why().environment = request.problem.Environment();
    for (const Candidates* list : {&listed, &custom}) {
      for (const Candidate& candidate : *list) names_.emplace_back(candidate.name);
    }
    for (const Candidate& candidate : custom) {
      if (candidate.first_guess) Admit(candidate);
    }
    for (const Candidate& candidate : listed) Admit(candidate);
    for (const Candidate& candidate : custom) {
      if (candidate.first_guess) continue;
      if (FindTrial(candidate.name) == nullptr) {
        Admit(candidate);
      } else {
        config::Warn(fmt::format("the candidate {:?} is left out: a built-in one has its name",
                                 candidate.name));
      }
    }
  }

  // `on_tuned` is told what a whole race has shown, whenever it was run.
  using OnTuned = absl::FunctionRef<void(std::span<const Candidate>, const Measurements&)>;
  absl::StatusOr<Selection> Run(Tuner& tuner, OnTuned on_tuned) {
    while (strategy_.benchmark && !legal_.empty()) {
      KP_ASSIGN_OR_RETURN(const TuneResult verdict,
                          strategy_.deterministic
                              ? tuner.Decide(request_.problem, legal_)
                              : tuner.Measure(request_.problem, legal_, request_.calls));
      Report(verdict);
      if (verdict.winner == nullptr) break;
      if (verdict.is_complete) on_tuned(legal_, verdict.measurements);
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection, Try(*verdict.winner, verdict.source));
      if (selection) return *std::move(selection);
      // It was measured elsewhere, or earlier, and cannot be rebuilt now.
      lost_a_winner_ = true;
      legal_.erase(legal_.begin() + (verdict.winner - legal_.data()));
    }
    return Guess();
  }

  // The heuristic's choice.
  absl::StatusOr<Selection> Guess() {
    for (const Candidate& candidate : legal_) {
      if (IsFailure(FindTrial(candidate.name)->status)) continue;
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                          Try(candidate, ChoiceSource::kHeuristic));
      if (selection) return *std::move(selection);
    }
    return LastResort();
  }

  // Nothing if the problem should be raced.
  absl::StatusOr<std::optional<Selection>> RunLike(const Neighbour& neighbour,
                                                   const Family& family) {
    const Forecast forecast = ForecastFrom(neighbour, family.sizes, legal_);
    if (request_.calls >= forecast.calls_worth_a_race) return std::nullopt;
    choice_.lists_all = false;
    choice_.last_until_call = forecast.calls_worth_a_race;
    for (const Candidate* candidate : forecast.ranked) {
      // Only a race in the worker shows that a user's kernel survives these sizes.
      if (candidate->custom && !candidate->from_framework && config::kBenchmarkWithSubprocess.Get())
        return std::nullopt;
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                          Try(*candidate, ChoiceSource::kNeighbour));
      if (selection) return selection;
    }
    return std::nullopt;
  }

  bool Lists(std::string_view name) { return FindTrial(name) != nullptr; }

  // By the estimates alone, so that every run agrees. A loss of microseconds does not count.
  bool IsFarSlower(std::string_view name) const {
    constexpr double kSlack = 100e-6;
    const auto named = std::ranges::find(legal_, name, &Candidate::name);
    return named != legal_.end() && std::ranges::any_of(legal_, [&](const Candidate& other) {
             return other.estimated_seconds > 0 &&
                    named->estimated_seconds > 2 * other.first_call_seconds() + kSlack;
           });
  }

  // Takes the first of `locked` that is legal.
  absl::StatusOr<Selection> RunLocked(std::span<const store::LockedAlgorithm> locked) {
    std::vector<std::string> objections;
    for (const auto& [name, recipe] : locked) {
      const Trial* const trial = FindTrial(name);
      const auto candidate = std::ranges::find(legal_, name, &Candidate::name);
      std::string objection = "is not among the candidates";
      if (candidate == legal_.end()) {
        if (trial != nullptr) objection = "is illegal: " + trial->reason;
      } else if (candidate->recipe != recipe) {
        objection = fmt::format("had the recipe {:?} and now has {:?}", recipe, candidate->recipe);
      } else {
        KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                            Try(*candidate, ChoiceSource::kLock));
        if (selection) return *std::move(selection);
        objection = "cannot be rebuilt: " + trial->reason;
      }
      objections.push_back(fmt::format("{:?}, which {}", name, objection));
      if (trial == nullptr || candidate != legal_.end()) break;
    }
    return LockError(fmt::format("for {:?}, {} has {}", why().problem, config::kLockFile.Get(),
                                 fmt::join(objections, "; and ")));
  }

  bool lost_a_winner() const { return lost_a_winner_; }

 private:
  Explanation& why() { return choice_.explanation; }

  Trial* FindTrial(std::string_view name) {
    const auto found = std::ranges::find(why().trials, name, &Trial::algorithm);
    return found != why().trials.end() ? &*found : nullptr;
  }

  void Admit(const Candidate& candidate) {
    std::string objection = strategy_.WhyExcluded(candidate, names_);
    if (objection.empty()) legal_.push_back(candidate);
    why().trials.push_back(
        {.algorithm = candidate.name,
         .workspace_bytes = candidate.workspace_bytes,
         .deterministic = candidate.traits.deterministic,
         .status = objection.empty() ? TrialStatus::kUntried : TrialStatus::kExcluded,
         .reason = std::move(objection)});
  }

  void Report(const TuneResult& verdict) {
    choice_.delay = verdict.delay;
    choice_.last_until_call = verdict.race_again_at;
    for (const Candidate& candidate : legal_) {
      Trial& trial = *FindTrial(candidate.name);
      const Measurement* measurement = FindMeasurement(verdict.measurements, candidate);
      if (measurement == nullptr) {
        const bool has_cause = verdict.delay != Delay::kNone || verdict.is_complete;
        trial.reason = has_cause ? WhyNotRaced(candidate, verdict.delay) : "";
        continue;
      }
      trial.status = measurement->status;
      trial.reason = measurement->rough ? "its race was cut short" : measurement->reason;
      if (measurement->disturbed && !measurement->rough) trial.reason = "its race was disturbed";
      if (measurement->timed()) trial.seconds = measurement->seconds;
      if (measurement->status == TrialStatus::kTimeout && !strategy_.deterministic) {
        choice_.timeout = std::min(choice_.timeout, measurement->seconds);
      }
    }
  }

  // Nothing if the next candidate should be tried.
  absl::StatusOr<std::optional<Selection>> Try(const Candidate& candidate, ChoiceSource source) {
    Trial& trial = *FindTrial(candidate.name);
    // Whoever else made the decision, what has crashed or been wrong is never run.
    if (trial.status == TrialStatus::kCrashed || trial.status == TrialStatus::kWrong)
      return std::nullopt;
    // A user's code can depend on state that the process which measured it did not have.
    absl::StatusOr<std::shared_ptr<const Plan>> plan =
        request_.prepare(candidate, candidate.needs_check && (candidate.custom || !trial.seconds));
    if (plan.ok()) {
      if (trial.status == TrialStatus::kTimeout && source == ChoiceSource::kHeuristic) {
        config::Warn(fmt::format(
            "no candidate finished {} within benchmark_timeout, so it takes the heuristic's choice",
            why().problem));
      }
      choice_.candidate = candidate;
      why().algorithm = candidate.name;
      why().source = source;
      return Selection{std::move(choice_), *std::move(plan)};
    }
    if (absl::IsUnavailable(plan.status()) || absl::IsCancelled(plan.status()))
      return plan.status();
    if (config::internal::MustRepeat() && absl::IsResourceExhausted(plan.status()))
      return plan.status();
    trial.status = StatusOfFailure(plan.status());
    trial.reason = plan.status().message();
    trial.seconds.reset();
    return std::nullopt;
  }

  // If even our own candidates have all timed out, the limit is too low for the problem.
  absl::StatusOr<Selection> LastResort() {
    for (const Candidate& candidate : legal_) {
      if (candidate.custom || FindTrial(candidate.name)->status != TrialStatus::kTimeout) continue;
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                          Try(candidate, ChoiceSource::kHeuristic));
      if (selection) return *std::move(selection);
    }
    return NothingWorks();
  }

  absl::Status NothingWorks() {
    std::string message = fmt::format("no algorithm can run {}", why().problem);
    // A vendor may list a hundred that fail alike.
    const int64_t most_alike = why().trials.size() > 32 ? 3 : 32;
    std::vector<std::string_view> reasons;
    int64_t left_out = 0;
    for (const Trial& trial : why().trials) {
      reasons.emplace_back(trial.reason);
      if (std::ranges::count(reasons, trial.reason) > most_alike) {
        ++left_out;
      } else {
        message += fmt::format("\n  {}: {}{}", trial.algorithm,
                               trial.status == TrialStatus::kWrong ? "failed the check: " : "",
                               trial.reason);
      }
    }
    if (left_out != 0) message += fmt::format("\n  and {} more, for these reasons", left_out);
    return NoAlgorithmError(message);
  }

  const Request& request_;
  const Strategy& strategy_;
  std::vector<std::string_view> names_;
  Choice choice_;
  Candidates legal_;
  bool lost_a_winner_ = false;
};

// An answer from a short list, which the whole list would not change.
bool IsFinal(const absl::StatusOr<Selection>& selection) {
  return selection.ok() || absl::IsCancelled(selection.status());
}

// Nothing if the problem should have times of its own, or has them already.
absl::StatusOr<std::optional<Selection>> FollowNeighbour(
    const Request& request, const Strategy& strategy, const Candidates& custom,
    const Family& family, Neighbours& neighbours, ResultCache& results) {
  const Problem& problem = request.problem;
  if (request.list_all || config::kTuneAfter.Get() != config::kAuto) return std::nullopt;
  const std::string environment = problem.Environment();
  const std::shared_ptr<const Neighbour> neighbour = neighbours.Nearest(environment, family);
  if (neighbour == nullptr || results.HasMeasurements({environment, problem.Describe()}))
    return std::nullopt;
  KP_ASSIGN_OR_RETURN(const Candidates guesses, problem.ListFirstGuesses());
  const auto is_legal = [&](const Candidate& guess) {
    return std::ranges::count(neighbour->legal, guess.name, &Candidate::name) != 0;
  };
  if (std::ranges::any_of(guesses, is_legal))
    return Attempt(request, strategy, guesses, custom).RunLike(*neighbour, family);
  KP_ASSIGN_OR_RETURN(const Candidates all, problem.ListCandidates());
  return Attempt(request, strategy, all, custom).RunLike(*neighbour, family);
}

// Takes a lock file's entry for other sizes if it suits these, and else the heuristic's choice.
absl::StatusOr<Selection> FollowLockedNeighbour(const Request& request, const Strategy& strategy,
                                                const Candidates& custom,
                                                std::span<const store::LockedAlgorithm> locked) {
  const std::string& name = locked.front().name;
  const auto among = [&](bool whole) -> absl::StatusOr<Selection> {
    const auto list = [&] {
      // Under a lock file, a list also has what is offered only to a problem's own entry.
      const config::ScopedOverride unlocked(config::kLockFile, std::string(config::kOff));
      return whole ? request.problem.ListCandidates() : request.problem.ListFirstGuesses();
    };
    KP_ASSIGN_OR_RETURN(const Candidates listed, list());
    Attempt attempt(request, strategy, listed, custom);
    absl::StatusOr<Selection> selection = LockError("it does not suit these sizes");
    if (attempt.Lists(name) && !attempt.IsFarSlower(name)) selection = attempt.RunLocked(locked);
    if (selection.ok()) selection->choice.lists_all = whole;
    return whole && IsLockError(selection.status()) ? attempt.Guess() : selection;
  };
  absl::StatusOr<Selection> selection = among(request.list_all);
  return IsLockError(selection.status()) ? among(/*whole=*/true) : selection;
}

}  // namespace

absl::StatusOr<Selection> MakeChoice(const Request& request, Tuner& tuner, ResultCache& results,
                                     Neighbours& neighbours, LockReader& locks) {
  const Problem& problem = request.problem;
  const Strategy strategy = Strategy::Current(problem.precision());
  LockReader::Entry entry;
  if (config::kLockFile.Get() != config::kOff) {
    KP_ASSIGN_OR_RETURN(entry, locks.Find(problem));
  }
  const std::vector<store::LockedAlgorithm>& locked = entry.algorithms;
  const bool measures = strategy.benchmark && locked.empty();
  // A decision lasts for good, so it is never a neighbour's.
  const std::optional<Family> family =
      measures && !strategy.deterministic ? problem.FamilyOf(problem.Describe()) : std::nullopt;
  const auto on_tuned = [&](std::span<const Candidate> legal, const Measurements& measurements) {
    if (family) neighbours.Add(problem.Environment(), *family, legal, measurements);
  };
  const auto run = [&](Attempt& attempt) {
    return locked.empty() ? attempt.Run(tuner, on_tuned) : attempt.RunLocked(locked);
  };
  KP_ASSIGN_OR_RETURN(const Candidates custom, problem.ListCustomCandidates());
  if (entry.is_neighbours) return FollowLockedNeighbour(request, strategy, custom, locked);
  if (family) {
    KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                        FollowNeighbour(request, strategy, custom, *family, neighbours, results));
    if (selection) return *std::move(selection);
  }
  std::optional<store::RecordKey> listing;
  if (!problem.ListingKey().empty())
    listing = {problem.Environment(), problem.Describe(), problem.ListingKey()};

  // If a short cut fails in any way, the whole list has the last word.
  if (listing && (measures || !locked.empty())) {
    if (const std::optional<Candidates> stored = results.RecallCandidates(*listing)) {
      Attempt attempt(request, strategy, *stored, custom);
      absl::StatusOr<Selection> selection = run(attempt);
      if (IsFinal(selection) && !attempt.lost_a_winner()) return selection;
    }
  }
  if (!measures && !request.list_all) {
    Candidates favoured;
    std::ranges::copy_if(custom, std::back_inserter(favoured), &Candidate::first_guess);
    const auto guess_among = [&](const Candidates& guesses) {
      Attempt attempt(request, strategy, guesses, favoured);
      absl::StatusOr<Selection> selection = run(attempt);
      if (selection.ok()) selection->choice.lists_all = false;
      return selection;
    };
    if (!favoured.empty()) {
      if (auto selection = guess_among({}); IsFinal(selection)) return selection;
    }
    KP_ASSIGN_OR_RETURN(const Candidates guesses, problem.ListFirstGuesses());
    if (!guesses.empty()) {
      if (auto selection = guess_among(guesses); IsFinal(selection)) return selection;
    }
  }
  KP_ASSIGN_OR_RETURN(Candidates candidates, problem.ListCandidates());
  Attempt attempt(request, strategy, candidates, custom);
  KP_ASSIGN_OR_RETURN(Selection selection, run(attempt));
  if (listing && measures && selection.choice.explanation.source != ChoiceSource::kHeuristic &&
      problem.may_measure()) {
    results.KeepCandidates(*listing, std::move(candidates));
  }
  return selection;
}

}  // namespace kernpick::algo_cache

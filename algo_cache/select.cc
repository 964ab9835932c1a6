#include "algo_cache/select.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "algo_cache/race.h"
#include "algo_cache/strategy.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

// A selection among one list of candidates.
class Attempt {
 public:
  Attempt(const Problem& problem, const Strategy& strategy, std::span<const Candidate> candidates,
          PrepareFunction prepare)
      : problem_(problem),
        strategy_(strategy),
        prepare_(prepare),
        explanation_{.problem = problem.Describe(), .environment = problem.Environment()} {
    for (const Candidate& candidate : candidates) {
      std::string objection = strategy.WhyExcluded(candidate);
      if (objection.empty()) legal_.push_back(candidate);
      explanation_.trials.push_back(
          {.algorithm = candidate.name,
           .workspace_bytes = candidate.workspace_bytes,
           .deterministic = candidate.traits.deterministic,
           .status = objection.empty() ? TrialStatus::kUntried : TrialStatus::kExcluded,
           .reason = std::move(objection)});
    }
  }

  absl::StatusOr<Selection> Run(Tuner& tuner) {
    while (strategy_.benchmark && !legal_.empty()) {
      const Verdict verdict = tuner.Tune(problem_, legal_, /*pinned=*/strategy_.deterministic);
      Report(verdict);
      if (verdict.winner == nullptr) break;
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection, Try(*verdict.winner, verdict.source));
      if (selection) return *std::move(selection);
      // It was measured elsewhere, or earlier, and cannot be rebuilt now.
      lost_a_winner_ = true;
      legal_.erase(legal_.begin() + (verdict.winner - legal_.data()));
    }
    // Also the fallback when nothing could be measured.
    for (const Candidate& candidate : legal_) {
      const TrialStatus status = TrialOf(candidate).status;
      if (status == TrialStatus::kWrong || status == TrialStatus::kUnsupported) continue;
      KP_ASSIGN_OR_RETURN(std::optional<Selection> selection,
                          Try(candidate, ChoiceSource::kHeuristic));
      if (selection) return *std::move(selection);
    }
    return NothingWorks();
  }

  bool lost_a_winner() const { return lost_a_winner_; }

 private:
  Trial& TrialOf(const Candidate& candidate) {
    return *std::ranges::find(explanation_.trials, candidate.name, &Trial::algorithm);
  }

  void Report(const Verdict& verdict) {
    for (const Candidate& candidate : legal_) {
      Trial& trial = TrialOf(candidate);
      const Measurement* measurement = FindMeasurement(verdict.measurements, candidate);
      if (measurement == nullptr) {
        if (verdict.measurements.empty() || !problem_.may_measure()) continue;
        trial.reason =
            candidate.family.empty() ? "estimated to be far slower" : "ranked too low to race";
        continue;
      }
      trial.status = measurement->status;
      trial.reason = measurement->reason;
      if (measurement->timed()) trial.seconds = measurement->seconds;
    }
  }

  // Nothing if the next candidate should be tried.
  absl::StatusOr<std::optional<Selection>> Try(const Candidate& candidate, ChoiceSource source) {
    Trial& trial = TrialOf(candidate);
    absl::StatusOr<std::shared_ptr<const Plan>> plan =
        prepare_(candidate, candidate.needs_check && !trial.seconds);
    if (plan.ok()) {
      explanation_.algorithm = candidate.name;
      explanation_.source = source;
      return Selection{candidate, *std::move(plan), std::move(explanation_)};
    }
    if (absl::IsUnavailable(plan.status())) return plan.status();
    // How much memory happened to be free must not decide a repeatable run's bits.
    if (strategy_.deterministic && absl::IsResourceExhausted(plan.status())) return plan.status();
    trial.status = StatusOfFailure(plan.status());
    trial.reason = plan.status().message();
    trial.seconds.reset();
    return std::nullopt;
  }

  absl::Status NothingWorks() const {
    std::string message = fmt::format("no algorithm can run {}", explanation_.problem);
    // A vendor may list a hundred that fail alike.
    const int64_t most_alike = explanation_.trials.size() > 32 ? 3 : 32;
    std::vector<std::string_view> reasons;
    int64_t left_out = 0;
    for (const Trial& trial : explanation_.trials) {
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
    return absl::FailedPreconditionError(message);
  }

  const Problem& problem_;
  const Strategy& strategy_;
  PrepareFunction prepare_;
  Explanation explanation_;
  std::vector<Candidate> legal_;
  bool lost_a_winner_ = false;
};

}  // namespace

absl::StatusOr<Selection> SelectAfresh(const Problem& problem, Tuner& tuner,
                                       PrepareFunction prepare, bool list_all) {
  const Strategy strategy = Strategy::Current(problem.precision());
  // If a short cut fails in any way, the whole list has the last word.
  if (strategy.benchmark) {
    if (const std::optional<std::vector<Candidate>> stored = tuner.RecallCandidates(problem)) {
      Attempt attempt(problem, strategy, *stored, prepare);
      absl::StatusOr<Selection> selection = attempt.Run(tuner);
      if (selection.ok() && !attempt.lost_a_winner()) return selection;
    }
  } else if (!list_all) {
    KP_ASSIGN_OR_RETURN(const std::vector<Candidate> guesses, problem.ListFirstGuesses());
    if (!guesses.empty()) {
      absl::StatusOr<Selection> selection = Attempt(problem, strategy, guesses, prepare).Run(tuner);
      if (selection.ok()) {
        selection->lists_all = false;
        return selection;
      }
    }
  }
  KP_ASSIGN_OR_RETURN(std::vector<Candidate> candidates, problem.ListCandidates());
  KP_ASSIGN_OR_RETURN(Selection selection,
                      Attempt(problem, strategy, candidates, prepare).Run(tuner));
  if (selection.explanation.source != ChoiceSource::kHeuristic && problem.may_measure()) {
    tuner.StoreCandidates(problem, std::move(candidates));
  }
  return selection;
}

}  // namespace kernpick::algo_cache

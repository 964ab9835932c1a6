#include "algo_cache/select.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "algo_cache/race.h"
#include "algo_cache/strategy.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

Trial& TrialOf(Explanation& explanation, const Candidate& candidate) {
  return *std::ranges::find(explanation.trials, candidate.name, &Trial::algorithm);
}

void Report(const Verdict& verdict, std::span<const Candidate> legal, Explanation& explanation) {
  for (const Candidate& candidate : legal) {
    Trial& trial = TrialOf(explanation, candidate);
    const Measurement* measurement = FindMeasurement(verdict.measurements, candidate);
    if (measurement == nullptr) {
      if (!verdict.measurements.empty()) trial.reason = "estimated to be far slower";
      continue;
    }
    trial.status = measurement->status;
    trial.reason = measurement->reason;
    if (measurement->timed()) trial.seconds = measurement->seconds;
  }
}

absl::Status NothingWorks(const Explanation& explanation) {
  std::string message = fmt::format("no algorithm can run {}", explanation.problem);
  for (const Trial& trial : explanation.trials) {
    message += fmt::format("\n  {}: {}", trial.algorithm, trial.reason);
  }
  return absl::FailedPreconditionError(message);
}

}  // namespace

absl::StatusOr<Selection> SelectAfresh(const Problem& problem, Tuner& tuner,
                                       PrepareFunction prepare) {
  const Strategy strategy = Strategy::Current(problem.precision());
  KP_ASSIGN_OR_RETURN(const std::vector<Candidate> candidates, problem.ListCandidates());
  Explanation explanation = {.problem = problem.Describe(), .environment = problem.Environment()};
  std::vector<Candidate> legal;
  for (const Candidate& candidate : candidates) {
    std::string objection = strategy.WhyExcluded(candidate);
    if (objection.empty()) legal.push_back(candidate);
    explanation.trials.push_back(
        {.algorithm = candidate.name,
         .workspace_bytes = candidate.workspace_bytes,
         .deterministic = candidate.traits.deterministic,
         .status = objection.empty() ? TrialStatus::kUntried : TrialStatus::kExcluded,
         .reason = std::move(objection)});
  }

  if (strategy.benchmark && !legal.empty()) {
    const Verdict verdict = tuner.Tune(problem, legal, /*pinned=*/strategy.deterministic);
    Report(verdict, legal, explanation);
    if (verdict.winner != nullptr) {
      KP_ASSIGN_OR_RETURN(std::shared_ptr<const Plan> plan,
                          prepare(*verdict.winner, /*check=*/false));
      explanation.algorithm = verdict.winner->name;
      explanation.source = verdict.source;
      return Selection{*verdict.winner, std::move(plan), std::move(explanation)};
    }
  }

  // Also the fallback when there was no memory to measure with.
  for (const Candidate& candidate : legal) {
    Trial& trial = TrialOf(explanation, candidate);
    if (trial.status != TrialStatus::kUntried) continue;
    absl::StatusOr<std::shared_ptr<const Plan>> plan = prepare(candidate, candidate.needs_check);
    if (plan.ok()) {
      explanation.algorithm = candidate.name;
      return Selection{candidate, *std::move(plan), std::move(explanation)};
    }
    // How much memory happened to be free must not decide a repeatable run's bits.
    if (strategy.deterministic && absl::IsResourceExhausted(plan.status())) return plan.status();
    trial.status = StatusOfFailure(plan.status());
    trial.reason = plan.status().message();
  }
  return NothingWorks(explanation);
}

}  // namespace kernpick::algo_cache

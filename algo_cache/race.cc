#include "algo_cache/race.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <vector>

#include "config/errors.h"

namespace kernpick::algo_cache {
namespace {

constexpr int kMostRounds = 11;
constexpr int kFewestRounds = 3;
// After the fewest rounds, a race of slow kernels stops once it has run this long.
constexpr double kEnoughSeconds = 0.5;
// A shorter kernel is repeated within a sample, or the clock's own cost would show.
constexpr double kShortestSample = 50e-6;
constexpr double kClockResolution = 1e-9;
constexpr double kMostRunsPerSample = 100;
// How far behind the leader a candidate may be, after each of the first rounds and from then on.
constexpr std::array kAllowedLag = {2.0, 1.5, 1.25, 1.1};
// A lone sample may have lost this much to the scheduler.
constexpr double kLongestHiccup = 20e-3;

struct Runner {
  Measurement result;
  std::shared_ptr<const Plan> plan;
  int runs_per_sample = 1;
  std::vector<double> samples;

  bool running() const { return result.status == TrialStatus::kOk; }
  // Noise only ever adds time, so nobody is dropped for one bad sample among good ones.
  double best() const { return std::ranges::min(samples); }

  void Drop(TrialStatus status, std::string_view reason) {
    result.status = status;
    result.reason = reason;
    plan.reset();
  }

  void Fail(const absl::Status& status) { Drop(StatusOfFailure(status), status.message()); }
};

double Median(std::span<const double> samples) {
  std::vector<double> sorted(samples.begin(), samples.end());
  std::ranges::sort(sorted);
  return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

// The checked run is also the warm-up.
absl::Status Qualify(const Problem& problem, Testbed& testbed, const Candidate& candidate,
                     Runner& runner) {
  KP_ASSIGN_OR_RETURN(runner.plan, problem.Prepare(candidate));
  return CheckPlan(problem, testbed, candidate, *runner.plan);
}

absl::Status TakeSample(Testbed& testbed, Runner& runner, double& race_seconds) {
  KP_ASSIGN_OR_RETURN(double seconds, testbed.Time(*runner.plan, runner.runs_per_sample));
  if (runner.samples.empty() && seconds < kShortestSample) {
    const double runs = kShortestSample / std::max(seconds, kClockResolution);
    runner.runs_per_sample = static_cast<int>(std::min(std::ceil(runs), kMostRunsPerSample));
    KP_ASSIGN_OR_RETURN(seconds, testbed.Time(*runner.plan, runner.runs_per_sample));
  }
  runner.samples.push_back(std::max(seconds, kClockResolution));
  race_seconds += seconds * runner.runs_per_sample;
  return absl::OkStatus();
}

void Prune(std::vector<Runner>& runners, double allowed_lag) {
  double lead = std::numeric_limits<double>::infinity();
  for (const Runner& runner : runners) {
    if (runner.running()) lead = std::min(lead, runner.best());
  }
  for (Runner& runner : runners) {
    const double doubt = runner.samples.size() == 1 ? kLongestHiccup : 0;
    if (runner.running() && runner.best() - doubt > lead * allowed_lag) {
      runner.Drop(TrialStatus::kPruned, "");
    }
  }
}

void RunRounds(Testbed& testbed, std::vector<Runner>& runners) {
  double race_seconds = 0;
  for (size_t round = 0; round < kMostRounds; ++round) {
    const bool settled = std::ranges::count_if(runners, &Runner::running) <= 1;
    if (round >= kFewestRounds && (settled || race_seconds > kEnoughSeconds)) return;
    for (Runner& runner : runners) {
      if (!runner.running()) continue;
      const absl::Status status = TakeSample(testbed, runner, race_seconds);
      if (!status.ok()) runner.Fail(status);
    }
    Prune(runners, kAllowedLag[std::min(round, kAllowedLag.size() - 1)]);
  }
}

void SettleTimes(std::vector<Runner>& runners) {
  const Runner* winner = nullptr;
  for (Runner& runner : runners) {
    if (!runner.result.timed()) continue;
    runner.result.seconds = Median(runner.samples);
    if (runner.running() && (winner == nullptr || runner.result.seconds < winner->result.seconds)) {
      winner = &runner;
    }
  }
  if (winner == nullptr) return;
  // A pruned candidate ran in the early rounds only, so it is compared with the winner's of those.
  for (Runner& runner : runners) {
    if (runner.result.status != TrialStatus::kPruned) continue;
    const double early = std::ranges::min(std::span(winner->samples).first(runner.samples.size()));
    const double lag = std::max(runner.best() / early, kAllowedLag.back());
    runner.result.seconds = winner->result.seconds * lag;
  }
}

}  // namespace

Measurements Race(const Problem& problem, Testbed& testbed, std::span<const Candidate> entrants) {
  std::vector<Runner> runners;
  for (const Candidate& candidate : entrants) {
    Runner& runner = runners.emplace_back();
    runner.result = {
        .name = candidate.name, .recipe = candidate.recipe, .status = TrialStatus::kOk};
    const absl::Status status = Qualify(problem, testbed, candidate, runner);
    if (!status.ok()) runner.Fail(status);
  }
  RunRounds(testbed, runners);
  SettleTimes(runners);
  Measurements results;
  for (Runner& runner : runners) results.push_back(std::move(runner.result));
  return results;
}

absl::Status CheckPlan(const Problem& problem, Testbed& testbed, const Candidate& candidate,
                       const Plan& plan) {
  KP_ASSIGN_OR_RETURN(const Observation observation, testbed.Observe(plan));
  return Judge(observation, problem.numerics(), candidate.traits);
}

TrialStatus StatusOfFailure(const absl::Status& failure) {
  if (absl::IsDataLoss(failure)) return TrialStatus::kWrong;
  const bool is_blameless = absl::IsResourceExhausted(failure) || absl::IsUnavailable(failure);
  return is_blameless ? TrialStatus::kUntried : TrialStatus::kUnsupported;
}

}  // namespace kernpick::algo_cache

#include "algo_cache/race.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "config/errors.h"

namespace kernpick::algo_cache {
namespace {

constexpr size_t kMostRounds = 11;
constexpr size_t kFewestRounds = 3;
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
constexpr size_t kLongestReason = 500;

struct Runner {
  const Candidate* candidate;
  Measurement result;
  int runs_per_sample = 1;
  std::vector<double> samples;

  bool running() const { return result.status == TrialStatus::kOk; }
  // Noise only ever adds time, so nobody is dropped for one bad sample among good ones.
  double best() const { return std::ranges::min(samples); }
};

double Median(std::span<const double> samples) {
  std::vector<double> sorted(samples.begin(), samples.end());
  std::ranges::sort(sorted);
  return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

class Rounds {
 public:
  Rounds(Track& track, absl::FunctionRef<absl::Status()> may_go_on)
      : track_(track), may_go_on_(may_go_on) {}

  absl::Status Run(std::span<const Candidate> entrants) {
    for (const Candidate& candidate : entrants) {
      Runner runner = {&candidate, {candidate.name, candidate.recipe, TrialStatus::kOk}};
      KP_RETURN_IF_ERROR(Note(runner, Start(runner)));
      runners_.push_back(std::move(runner));
    }
    for (size_t done = 1;; ++done) {
      Prune(kAllowedLag[std::min(done, kAllowedLag.size()) - 1]);
      const bool settled = std::ranges::count_if(runners_, &Runner::running) <= 1;
      if (done == kMostRounds ||
          (done >= kFewestRounds && (settled || seconds_ > kEnoughSeconds))) {
        return absl::OkStatus();
      }
      for (Runner& runner : runners_) {
        if (runner.running()) KP_RETURN_IF_ERROR(Note(runner, TakeSample(runner)));
      }
    }
  }

  Measurements Results() && {
    SettleTimes();
    Measurements results;
    for (Runner& runner : runners_) {
      runner.result.rough = runner.running() && runner.samples.size() < kFewestRounds;
      if (runner.running()) track_.Drop(*runner.candidate);
      results.push_back(std::move(runner.result));
    }
    return results;
  }

 private:
  // The first sample follows at once, so that a race that is cut short has something to show.
  absl::Status Start(Runner& runner) {
    KP_RETURN_IF_ERROR(may_go_on_());
    KP_RETURN_IF_ERROR(track_.Qualify(*runner.candidate));
    return TakeSample(runner);
  }

  absl::Status TakeSample(Runner& runner) {
    KP_RETURN_IF_ERROR(may_go_on_());
    KP_ASSIGN_OR_RETURN(double seconds, track_.Time(*runner.candidate, runner.runs_per_sample));
    if (runner.samples.empty() && seconds < kShortestSample) {
      const double runs = kShortestSample / std::max(seconds, kClockResolution);
      runner.runs_per_sample = static_cast<int>(std::min(std::ceil(runs), kMostRunsPerSample));
      KP_ASSIGN_OR_RETURN(seconds, track_.Time(*runner.candidate, runner.runs_per_sample));
    }
    runner.samples.push_back(std::max(seconds, kClockResolution));
    seconds_ += seconds * runner.runs_per_sample;
    return absl::OkStatus();
  }

  // Passes on only what ends the race.
  absl::Status Note(Runner& runner, const absl::Status& outcome) {
    if (outcome.ok() || absl::IsCancelled(outcome)) return outcome;
    Drop(runner, StatusOfFailure(outcome));
    runner.result.reason = outcome.message().substr(0, kLongestReason);
    if (runner.result.status == TrialStatus::kTimeout) {
      runner.result.seconds = config::kBenchmarkTimeout.Get().count();
    }
    return absl::OkStatus();
  }

  void Drop(Runner& runner, TrialStatus status) {
    runner.result.status = status;
    track_.Drop(*runner.candidate);
  }

  void Prune(double allowed_lag) {
    double lead = std::numeric_limits<double>::infinity();
    for (const Runner& runner : runners_) {
      if (runner.running()) lead = std::min(lead, runner.best());
    }
    for (Runner& runner : runners_) {
      const double doubt = runner.samples.size() == 1 ? kLongestHiccup : 0;
      if (runner.running() && runner.best() - doubt > lead * allowed_lag) {
        Drop(runner, TrialStatus::kPruned);
      }
    }
  }

  void SettleTimes() {
    const Runner* winner = nullptr;
    for (Runner& runner : runners_) {
      if (!runner.result.timed()) continue;
      runner.result.seconds = Median(runner.samples);
      if (runner.running() &&
          (winner == nullptr || runner.result.seconds < winner->result.seconds)) {
        winner = &runner;
      }
    }
    if (winner == nullptr) return;
    // A pruned candidate ran in the early rounds only, so it is compared with the winner's of
    // those.
    for (Runner& runner : runners_) {
      if (runner.result.status != TrialStatus::kPruned) continue;
      const double early =
          std::ranges::min(std::span(winner->samples).first(runner.samples.size()));
      const double lag = std::max(runner.best() / early, kAllowedLag.back());
      runner.result.seconds = winner->result.seconds * lag;
    }
  }

  Track& track_;
  absl::FunctionRef<absl::Status()> may_go_on_;
  std::vector<Runner> runners_;
  double seconds_ = 0;
};

}  // namespace

RaceResult Race(Track& track, std::span<const Candidate> entrants,
                absl::FunctionRef<absl::Status()> may_go_on) {
  Rounds rounds(track, may_go_on);
  absl::Status cut_short = rounds.Run(entrants);
  return {std::move(rounds).Results(), std::move(cut_short)};
}

}  // namespace kernpick::algo_cache

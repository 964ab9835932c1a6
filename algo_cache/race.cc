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

struct Entrant {
  const Candidate* candidate;
  Measurement result;
  int runs_per_sample = 1;
  std::vector<double> samples;
  std::vector<double> undisturbed;  // Those of them.

  bool running() const { return result.status == TrialStatus::kOk; }
  // Noise only ever adds time, so nobody is dropped for one bad sample among good ones.
  double best() const { return std::ranges::min(samples); }
  // Until then, it gets the benefit of the doubt.
  bool has_been_seen() const { return !undisturbed.empty() || samples.size() >= kFewestRounds; }
};

double Median(std::span<const double> samples) {
  std::vector<double> sorted(samples.begin(), samples.end());
  std::ranges::sort(sorted);
  return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

class Rounds {
 public:
  Rounds(Runner& runner, absl::FunctionRef<absl::Status()> may_go_on)
      : runner_(runner), may_go_on_(may_go_on) {}

  absl::Status Run(std::span<const Candidate> candidates) {
    for (const Candidate& candidate : candidates) {
      Entrant entrant = {&candidate, {candidate.name, candidate.recipe, TrialStatus::kOk}};
      KP_RETURN_IF_ERROR(Note(entrant, Start(entrant)));
      entrants_.push_back(std::move(entrant));
    }
    for (size_t done = 1;; ++done) {
      Prune(kAllowedLag[std::min(done, kAllowedLag.size()) - 1]);
      const bool settled = std::ranges::count_if(entrants_, &Entrant::running) <= 1;
      if (done == kMostRounds ||
          (done >= kFewestRounds && (settled || seconds_ > kEnoughSeconds))) {
        return absl::OkStatus();
      }
      for (Entrant& entrant : entrants_) {
        if (entrant.running()) KP_RETURN_IF_ERROR(Note(entrant, TakeSample(entrant)));
      }
    }
  }

  Measurements Results() && {
    SettleTimes();
    // Times mean something only beside each other, so one that is unsound spoils all.
    const bool is_disturbed = std::ranges::any_of(entrants_, [](const Entrant& entrant) {
      return entrant.result.timed() && entrant.undisturbed.empty();
    });
    Measurements results;
    for (Entrant& entrant : entrants_) {
      entrant.result.disturbed = is_disturbed && entrant.result.timed();
      entrant.result.rough = entrant.running() && entrant.samples.size() < kFewestRounds;
      if (entrant.running()) runner_.Drop(*entrant.candidate);
      results.push_back(std::move(entrant.result));
    }
    return results;
  }

 private:
  // The first sample follows at once, so that a race that is cut short has something to show.
  absl::Status Start(Entrant& entrant) {
    KP_RETURN_IF_ERROR(may_go_on_());
    KP_RETURN_IF_ERROR(runner_.Verify(*entrant.candidate));
    return TakeSample(entrant);
  }

  absl::Status TakeSample(Entrant& entrant) {
    KP_RETURN_IF_ERROR(may_go_on_());
    KP_ASSIGN_OR_RETURN(double seconds, runner_.Time(*entrant.candidate, entrant.runs_per_sample));
    if (entrant.samples.empty() && seconds < kShortestSample) {
      const double runs = kShortestSample / std::max(seconds, kClockResolution);
      entrant.runs_per_sample = static_cast<int>(std::min(std::ceil(runs), kMostRunsPerSample));
      KP_ASSIGN_OR_RETURN(seconds, runner_.Time(*entrant.candidate, entrant.runs_per_sample));
    }
    entrant.samples.push_back(std::max(seconds, kClockResolution));
    if (!runner_.WasDisturbed()) entrant.undisturbed.push_back(entrant.samples.back());
    seconds_ += seconds * entrant.runs_per_sample;
    return absl::OkStatus();
  }

  // Passes on only what ends the race.
  absl::Status Note(Entrant& entrant, const absl::Status& outcome) {
    if (outcome.ok() || absl::IsCancelled(outcome)) return outcome;
    Drop(entrant, StatusOfFailure(outcome));
    entrant.result.reason = outcome.message().substr(0, kLongestReason);
    if (entrant.result.status == TrialStatus::kTimeout) {
      entrant.result.seconds = config::kBenchmarkTimeout.Get().count();
    }
    return absl::OkStatus();
  }

  void Drop(Entrant& entrant, TrialStatus status) {
    entrant.result.status = status;
    runner_.Drop(*entrant.candidate);
  }

  void Prune(double allowed_lag) {
    double lead = std::numeric_limits<double>::infinity();
    for (const Entrant& entrant : entrants_) {
      if (entrant.running()) lead = std::min(lead, entrant.best());
    }
    for (Entrant& entrant : entrants_) {
      const double doubt = entrant.samples.size() == 1 ? kLongestHiccup : 0;
      if (entrant.running() && entrant.has_been_seen() &&
          entrant.best() - doubt > lead * allowed_lag) {
        Drop(entrant, TrialStatus::kPruned);
      }
    }
  }

  void SettleTimes() {
    const Entrant* winner = nullptr;
    for (Entrant& entrant : entrants_) {
      if (!entrant.result.timed()) continue;
      entrant.result.seconds =
          entrant.undisturbed.empty() ? entrant.best() : Median(entrant.undisturbed);
      if (entrant.running() &&
          (winner == nullptr || entrant.result.seconds < winner->result.seconds)) {
        winner = &entrant;
      }
    }
    if (winner == nullptr) return;
    // A pruned candidate ran in the early rounds only, so it is compared with the winner's of
    // those.
    for (Entrant& entrant : entrants_) {
      if (entrant.result.status != TrialStatus::kPruned) continue;
      const double early =
          std::ranges::min(std::span(winner->samples).first(entrant.samples.size()));
      const double lag = std::max(entrant.best() / early, kAllowedLag.back());
      entrant.result.seconds = winner->result.seconds * lag;
    }
  }

  Runner& runner_;
  absl::FunctionRef<absl::Status()> may_go_on_;
  std::vector<Entrant> entrants_;
  double seconds_ = 0;
};

}  // namespace

RaceResult Race(Runner& runner, std::span<const Candidate> entrants,
                absl::FunctionRef<absl::Status()> may_go_on) {
  Rounds rounds(runner, may_go_on);
  absl::Status cut_short = rounds.Run(entrants);
  return {std::move(rounds).Results(), std::move(cut_short)};
}

}  // namespace kernpick::algo_cache

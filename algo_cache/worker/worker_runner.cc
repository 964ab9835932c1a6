#include "algo_cache/worker/worker_runner.h"

#include <set>
#include <utility>

#include "algo_cache/worker/pool.h"
#include "config/errors.h"
#include "config/options.h"
#include "config/registry.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::worker {
namespace {

constexpr std::string_view kOutage = "no worker";

absl::Status Outage(const std::string& cause, std::string_view detail) {
  pool::Warn(
      cause,
      fmt::format("the worker {}: {}; nothing is measured without it, so the heuristic chooses",
                  cause, detail));
  return absl::CancelledError(kOutage);
}

std::vector<OptionValue> OptionsInForce() {
  std::vector<OptionValue> values;
  for (const config::OptionBase* option : config::AllOptions()) {
    if (option->is_view()) continue;
    values.push_back({std::string(option->name()),
                      option->domain().Decode(option->WordUnder(config::ActiveOverlay()))});
  }
  return values;
}

class WorkerRunner final : public Runner {
 public:
  explicit WorkerRunner(const Problem& problem) : problem_(problem), here_(problem) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): a new message is never valueless.
  ~WorkerRunner() override {
    if (process_ == nullptr || !process_->is_ours()) return;
    process_->Send(Close());
    pool::GiveBack(std::move(process_));
  }

  absl::Status Verify(const Candidate& candidate) override {
    if (candidate.in_process) return here_.Verify(candidate);
    return Run(candidate, std::nullopt).status();
  }

  absl::StatusOr<double> Time(const Candidate& candidate, int runs) override {
    if (!candidate.in_process) return Run(candidate, runs);
    absl::StatusOr<double> seconds = here_.Time(candidate, runs);
    was_disturbed_ = here_.WasDisturbed();
    return seconds;
  }

  bool WasDisturbed() const override { return was_disturbed_; }

  void Drop(const Candidate& candidate) override {
    here_.Drop(candidate);
    if (qualified_.erase(candidate.name) != 0) process_->Send(worker::Drop{candidate.name});
  }

 private:
  struct Outcome {
    absl::StatusOr<double> seconds;
    bool has_started;  // Else a failure is not the candidate's fault.
  };

  // With no exit status, only a second death tells a crash from a kill.
  absl::StatusOr<double> Run(const Candidate& candidate, std::optional<int> runs) {
    absl::StatusOr<double> first = RunOnce(candidate, runs);
    if (first.status() != absl::AbortedError(kDiedUnseen)) return first;
    const absl::Status second = RunOnce(candidate, runs).status();
    // It may still be one that crashes now and then, so it must not win this race.
    return second.ok() ? absl::ResourceExhaustedError("its worker died once") : second;
  }

  // A worker that has been used may have ended while idle, or hold an outdated module. So what goes
  // wrong in one before the candidate starts gets a second try in a new one.
  absl::StatusOr<double> RunOnce(const Candidate& candidate, std::optional<int> runs) {
    const std::string identity =
        fmt::format("{:?} {:?} {:?}", candidate.name, candidate.recipe, candidate.origin);
    KP_RETURN_IF_ERROR(pool::RecallMissing(identity));
    while (true) {
      KP_RETURN_IF_ERROR(Connect());
      const bool was_fresh = std::exchange(is_fresh_, false);
      const Outcome outcome = Attempt(candidate, runs);
      if (outcome.has_started || absl::IsCancelled(outcome.seconds.status()))
        return outcome.seconds;
      if (was_fresh) {
        const std::string cause = fmt::format("the worker cannot get {:?}: {}", candidate.name,
                                              outcome.seconds.status().message());
        pool::Warn(cause, cause + "; it is left out");
        if (candidate.custom && !absl::IsResourceExhausted(outcome.seconds.status())) {
          pool::NoteMissing(identity, absl::UnavailableError(cause));
        }
        return absl::UnavailableError(cause);
      }
      Discard();
    }
  }

  Outcome Attempt(const Candidate& candidate, std::optional<int> runs) {
    if (!qualified_.contains(candidate.name)) {
      Outcome outcome = Ask(worker::Verify{candidate});
      if (outcome.seconds.ok()) qualified_.insert(candidate.name);
      if (!outcome.seconds.ok()) return outcome;
    }
    return runs ? Ask(worker::Time{candidate.name, *runs}) : Outcome{0.0, true};
  }

  Outcome Ask(Message request) {
    process_->Send(std::move(request));
    absl::StatusOr<Message> answer = process_->Await(kStartUpLimit);
    const bool has_started = answer.ok() && std::holds_alternative<Starting>(*answer);
    if (has_started) answer = process_->Await(config::kBenchmarkTimeout.Get());
    const absl::StatusOr<Done> done = AsDone(std::move(answer));
    if (!done.ok()) return {done.status(), has_started};
    was_disturbed_ = done->disturbed;
    if (done->status().ok()) return {done->seconds, has_started};
    // The worker has its device to itself, so only this candidate can have lost it.
    const bool lost_device = has_started && absl::IsUnavailable(done->status());
    // A wrong candidate may have damaged more than the check can see.
    if (lost_device || absl::IsDataLoss(done->status())) Discard();
    return {lost_device ? absl::AbortedError(done->message) : done->status(), has_started};
  }

  absl::StatusOr<Done> AsDone(absl::StatusOr<Message> answer) {
    if (answer.ok() && std::holds_alternative<Done>(*answer))
      return std::get<Done>(*std::move(answer));
    Discard();
    return answer.ok() ? absl::AbortedError("answered out of turn") : answer.status();
  }

  absl::Status Connect() {
    if (process_ != nullptr || !no_room_.ok()) return no_room_;
    const std::optional<Parcel> parcel = problem_.Pack();
    if (!parcel) return Outage("cannot be given a problem", problem_.Describe() + " has no Pack()");
    for (process_ = pool::TakeIdle();; Discard()) {
      is_fresh_ = process_ == nullptr;
      if (is_fresh_) KP_RETURN_IF_ERROR(StartAnother());
      process_->Send(Open{OptionsInForce(), *parcel, problem_.Describe(), problem_.Environment()});
      const absl::StatusOr<Done> done = AsDone(process_->Await(kStartUpLimit));
      absl::Status opened = done.ok() ? done->status() : done.status();
      if (opened.ok() || absl::IsCancelled(opened)) return opened;
      if (absl::IsResourceExhausted(opened) && (done.ok() || is_fresh_)) return no_room_ = opened;
      if (!is_fresh_) continue;
      Discard();
      return Outage("cannot set up a problem", opened.message());
    }
  }

  absl::Status StartAnother() {
    absl::StatusOr<std::unique_ptr<Process>> started = pool::Start();
    if (absl::IsCancelled(started.status())) return started.status();
    if (!started.ok()) return Outage("cannot start", started.status().message());
    process_ = *std::move(started);
    return absl::OkStatus();
  }

  void Discard() {
    process_.reset();
    qualified_.clear();
  }

  const Problem& problem_;
  LocalRunner here_;
  std::unique_ptr<Process> process_;  // It has the problem open, unless there is no room.
  bool is_fresh_ = false;
  bool was_disturbed_ = false;
  absl::Status no_room_;
  std::set<std::string> qualified_;
};

}  // namespace

bool IsWanted() { return config::kBenchmarkWithSubprocess.Get() && !pool::IsThisProcessWorker(); }

std::unique_ptr<Runner> MakeRunner(const Problem& problem) {
  return std::make_unique<WorkerRunner>(problem);
}

bool IsOutage(const absl::Status& cut_short) { return cut_short == absl::CancelledError(kOutage); }

void ForgetOutage() { pool::ForgetFailures(); }

}  // namespace kernpick::algo_cache::worker

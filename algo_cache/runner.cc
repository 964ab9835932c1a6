#include "algo_cache/runner.h"

#include <utility>

#include "algo_cache/interruption.h"
#include "config/errors.h"

namespace kernpick::algo_cache {
namespace {

// Of the timed runs, which then cost only a hash more.
constexpr int kRepeatsCompared = 3;

absl::Status JudgeOnHardInputs(Testbed& testbed, const Problem& problem, const Candidate& candidate,
                               const Plan& plan) {
  KP_ASSIGN_OR_RETURN(const std::vector<Sample> samples, testbed.SampleOnHardInputs(plan));
  return JudgeEach(samples, problem.numerics(), candidate.traits);
}

}  // namespace

absl::Status LocalRunner::SetUp() {
  if (!std::exchange(is_set_up_, true)) testbed_ = problem_.MakeTestbed();
  const absl::Status& status = testbed_.status();
  if (StatusOfFailure(status) == TrialStatus::kUntried || status.ok()) return status;
  return absl::UnavailableError(status.message());  // It is no candidate's fault.
}

absl::Status LocalRunner::Verify(const Candidate& candidate) {
  KP_RETURN_IF_ERROR(SetUp());
  KP_ASSIGN_OR_RETURN(const std::shared_ptr<const Plan> plan, problem_.Prepare(candidate));
  KP_RETURN_IF_ERROR(Verify(candidate, plan));
  if (candidate.custom) return absl::OkStatus();  // It has met them already.
  absl::Status verdict = JudgeOnHardInputs(**testbed_, problem_, candidate, *plan);
  if (!verdict.ok()) verified_.erase(candidate.name);
  return verdict;
}

absl::Status LocalRunner::Verify(const Candidate& candidate, std::shared_ptr<const Plan> plan) {
  KP_RETURN_IF_ERROR(SetUp());
  Testbed& testbed = **testbed_;
  KP_ASSIGN_OR_RETURN(Observation observation, testbed.Observe(*plan));
  if (candidate.custom && !candidate.from_framework) {
    KP_ASSIGN_OR_RETURN(observation.checksums, testbed.ChecksumOutput());
  }
  KP_RETURN_IF_ERROR(Judge(observation, problem_.numerics(), candidate.traits));
  Verified verified = {std::move(plan)};
  if (candidate.traits.deterministic && !candidate.from_framework) {
    KP_ASSIGN_OR_RETURN(verified.first_bits, testbed.HashOutput());
    verified.repeats_to_compare = kRepeatsCompared;
  }
  // Our tests put the built-in kernels through these, so a first guess spares its caller the run.
  if (candidate.custom && !candidate.from_framework) {
    KP_RETURN_IF_ERROR(JudgeOnHardInputs(testbed, problem_, candidate, *verified.plan));
  }
  verified_[candidate.name] = std::move(verified);
  return absl::OkStatus();
}

absl::StatusOr<double> LocalRunner::Time(const Candidate& candidate, int runs) {
  const auto found = verified_.find(candidate.name);
  if (found == verified_.end()) return absl::UnavailableError("has not qualified");
  Verified& verified = found->second;
  Testbed& testbed = **testbed_;
  TakeDisturbance();
  KP_ASSIGN_OR_RETURN(const double seconds, testbed.Time(*verified.plan, runs));
  was_disturbed_ = TakeDisturbance() || testbed.WasDisturbed();
  if (verified.repeats_to_compare == 0) return seconds;
  --verified.repeats_to_compare;
  KP_ASSIGN_OR_RETURN(const uint64_t bits, testbed.HashOutput());
  if (bits == verified.first_bits) return seconds;
  return absl::DataLossError("claims to be deterministic, but gave other bits on a repeat");
}

TrialStatus StatusOfFailure(const absl::Status& failure) {
  switch (failure.code()) {
    case absl::StatusCode::kDataLoss: return TrialStatus::kWrong;
    case absl::StatusCode::kAborted: return TrialStatus::kCrashed;
    case absl::StatusCode::kDeadlineExceeded: return TrialStatus::kTimeout;
    case absl::StatusCode::kResourceExhausted:
    case absl::StatusCode::kUnavailable: return TrialStatus::kUntried;
    default: return TrialStatus::kUnsupported;
  }
}

}  // namespace kernpick::algo_cache

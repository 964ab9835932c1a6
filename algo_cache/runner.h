// Where one problem's candidates run during a race.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "algo_cache/measurement.h"
#include "algo_cache/problem.h"

namespace kernpick::algo_cache {

// Cancelled ends the race. Any other failure is the candidate's own.
class Runner {
 public:
  virtual ~Runner() = default;
  // Prepares the candidate and checks its first run, which is also its warm-up.
  virtual absl::Status Verify(const Candidate& candidate) = 0;
  // The mean seconds of `runs` runs of one that has qualified.
  virtual absl::StatusOr<double> Time(const Candidate& candidate, int runs) = 0;
  // Whether other work held those runs up.
  virtual bool WasDisturbed() const = 0;
  virtual void Drop(const Candidate& candidate) = 0;
};

// In this process.
class LocalRunner final : public Runner {
 public:
  explicit LocalRunner(const Problem& problem) : problem_(problem) {}

  // Makes the testbed, which the first Verify does otherwise.
  absl::Status SetUp();
  absl::Status Verify(const Candidate& candidate) override;
  absl::Status Verify(const Candidate& candidate, std::shared_ptr<const Plan> plan);
  absl::StatusOr<double> Time(const Candidate& candidate, int runs) override;
  bool WasDisturbed() const override { return was_disturbed_; }
  void Drop(const Candidate& candidate) override { verified_.erase(candidate.name); }

 private:
  struct Verified {
    std::shared_ptr<const Plan> plan;
    uint64_t first_bits = 0;
    int repeats_to_compare = 0;
  };

  const Problem& problem_;
  bool is_set_up_ = false;
  bool was_disturbed_ = false;
  absl::StatusOr<std::unique_ptr<Testbed>> testbed_;
  std::map<std::string, Verified> verified_;
};

// The status of a candidate that failed to be prepared, run or checked.
TrialStatus StatusOfFailure(const absl::Status& failure);

}  // namespace kernpick::algo_cache

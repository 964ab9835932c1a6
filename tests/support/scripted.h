// An operator whose candidates take the times, and make the mistakes, that a test gives them.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "algo_cache/problem.h"

namespace kernpick::testing {

struct Script {
  std::string name;
  std::vector<double> seconds = {1e-3};  // One per sample; the last repeats.
  algo_cache::Traits traits;
  int64_t workspace_bytes = 0;
  double estimated_seconds = 0;
  double relative_error = 0;
  bool needs_check = false;
  absl::Status preparing;
  absl::Status running;
  std::function<void()> on_timing;
};

class ScriptedProblem : public algo_cache::Problem {
 public:
  explicit ScriptedProblem(std::vector<Script> candidates, int64_t size = 1)
      : scripts(std::move(candidates)), size_(size) {}

  void AppendKey(config::Key& key) const override;
  std::string Describe() const override { return "scripted " + std::to_string(size_); }
  std::string Environment() const override { return environment; }
  std::optional<algo_cache::Family> FamilyOf(std::string_view text) const override {
    if (!has_family) return std::nullopt;
    return algo_cache::Family{"scripted", {std::stol(std::string(text.substr(text.find(' '))))}};
  }
  algo_cache::Numerics numerics() const override { return {}; }
  config::Precision precision() const override { return config::kFloat32MatmulPrecision.Get(); }
  absl::StatusOr<std::vector<algo_cache::Candidate>> ListCandidates() const override;
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> Prepare(
      const algo_cache::Candidate& candidate) const override;
  absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed() const override;

  // The name of each candidate that was timed, in order.
  std::vector<std::string> TakeTimed();

  std::vector<Script> scripts;
  std::string environment = "bench";
  absl::Status making_testbed;
  bool has_family = false;
  double shortest_disturbed = 1e9;  // A sample of this many seconds or more was held up.

 private:
  class Testbed;

  int64_t size_;
  mutable std::mutex mutex_;
  mutable std::vector<std::string> timed_;
};

std::string NameOf(const algo_cache::Plan& plan);

}  // namespace kernpick::testing

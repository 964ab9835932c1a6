// An operator and an option that kernpick knows nothing of.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "config/option.h"

namespace embed {

namespace algo_cache = kernpick::algo_cache;
namespace config = kernpick::config;

// This also gives it KERNPICK_MOST_LANES, a TOML key, scopes and a share of the cache key.
inline const config::Option<int64_t> kMostLanes({
    .name = "most_lanes",
    .default_value = 16,
    .help = "How many partial sums a row may be split into.",
    .strategy = true,
    .min = 1,
});

// The sum of each row of a dense matrix, by the algorithm that the options select.
absl::StatusOr<std::vector<float>> RowSums(std::span<const float> matrix, int64_t columns);

// Call it before algo_cache::worker::ServeIfWorker.
void AddRowSumsToWorker();

class RowSumsProblem : public algo_cache::Problem {
 public:
  RowSumsProblem(int64_t rows, int64_t columns) : rows_(rows), columns_(columns) {}

  void AppendKey(config::Key& key) const override;
  std::string Describe() const override;
  std::string Environment() const override;
  algo_cache::Numerics numerics() const override;
  config::Precision precision() const override { return config::Precision::kHighest; }
  absl::StatusOr<std::vector<algo_cache::Candidate>> ListCandidates() const override;
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> Prepare(
      const algo_cache::Candidate& candidate) const override;
  absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed() const override;
  std::optional<algo_cache::Parcel> Pack() const override;

 private:
  int64_t rows_;
  int64_t columns_;
};

}  // namespace embed

#include "row_sums.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <fstream>
#include <limits>
#include <numeric>
#include <random>
#include <string_view>

#include "algo_cache/selector.h"
#include "algo_cache/worker/worker.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace embed {
namespace {

constexpr std::string_view kType = "row_sums";
constexpr config::Word kKeyTag = 0x726F7773;  // "rows"

template <size_t kLanes>
float Sum(std::span<const float> row) {
  std::array<float, kLanes> sums = {};
  for (; row.size() >= kLanes; row = row.subspan(kLanes)) {
    for (size_t lane = 0; lane < kLanes; ++lane) sums[lane] += row[lane];
  }
  return std::accumulate(row.begin(), row.end(), std::accumulate(sums.begin(), sums.end(), 0.0F));
}

struct Kernel {
  std::string_view name;
  int64_t lanes;
  float (*sum)(std::span<const float> row);
};
// Best guess first.
constexpr std::array<Kernel, 3> kKernels = {
    {{"lanes4", 4, Sum<4>}, {"lanes16", 16, Sum<16>}, {"serial", 1, Sum<1>}}};

class Plan final : public algo_cache::Plan {
 public:
  Plan(const Kernel& kernel, int64_t columns) : kernel_(kernel), columns_(columns) {}

  // The selector hands back what Prepare made.
  static const Plan& From(const algo_cache::Plan& plan) { return static_cast<const Plan&>(plan); }

  void Run(std::span<const float> matrix, std::span<float> sums) const {
    for (size_t row = 0; row < sums.size(); ++row)
      sums[row] = kernel_.sum(matrix.subspan(row * columns_, columns_));
  }

 private:
  Kernel kernel_;
  size_t columns_;
};

class Testbed final : public algo_cache::Testbed {
 public:
  Testbed(int64_t rows, int64_t columns) : matrix_(rows * columns), sums_(rows), expected_(rows) {
    std::mt19937 random(rows);
    std::normal_distribution<float> normal;
    for (int64_t i = 0; i < rows * columns; ++i) {
      matrix_[i] = normal(random);
      expected_[i / columns].Add(matrix_[i]);
    }
  }

  absl::StatusOr<algo_cache::Observation> Observe(const algo_cache::Plan& plan) override {
    std::ranges::fill(sums_, std::numeric_limits<float>::quiet_NaN());
    Plan::From(plan).Run(matrix_, sums_);
    algo_cache::Observation seen;
    for (size_t row = 0; row < sums_.size(); ++row) {
      seen.samples.push_back({sums_[row], expected_[row]});
      if (!std::isfinite(sums_[row])) ++seen.non_finite_outputs;
    }
    return seen;
  }

  absl::StatusOr<double> Time(const algo_cache::Plan& plan, int runs) override {
    const auto start = std::chrono::steady_clock::now();
    for (int run = 0; run < runs; ++run) Plan::From(plan).Run(matrix_, sums_);
    return config::Duration(std::chrono::steady_clock::now() - start).count() / runs;
  }

 private:
  std::vector<float> matrix_;
  std::vector<float> sums_;
  std::vector<algo_cache::ReferenceSum> expected_;
};

std::string CpuModel() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "unknown";
}

}  // namespace

void RowSumsProblem::AppendKey(config::Key& key) const {
  key.insert(key.end(),
             {kKeyTag, static_cast<config::Word>(rows_), static_cast<config::Word>(columns_)});
}

std::string RowSumsProblem::Describe() const {
  return fmt::format("{} {}x{}", kType, rows_, columns_);
}

// Raise the version when a kernel changes, so that stored times are not taken for its own.
std::string RowSumsProblem::Environment() const {
  return fmt::format("cpu={}; row_sums=1", CpuModel());
}

algo_cache::Numerics RowSumsProblem::numerics() const {
  return {.reduction_length = columns_, .running_sums = true};
}

absl::StatusOr<std::vector<algo_cache::Candidate>> RowSumsProblem::ListCandidates() const {
  std::vector<algo_cache::Candidate> candidates;
  for (const Kernel& kernel : kKernels) {
    if (kernel.lanes <= kMostLanes.Get()) candidates.push_back({.name = std::string(kernel.name)});
  }
  return candidates;
}

absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> RowSumsProblem::Prepare(
    const algo_cache::Candidate& candidate) const {
  const auto* const kernel = std::ranges::find(kKernels, candidate.name, &Kernel::name);
  if (kernel == kKernels.end()) return absl::NotFoundError("there is no such kernel");
  return std::make_shared<const Plan>(*kernel, columns_);
}

absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> RowSumsProblem::MakeTestbed() const {
  return std::make_unique<Testbed>(rows_, columns_);
}

std::optional<algo_cache::Parcel> RowSumsProblem::Pack() const {
  return algo_cache::Parcel{.type = std::string(kType), .numbers = {rows_, columns_}};
}

void AddRowSumsToWorker() {
  algo_cache::worker::AddProblemType(std::string(kType), [](const algo_cache::Parcel& parcel) {
    return std::make_unique<RowSumsProblem>(parcel.numbers.at(0), parcel.numbers.at(1));
  });
}

absl::StatusOr<std::vector<float>> RowSums(std::span<const float> matrix, int64_t columns) {
  if (matrix.empty() || columns < 1 || std::ssize(matrix) % columns != 0)
    return absl::InvalidArgumentError("the matrix must be one or more whole rows");
  std::vector<float> sums(std::ssize(matrix) / columns);
  const RowSumsProblem problem(std::ssize(sums), columns);
  KP_ASSIGN_OR_RETURN(const auto plan, algo_cache::Selector::Global().Select(problem));
  Plan::From(*plan).Run(matrix, sums);
  return sums;
}

}  // namespace embed

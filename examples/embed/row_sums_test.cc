#include "row_sums.h"

#include <numeric>
#include <string>
#include <vector>

#include "algo_cache/selector.h"
#include "algo_cache/worker/worker.h"
#include "config/options.h"
#include "config/scope.h"
#include "gtest/gtest.h"

namespace embed {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;

class RowSumsTest : public testing::Test {
 protected:
  RowSumsTest() {
    const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
    EXPECT_TRUE(config::kCache.Set(testing::TempDir() + name).ok());
    EXPECT_TRUE(config::kBenchmarkKernel.Set(true).ok());
  }
};

TEST_F(RowSumsTest, EveryCandidatePassesTheCheck) {
  const auto why = Selector().Explain(RowSumsProblem(8, 1001)).value();
  ASSERT_EQ(why.trials.size(), 3U);
  for (const auto& trial : why.trials) EXPECT_TRUE(trial.seconds) << why.ToTable();

  std::vector<float> matrix(42);
  std::iota(matrix.begin(), matrix.end(), 0.0F);
  EXPECT_EQ(RowSums(matrix, 21).value(), (std::vector<float>{210, 651}));
}

TEST_F(RowSumsTest, ItsOwnOptionIsPartOfTheStrategy) {
  Selector selector;
  const RowSumsProblem problem(8, 100);
  const config::ScopedOverride untuned(config::kBenchmarkKernel, false);
  EXPECT_EQ(selector.Explain(problem)->algorithm, "lanes4");
  ASSERT_TRUE(kMostLanes.Set(1).ok());
  EXPECT_EQ(selector.Explain(problem)->algorithm, "serial");
  EXPECT_FALSE(kMostLanes.Set(0).ok());
  ASSERT_TRUE(kMostLanes.Set(16).ok());
}

TEST_F(RowSumsTest, AnotherSelectorTakesTheStoredTimes) {
  const RowSumsProblem problem(8, 200);
  const auto raced = Selector().Explain(problem).value();
  EXPECT_EQ(raced.source, ChoiceSource::kBenchmark);
  Selector later;
  EXPECT_EQ(later.Explain(problem)->source, ChoiceSource::kStore);
  EXPECT_EQ(later.Explain(problem)->algorithm, raced.algorithm);
  EXPECT_EQ(later.stats().benchmarks, 0);
}

TEST_F(RowSumsTest, TheWorkerMeasures) {
  struct NotHere : RowSumsProblem {
    using RowSumsProblem::RowSumsProblem;
    absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed() const override {
      return absl::InternalError("measured in the caller's process");
    }
  };
  const config::ScopedOverride apart(config::kBenchmarkWithSubprocess, true);
  EXPECT_EQ(Selector().Explain(NotHere(8, 300)).value().source, ChoiceSource::kBenchmark);
}

}  // namespace
}  // namespace embed

int main(int argc, char** argv) {
  embed::AddRowSumsToWorker();
  kernpick::algo_cache::worker::ServeIfWorker(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}

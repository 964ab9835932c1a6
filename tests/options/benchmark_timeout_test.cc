#include "algo_cache/worker/worker.h"
#include "tests/options/option_fixture.h"
#include "tests/support/misbehaving.h"

namespace kernpick::testing {
namespace {

using algo_cache::Selector;
using algo_cache::TrialStatus;
using config::Duration;
using config::kBenchmarkTimeout;
using config::ScopedOverride;

class BenchmarkTimeout : public OptionTest {
 protected:
  BenchmarkTimeout() {
    EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
    EXPECT_TRUE(IsOk(config::kBenchmarkWithSubprocess.Set(true)));
    EXPECT_TRUE(IsOk(config::kDenyAlgorithms.Set(AllBut({"dawdles", "loops"}))));
    RestartWorker();
  }

  // `dawdles` takes a second on its first run in each process.
  static void RestartWorker() { algo_cache::worker::SetCommand({"/proc/self/exe"}); }
  static bool TimesOut() {
    return TrialOf(BaitedMatmul, "dawdles").status == TrialStatus::kTimeout;
  }
};

TEST_F(BenchmarkTimeout, EndsASlowCandidate) {
  const auto times_out_afresh = [] {
    Selector::Global().ClearWithMeasurements();
    RestartWorker();
    return TimesOut();
  };
  ExpectEffect(
      kBenchmarkTimeout.To(Duration(0.5)), [&] { EXPECT_FALSE(times_out_afresh()); },
      [&] { EXPECT_TRUE(times_out_afresh()); });
}

TEST_F(BenchmarkTimeout, IsRememberedUntilTheLimitRisesAndThenOnlyTheWorkerTriesAgain) {
  ASSERT_TRUE(IsOk(kBenchmarkTimeout.Set(Duration(0.5))));
  ASSERT_TRUE(TimesOut());
  const int64_t races = Stats().benchmarks;
  Selector::Global().Clear();
  EXPECT_TRUE(TimesOut());
  ASSERT_TRUE(IsOk(kBenchmarkTimeout.Set(Duration(60))));
  {
    const ScopedOverride here(config::kBenchmarkWithSubprocess, false);
    Selector::Global().Clear();
    EXPECT_TRUE(TimesOut());
  }
  EXPECT_EQ(Stats().benchmarks, races);
  EXPECT_TRUE(TrialOf(BaitedMatmul, "dawdles").seconds);
}

TEST_F(BenchmarkTimeout, LeavesOutTheWorkersStartAndEndsAHangInTheFirstCandidate) {
  const std::string self = std::filesystem::read_symlink("/proc/self/exe");
  algo_cache::worker::SetCommand({"/bin/sh", "-c", R"(sleep 1.5; exec "$0" "$@")", self});
  const ScopedOverride two(config::kDenyAlgorithms, AllBut({"hangs", "honest"}));
  const ScopedOverride limit(kBenchmarkTimeout, Duration(1));
  EXPECT_EQ(Chosen(BaitedMatmul), "honest");
  EXPECT_EQ(TrialOf(BaitedMatmul, "hangs").reason, "did not finish in 1 s");
}

TEST_F(BenchmarkTimeout, OneThatNothingCanMeetCostsNoJob) {
  const ScopedOverride none(kBenchmarkTimeout, Duration(0));
  EXPECT_TRUE(IsBaitedProduct(BaitedMatmul({}).value()));
  EXPECT_EQ(Chosen(BaitedMatmul), "loops");
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(BenchmarkTimeout, OneThatNothingCanMeetStillMakesADecision) {
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  {
    const ScopedOverride none(kBenchmarkTimeout, Duration(0));
    EXPECT_EQ(Chosen(BaitedMatmul), "loops");
    EXPECT_EQ(TakeWarnings().size(), 1U);
  }
  const int64_t races = Stats().benchmarks;
  Selector::Global().Clear();
  EXPECT_EQ(Chosen(BaitedMatmul), "loops");
  EXPECT_EQ(Stats().benchmarks, races);
}

}  // namespace
}  // namespace kernpick::testing

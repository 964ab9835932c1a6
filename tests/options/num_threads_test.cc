#include <omp.h>

#include <filesystem>
#include <iterator>
#include <set>
#include <thread>

#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kNumThreads;

std::set<std::filesystem::path> ThreadIds() {
  return {std::filesystem::directory_iterator("/proc/self/task"), {}};
}

class NumThreadsOption : public OptionTest {
 protected:
  void SetUp() override {
    if (omp_get_thread_limit() < 3) GTEST_SKIP() << "OpenMP is limited to fewer threads";
  }

  // OpenMP gives each calling thread a team of its own, so the new threads can be counted.
  static int TeamOf(const Operation& operation) {
    int team = 1;
    std::thread(config::Bind([&] {
      omp_set_num_threads(1);
      const std::set<std::filesystem::path> before = ThreadIds();
      EXPECT_TRUE(operation({}).ok());
      for (const auto& id : ThreadIds()) team += before.contains(id) ? 0 : 1;
      EXPECT_EQ(omp_get_max_threads(), 1);
    })).join();
    return team;
  }
};

TEST_F(NumThreadsOption, SetsTheTeamOfEveryKindOfKernel) {
  for (const char* others : {"[!w]*", "[!g]*", "[!o]*", "[!l]*"}) {
    SCOPED_TRACE(others);
    const config::ScopedOverride family(config::kDenyAlgorithms, {others});
    ExpectEffect(
        kNumThreads.To(3), [] { EXPECT_EQ(TeamOf(SmallConv), 1); },
        [] { EXPECT_EQ(TeamOf(SmallConv), 3); });
  }
}

TEST_F(NumThreadsOption, ZeroFollowsOpenMpAndEachCountIsMeasuredApart) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  const int64_t before = Stats().benchmarks;
  for (const int threads : {1, 2, 1}) {
    omp_set_num_threads(threads);
    const std::string environment = Explain(SmallConv).environment;
    EXPECT_NE(environment.find("threads=" + std::to_string(threads)), std::string::npos);
  }
  EXPECT_EQ(Stats().benchmarks, before + 2);
}

TEST_F(NumThreadsOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kNumThreads.To(3), ChosenForConv);
}

}  // namespace
}  // namespace kernpick::testing

#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kBenchmarkKernel;
using BenchmarkKernelOption = OptionTest;

TEST_F(BenchmarkKernelOption, TakesTheFastestInsteadOfTheFirst) {
  const ScriptedProblem problem({{"first", {2e-3}}, {"fastest", {1e-3}}});
  ExpectEffect(
      kBenchmarkKernel.To(true), [&] { EXPECT_EQ(Chosen(problem), "first"); },
      [&] { EXPECT_EQ(Chosen(problem), "fastest"); });
}

TEST_F(BenchmarkKernelOption, TimesRealKernels) {
  const auto expect_timed = [](bool timed) {
    const algo_cache::Explanation why = Explain(SmallConv);
    EXPECT_EQ(ChoiceSourceName(why.source), timed ? "benchmark" : "heuristic");
    EXPECT_EQ(why.trials.front().seconds.has_value(), timed);
  };
  ExpectEffect(
      kBenchmarkKernel.To(true), [&] { expect_timed(false); }, [&] { expect_timed(true); });
}

TEST_F(BenchmarkKernelOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kBenchmarkKernel.To(false), ChosenForConv);
}

}  // namespace
}  // namespace kernpick::testing

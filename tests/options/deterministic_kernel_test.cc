#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kDeterministicKernel;

TEST_F(OptionTest, PassesOverWhatDoesNotRepeat) {
  const ScriptedProblem problem({{"wild", {1e-3}, {.deterministic = false}}, {"steady", {2e-3}}});
  for (const bool benchmark : {false, true}) {
    const config::ScopedOverride scope(config::kBenchmarkKernel, benchmark);
    ExpectEffect(
        kDeterministicKernel.To(true), [&] { EXPECT_EQ(Chosen(problem), "wild"); },
        [&] { EXPECT_EQ(Chosen(problem), "steady"); });
  }
}

TEST_F(OptionTest, IsAnErrorIfOnlyASplitSumIsLeft) {
  const config::ScopedOverride threads(config::kNumThreads, 2);
  if (!Offers(DeepMatmul, "split_k")) GTEST_SKIP() << "OpenMP is limited to one thread";
  const config::ScopedOverride only_split_k(config::kDenyAlgorithms, {"*[!k]"});
  ExpectEffect(
      kDeterministicKernel.To(true),
      [] { EXPECT_EQ(Explain(DeepMatmul).algorithm, "gemm/split_k"); },
      [] { EXPECT_TRUE(FailsWith(DeepMatmul({}), "gemm/split_k: is not deterministic")); });
}

TEST_F(OptionTest, IsPartOfTheStrategy) {
  ExpectStrategyRules(kDeterministicKernel.To(true), [] { return Explain(DeepMatmul).algorithm; });
}

TEST_F(OptionTest, MakesAGpuGradientRepeat) {
  const Operation gradient = GpuFilterGradient();
  const auto repeats = [&] {
    return ValuesOf(gradient({}).value()) == ValuesOf(gradient({}).value());
  };
  for (const bool benchmark : {false, true}) {
    const config::ScopedOverride scope(config::kBenchmarkKernel, benchmark);
    ExpectEffect(
        kDeterministicKernel.To(true), [&] { EXPECT_FALSE(repeats()); },
        [&] { EXPECT_TRUE(repeats()); });
  }
}

}  // namespace
}  // namespace kernpick::testing

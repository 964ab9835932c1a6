#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kDeterministicKernel;
using DeterministicKernelOption = OptionTest;

TEST_F(DeterministicKernelOption, PassesOverWhatDoesNotRepeat) {
  const ScriptedProblem problem({{"wild", {1e-3}, {.deterministic = false}}, {"steady", {2e-3}}});
  for (const bool benchmark : {false, true}) {
    const config::ScopedOverride scope(config::kBenchmarkKernel, benchmark);
    ExpectEffect(
        kDeterministicKernel.To(true), [&] { EXPECT_EQ(Chosen(problem), "wild"); },
        [&] { EXPECT_EQ(Chosen(problem), "steady"); });
  }
}

TEST_F(DeterministicKernelOption, IsAnErrorIfNothingThatRepeatsIsLeft) {
  const ScriptedProblem problem({{"wild", {1e-3}, {.deterministic = false}}});
  ExpectEffect(
      kDeterministicKernel.To(true), [&] { EXPECT_EQ(Chosen(problem), "wild"); },
      [&] {
        EXPECT_TRUE(FailsWith(algo_cache::Selector::Global().Select(problem),
                              "wild: is not deterministic"));
      });
}

TEST_F(DeterministicKernelOption, IsPartOfTheStrategy) {
  const ScriptedProblem problem({{"wild", {1e-3}, {.deterministic = false}}, {"steady", {2e-3}}});
  ExpectStrategyRules(kDeterministicKernel.To(true), [&] { return Chosen(problem); });
}

TEST_F(DeterministicKernelOption, MakesAGpuGradientRepeat) {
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

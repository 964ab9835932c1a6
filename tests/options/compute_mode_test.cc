#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::Accumulation;
using config::ComputeMode;
using config::kComputeMode;

// kernpick's CPU kernels all sum in float32, so the choice is shown on an embedder's operator.
const ScriptedProblem kProblem({{"half", {1e-3}, {.accumulation = Accumulation::kFloat16}},
                                {"mixed", {2e-3}, {.accumulation = Accumulation::kHalfPartialSums}},
                                {"full", {3e-3}}});

void ExpectMixed() {
  EXPECT_EQ(NameOf(*algo_cache::Selector::Global().Select(kProblem).value()), "mixed");
}

TEST_F(OptionTest, Float32ForbidsHalfPartialSums) {
  ExpectEffect(kComputeMode.To(ComputeMode::kFloat32), ExpectMixed,
               [] { EXPECT_EQ(Chosen(kProblem), "full"); });
}

TEST_F(OptionTest, Float16AllowsHalfAccumulators) {
  ExpectEffect(kComputeMode.To(ComputeMode::kFloat16), ExpectMixed,
               [] { EXPECT_EQ(Chosen(kProblem), "half"); });
}

TEST_F(OptionTest, WinsOverACallsOwnMode) {
  // A choice is filed under the mode that it was made for.
  const auto choices_under = [](ComputeMode mode) {
    const config::ScopedOverride scope(kComputeMode, mode);
    return Stats().choices;
  };
  const auto expect_mode = [&](ComputeMode mode) {
    algo_cache::Selector::Global().Clear();
    ASSERT_TRUE(SmallConv({.compute_mode = ComputeMode::kFloat16}).ok());
    EXPECT_EQ(choices_under(mode), 1);
  };
  ExpectEffect(
      kComputeMode.To(ComputeMode::kFloat32), [&] { expect_mode(ComputeMode::kFloat16); },
      [&] { expect_mode(ComputeMode::kFloat32); });
}

TEST_F(OptionTest, IsPartOfTheStrategy) {
  ExpectStrategyRules(kComputeMode.To(ComputeMode::kFloat16), [] { return Chosen(kProblem); });
}

}  // namespace
}  // namespace kernpick::testing

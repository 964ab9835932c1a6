#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using algo_cache::Accumulation;
using config::ComputeMode;
using config::kComputeMode;
using ComputeModeOption = OptionTest;

// kernpick's CPU kernels all sum in float32, so the choice is shown on an embedder's operator.
const ScriptedProblem kProblem({{"half", {1e-3}, {.accumulation = Accumulation::kFloat16}},
                                {"mixed", {2e-3}, {.accumulation = Accumulation::kHalfPartialSums}},
                                {"full", {3e-3}}});

void ExpectMixed() {
  EXPECT_EQ(NameOf(*algo_cache::Selector::Global().Select(kProblem).value()), "mixed");
}

TEST_F(ComputeModeOption, Float32ForbidsHalfPartialSums) {
  ExpectEffect(kComputeMode.To(ComputeMode::kFloat32), ExpectMixed,
               [] { EXPECT_EQ(Chosen(kProblem), "full"); });
}

TEST_F(ComputeModeOption, Float16AllowsHalfAccumulators) {
  ExpectEffect(kComputeMode.To(ComputeMode::kFloat16), ExpectMixed,
               [] { EXPECT_EQ(Chosen(kProblem), "half"); });
}

TEST_F(ComputeModeOption, WinsOverACallsOwnMode) {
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

TEST_F(ComputeModeOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kComputeMode.To(ComputeMode::kFloat16), [] { return Chosen(kProblem); });
}

TEST_F(ComputeModeOption, DecidesHowAGpuSums) {
  for (const auto make : {GpuConv, GpuMatmul}) {
    const Operation operation = make(DType::kFloat16);
    const auto sums = [&](ComputeMode own = ComputeMode::kDefault) {
      return ValuesOf(operation({.compute_mode = own}).value());
    };
    const std::vector<double> mixed = sums();
    const std::vector<double> full = sums(ComputeMode::kFloat32);
    const std::vector<double> half = sums(ComputeMode::kFloat16);
    EXPECT_NE(full, mixed);
    EXPECT_NE(half, mixed);
    const OwnedArray exact = make(DType::kFloat64)({}).value();
    const auto error = [&](const std::vector<double>& values) {
      return Distance(MakeTensor(exact.array().shape(), values), exact);
    };
    EXPECT_GT(error(half), 1.5 * error(full));
    ExpectEffect(
        kComputeMode.To(ComputeMode::kFloat16), [&] { EXPECT_EQ(sums(), mixed); },
        [&] { EXPECT_EQ(sums(), half); });
    ExpectEffect(
        kComputeMode.To(ComputeMode::kFloat32),
        [&] { EXPECT_EQ(sums(ComputeMode::kFloat16), half); },
        [&] { EXPECT_EQ(sums(ComputeMode::kFloat16), full); });
  }
}

}  // namespace
}  // namespace kernpick::testing

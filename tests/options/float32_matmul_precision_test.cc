#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::Rounding;
using config::kFloat32MatmulPrecision;
using config::Precision;
using Float32MatmulPrecisionOption = OptionTest;

TEST_F(Float32MatmulPrecisionOption, MediumAdmitsBfloat16ForProductsOnly) {
  ExpectAdmitsBfloat16(kFloat32MatmulPrecision.To(Precision::kMedium), DeepMatmul, SmallConv);
}

TEST_F(Float32MatmulPrecisionOption, HighAdmitsTf32ButNotBfloat16) {
  const ScriptedProblem problem({{.name = "bf16", .traits = {.rounding = Rounding::kBfloat16}},
                                 {.name = "tf32", .traits = {.rounding = Rounding::kTf32}},
                                 {.name = "exact"}});
  ExpectEffect(
      kFloat32MatmulPrecision.To(Precision::kHigh), [&] { EXPECT_EQ(Chosen(problem), "exact"); },
      [&] { EXPECT_EQ(Chosen(problem), "tf32"); });
}

TEST_F(Float32MatmulPrecisionOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kFloat32MatmulPrecision.To(Precision::kMedium),
                      [] { return Explain(DeepMatmul).algorithm; });
}

TEST_F(Float32MatmulPrecisionOption, HighAdmitsTf32OnAGpu) {
  ExpectAdmitsTf32(config::kFloat32MatmulPrecision.To(config::Precision::kHigh), GpuMatmul);
  const config::ScopedOverride high(config::kFloat32MatmulPrecision, config::Precision::kHigh);
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng13_k2=-1");
}

TEST_F(Float32MatmulPrecisionOption, MediumAdmitsBfloat16OnAGpu) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  ASSERT_TRUE(IsOk(config::kFloat32MatmulPrecision.Set(config::Precision::kHigh)));
  ExpectEffect(
      config::kFloat32MatmulPrecision.To(config::Precision::kMedium),
      [] { EXPECT_TRUE(Chosen(GpuMatmul()).ends_with("/via_tf32")); },
      [] { EXPECT_TRUE(Chosen(GpuMatmul()).ends_with("/via_bfloat16")); });
}

}  // namespace
}  // namespace kernpick::testing

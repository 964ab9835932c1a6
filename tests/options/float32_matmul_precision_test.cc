#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::Rounding;
using config::kFloat32MatmulPrecision;
using config::Precision;

TEST_F(OptionTest, MediumAdmitsBfloat16ForProductsOnly) {
  ExpectAdmitsBfloat16(kFloat32MatmulPrecision.To(Precision::kMedium), DeepMatmul, SmallConv);
}

TEST_F(OptionTest, HighAdmitsTf32ButNotBfloat16) {
  const ScriptedProblem problem({{.name = "bf16", .traits = {.rounding = Rounding::kBfloat16}},
                                 {.name = "tf32", .traits = {.rounding = Rounding::kTf32}},
                                 {.name = "exact"}});
  ExpectEffect(
      kFloat32MatmulPrecision.To(Precision::kHigh), [&] { EXPECT_EQ(Chosen(problem), "exact"); },
      [&] { EXPECT_EQ(Chosen(problem), "tf32"); });
}

TEST_F(OptionTest, IsPartOfTheStrategy) {
  ExpectStrategyRules(kFloat32MatmulPrecision.To(Precision::kMedium),
                      [] { return Explain(DeepMatmul).algorithm; });
}

}  // namespace
}  // namespace kernpick::testing

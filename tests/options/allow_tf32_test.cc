#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kAllowTf32;
using config::kFloat32ConvPrecision;
using config::kFloat32MatmulPrecision;
using config::Precision;
using AllowTf32Option = OptionTest;

const ScriptedProblem kTf32OrExact({{"tf32", {1e-3}, {.rounding = algo_cache::Rounding::kTf32}},
                                    {"exact", {2e-3}}});

TEST_F(AllowTf32Option, TrueAdmitsTf32) {
  ExpectEffect(
      kAllowTf32.To(true), [] { EXPECT_EQ(Chosen(kTf32OrExact), "exact"); },
      [] { EXPECT_EQ(Chosen(kTf32OrExact), "tf32"); });
}

TEST_F(AllowTf32Option, FalseWithdrawsRoundingKernels) {
  if (!Offers(SmallConv, "via_bfloat16")) GTEST_SKIP() << "oneDNN has no bfloat16 on this CPU";
  ASSERT_TRUE(IsOk(kFloat32ConvPrecision.Set(Precision::kMedium)));
  ASSERT_TRUE(IsOk(config::kDenyAlgorithms.Set({"*[!6]", "win*"})));
  ExpectEffect(
      kAllowTf32.To(false), [] { EXPECT_TRUE(SmallConv({}).ok()); },
      [] { EXPECT_TRUE(FailsWith(SmallConv({}), "rounds inputs")); });
}

TEST_F(AllowTf32Option, TrueLowersOnlyHighest) {
  ASSERT_TRUE(IsOk(kFloat32ConvPrecision.Set(Precision::kMedium)));
  EXPECT_TRUE(kAllowTf32.Get());
  ExpectEffect(
      kAllowTf32.To(true), [] { EXPECT_EQ(kFloat32MatmulPrecision.Get(), Precision::kHighest); },
      [] {
        EXPECT_EQ(kFloat32MatmulPrecision.Get(), Precision::kHigh);
        EXPECT_EQ(kFloat32ConvPrecision.Get(), Precision::kMedium);
      });
}

TEST_F(AllowTf32Option, AScopeFollowsTheLivePrecisions) {
  ASSERT_TRUE(IsOk(kFloat32ConvPrecision.Set(Precision::kMedium)));
  const config::ScopedOverride allowed(kAllowTf32, true);
  const config::ScopedOverride again(kAllowTf32, true);
  ASSERT_TRUE(IsOk(kFloat32ConvPrecision.Set(Precision::kHighest)));
  EXPECT_EQ(kFloat32ConvPrecision.Get(), Precision::kHigh);
  ASSERT_TRUE(IsOk(kFloat32ConvPrecision.Set(Precision::kMedium)));
  const config::ScopedOverride forbidden(kAllowTf32, false);
  EXPECT_EQ(kFloat32ConvPrecision.Get(), Precision::kHighest);
  const config::ScopedOverride allowed_inside(kAllowTf32, true);
  EXPECT_EQ(kFloat32ConvPrecision.Get(), Precision::kHigh);
}

TEST_F(AllowTf32Option, AppliesAfterThePrecisions) {
  const config::ScopedOverride both(std::array{
      kAllowTf32.To(false).value(), kFloat32MatmulPrecision.To(Precision::kMedium).value()});
  EXPECT_EQ(Chosen(kTf32OrExact), "exact");
}

TEST_F(AllowTf32Option, IsPartOfTheStrategy) {
  ExpectStrategyRules(kAllowTf32.To(true), [] { return Chosen(kTf32OrExact); });
}

TEST_F(AllowTf32Option, AdmitsTf32OnAGpu) {
  ExpectAdmitsTf32(kAllowTf32.To(true), GpuConv);
  ExpectAdmitsTf32(kAllowTf32.To(true), GpuMatmul);
}

}  // namespace
}  // namespace kernpick::testing

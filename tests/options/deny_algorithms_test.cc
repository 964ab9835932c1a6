#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kDenyAlgorithms;
using DenyAlgorithmsOption = OptionTest;

TEST_F(DenyAlgorithmsOption, RemovesEvenTheMeasuredWinner) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  const std::string winner = ChosenForConv();
  const std::string family = winner.substr(0, 4);
  ExpectEffect(
      kDenyAlgorithms.To({"nothing", family + "*"}), [&] { EXPECT_EQ(ChosenForConv(), winner); },
      [&] { EXPECT_FALSE(ChosenForConv().starts_with(family)); });
}

TEST_F(DenyAlgorithmsOption, APartOfANameDeniesAllThatHaveIt) {
  const ScriptedProblem problem({{"winograd/f4x3/packed", {1e-3}}, {"winograd2/f4x30", {2e-3}}});
  for (const char* part : {"winograd", "Winograd", "winograd/", "f4x3", "winograd/f4x3"}) {
    const config::ScopedOverride scope(kDenyAlgorithms, {part});
    EXPECT_EQ(Chosen(problem), "winograd2/f4x30") << part;
  }
  const std::string chosen = ChosenForConv();
  const std::string family = chosen.substr(0, chosen.find('/'));
  const config::ScopedOverride scope(kDenyAlgorithms, {family});
  EXPECT_FALSE(ChosenForConv().starts_with(family));
}

TEST_F(DenyAlgorithmsOption, AWholeNameLeavesItsVariants) {
  const ScriptedProblem problem({{"gemm/split_n", {1e-3}}, {"gemm/split_n/by_image", {2e-3}}});
  const config::ScopedOverride scope(kDenyAlgorithms, {"gemm/split_n"});
  EXPECT_EQ(Chosen(problem), "gemm/split_n/by_image");
}

TEST_F(DenyAlgorithmsOption, DenyingEverythingIsAnError) {
  ExpectEffect(
      kDenyAlgorithms.To({"*"}), [] { EXPECT_TRUE(SmallConv({}).ok()); },
      [] { EXPECT_TRUE(FailsWith(SmallConv({}), R"(loops: deny_algorithms has "*")")); });
}

TEST_F(DenyAlgorithmsOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kDenyAlgorithms.To({"winograd*"}), ChosenForConv);
}

}  // namespace
}  // namespace kernpick::testing

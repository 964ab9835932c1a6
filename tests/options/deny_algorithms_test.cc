#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kDenyAlgorithms;

TEST_F(OptionTest, RemovesEvenTheMeasuredWinner) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  const std::string winner = ChosenForConv();
  const std::string family = winner.substr(0, 4);
  ExpectEffect(
      kDenyAlgorithms.To({"nothing", family + "*"}), [&] { EXPECT_EQ(ChosenForConv(), winner); },
      [&] { EXPECT_FALSE(ChosenForConv().starts_with(family)); });
}

TEST_F(OptionTest, DenyingEverythingIsAnError) {
  ExpectEffect(
      kDenyAlgorithms.To({"*"}), [] { EXPECT_TRUE(SmallConv({}).ok()); },
      [] { EXPECT_TRUE(FailsWith(SmallConv({}), R"(loops: deny_algorithms has "*")")); });
}

TEST_F(OptionTest, IsPartOfTheStrategy) {
  ExpectStrategyRules(kDenyAlgorithms.To({"winograd*"}), ChosenForConv);
}

}  // namespace
}  // namespace kernpick::testing

#include <algorithm>

#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kWorkspaceLimit;
using WorkspaceLimitOption = OptionTest;

TEST_F(WorkspaceLimitOption, ZeroLeavesAnAlgorithmThatNeedsNoWorkspace) {
  const OwnedArray expected = SmallConv({}).value();
  const auto workspace = [&] {
    EXPECT_LT(Distance(SmallConv({}).value(), expected), 2e-5);
    const algo_cache::Explanation why = Explain(SmallConv);
    return std::ranges::find(why.trials, why.algorithm, &algo_cache::Trial::algorithm)
        ->workspace_bytes;
  };
  ExpectEffect(
      kWorkspaceLimit.To({0}), [&] { EXPECT_GT(workspace(), 0); },
      [&] { EXPECT_EQ(workspace(), 0); });
}

TEST_F(WorkspaceLimitOption, TheLimitItselfIsAllowed) {
  const ScriptedProblem problem({{.name = "over", .workspace_bytes = 1025},
                                 {.name = "at", .workspace_bytes = 1024},
                                 {"under"}});
  ExpectEffect(
      kWorkspaceLimit.Parse("1KiB"), [&] { EXPECT_EQ(Chosen(problem), "over"); },
      [&] { EXPECT_EQ(Chosen(problem), "at"); });
}

TEST_F(WorkspaceLimitOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kWorkspaceLimit.To({0}), ChosenForConv);
}

TEST_F(WorkspaceLimitOption, HoldsOnAGpu) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  for (const Operation& operation : {GpuConv(), GpuMatmul()}) {
    const OwnedArray out = operation({}).value();
    const auto allocations = [&] {
      Explain(operation);
      return Counted("cuMemAllocFromPoolAsync",
                     [&] { EXPECT_TRUE(operation({.out = &out.array()}).ok()); });
    };
    ExpectEffect(
        config::kWorkspaceLimit.To({0}), [&] { EXPECT_EQ(allocations(), 1); },
        [&] { EXPECT_EQ(allocations(), 0); });
  }
}

}  // namespace
}  // namespace kernpick::testing

#include "tests/options/option_fixture.h"

#include <algorithm>

#include "config/registry.h"
#include "ops/conv.h"
#include "ops/matmul.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {

void OptionTest::ExpectEffect(const absl::StatusOr<config::Setting>& setting, const Check& without,
                              const Check& with) {
  const std::span settings(&setting.value(), 1);
  without();
  {
    SCOPED_TRACE("by scope");
    const config::ScopedOverride scope(settings);
    with();
  }
  without();
  SCOPED_TRACE("by assignment");
  const std::vector<config::Replaced> replaced = config::Assign(settings);
  with();
  config::Restore(replaced);
  without();
}

void OptionTest::ExpectStrategyRules(const absl::StatusOr<config::Setting>& setting,
                                     const std::function<std::string()>& select) {
  const std::span settings(&setting.value(), 1);
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  for (const bool by_scope : {true, false}) {
    SCOPED_TRACE(by_scope ? "by scope" : "by assignment");
    algo_cache::Selector::Global().ClearWithMeasurements();
    std::string under_a = select();
    const bool was_disturbed = std::ranges::any_of(Records(), [](const auto& path) {
      return ReadFile(path).find("\"disturbed\"") != std::string::npos;
    });
    ASSERT_EQ(Stats().choices, 1);
    const auto select_under_b = [&] {
      if (by_scope) {
        const config::ScopedOverride scope(settings);
        return select();
      }
      const std::vector<config::Replaced> replaced = config::Assign(settings);
      EXPECT_EQ(Stats().choices, 0);
      std::string chosen = select();
      const std::vector<config::Replaced> same = config::Assign(settings);
      EXPECT_EQ(Stats().choices, 1);
      config::Restore(same);
      config::Restore(replaced);
      return chosen;
    };
    const int64_t misses = Stats().misses;
    const std::string under_b = select_under_b();
    EXPECT_EQ(Stats().misses, misses + 1);
    EXPECT_EQ(Stats().choices, by_scope ? 1 : 0);
    const int64_t races = Stats().benchmarks;
    // The next race discards disturbed times by design, so that one's times now decide.
    if (was_disturbed) under_a = select();
    EXPECT_EQ(select(), under_a);
    EXPECT_EQ(select_under_b(), under_b);
    EXPECT_EQ(Stats().benchmarks, races);
  }
}

absl::StatusOr<OwnedArray> OptionTest::SmallConv(const CallOptions& call) {
  return Conv(RandomTensor({1, 32, 16, 16}), RandomTensor({32, 32, 3, 3}), nullptr, {}, call);
}

absl::StatusOr<OwnedArray> OptionTest::DeepMatmul(const CallOptions& call) {
  return Matmul(RandomTensor({16, 4096}), RandomTensor({4096, 24}), nullptr, call);
}

std::string OptionTest::Chosen(const algo_cache::Problem& problem) {
  return NameOf(*algo_cache::Selector::Global().Select(problem).value());
}

bool OptionTest::Offers(const Operation& operation, std::string_view part) {
  return std::ranges::any_of(Explain(operation).trials, [&](const algo_cache::Trial& trial) {
    return trial.algorithm.find(part) != std::string::npos;
  });
}

void OptionTest::ExpectAdmitsBfloat16(const absl::StatusOr<config::Setting>& setting,
                                      const Operation& operation, const Operation& unaffected) {
  if (!Offers(operation, "via_bfloat16")) GTEST_SKIP() << "oneDNN has no bfloat16 on this CPU";
  const OwnedArray exact = operation({}).value();
  const config::ScopedOverride only_bfloat16(config::kDenyAlgorithms, {"*[!6]", "win*"});
  ExpectEffect(
      setting, [&] { EXPECT_TRUE(FailsWith(operation({}), "rounds inputs to bfloat16")); },
      [&] {
        const double error = Distance(operation({}).value(), exact);
        EXPECT_GT(error, 5e-4);
        EXPECT_LT(error, 5e-3);
        EXPECT_FALSE(unaffected({}).ok());
      });
}

void OptionTest::ExpectAdmitsTf32(const absl::StatusOr<config::Setting>& setting,
                                  const std::function<Operation(DType)>& operation) {
  const OwnedArray exact = operation(DType::kFloat64)({}).value();
  const auto error = [&] { return Distance(operation(DType::kFloat32)({}).value(), exact); };
  for (const bool benchmark : {false, true}) {
    const config::ScopedOverride scope(config::kBenchmarkKernel, benchmark);
    ExpectEffect(
        setting, [&] { EXPECT_LT(error(), 1e-6); }, [&] { EXPECT_NEAR(error(), 7e-4, 3e-4); });
  }
}

}  // namespace kernpick::testing

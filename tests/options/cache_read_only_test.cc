#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using config::kCacheReadOnly;
using config::ScopedOverride;

class CacheReadOnlyOption : public OptionTest {
 protected:
  CacheReadOnlyOption() {
    EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
    EXPECT_TRUE(IsOk(config::kDeterministicKernel.Set(true)));
  }

  ScriptedProblem problem_{{{"guess", {2e-3}}, {"fast", {1e-3}}}};
};

TEST_F(CacheReadOnlyOption, MeasuresButWritesNothing) {
  const auto makes_a_folder = [&] {
    std::filesystem::remove_all(cache_);
    EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "fast");
    return std::filesystem::exists(cache_);
  };
  ExpectEffect(
      kCacheReadOnly.To(true), [&] { EXPECT_TRUE(makes_a_folder()); },
      [&] { EXPECT_FALSE(makes_a_folder()); });
}

TEST_F(CacheReadOnlyOption, ReadsAndRepairsNothing) {
  ASSERT_EQ(Chosen(problem_), "fast");
  const ScopedOverride read_only(kCacheReadOnly, true);
  EXPECT_EQ(Selector().Explain(problem_).value().source, ChoiceSource::kStore);
  for (const auto& record : Records()) WriteFile(record, "damaged");
  EXPECT_EQ(Selector().Explain(problem_).value().source, ChoiceSource::kBenchmark);
  EXPECT_EQ(Records().size(), 2U);
  for (const auto& record : Records()) EXPECT_EQ(ReadFile(record), "damaged");
}

}  // namespace
}  // namespace kernpick::testing

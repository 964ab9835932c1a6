#include <filesystem>

#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kCache;

class CacheOption : public OptionTest {
 protected:
  CacheOption() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  // A selector of its own stands for another process.
  static std::string_view SourceInANewProcess() {
    const ScriptedProblem problem({{"slow", {2e-3}}, {"fast", {1e-3}}});
    return ChoiceSourceName(algo_cache::Selector().Explain(problem).value().source);
  }
};

TEST_F(CacheOption, OffNeitherReadsNorWrites) {
  ASSERT_EQ(SourceInANewProcess(), "benchmark");
  ExpectEffect(
      kCache.To("off"), [] { EXPECT_EQ(SourceInANewProcess(), "store"); },
      [] { EXPECT_EQ(SourceInANewProcess(), "benchmark"); });
  EXPECT_FALSE(std::filesystem::exists("off"));
}

TEST_F(CacheOption, AFolderIsWhereRecordsAreFound) {
  ASSERT_EQ(SourceInANewProcess(), "benchmark");
  const std::string moved = folder_ / "moved here";
  std::filesystem::rename(cache_, moved);
  ASSERT_TRUE(IsOk(kCache.Set("off")));
  ExpectEffect(
      kCache.To(moved), [] { EXPECT_EQ(SourceInANewProcess(), "benchmark"); },
      [] { EXPECT_EQ(SourceInANewProcess(), "store"); });
}

TEST_F(CacheOption, IsNoPartOfTheStrategyAndANewFolderGetsWhatIsKnown) {
  ASSERT_TRUE(IsOk(kCache.Set("off")));
  ChosenForConv();
  const int64_t races = Stats().benchmarks;
  ASSERT_TRUE(IsOk(kCache.Set(cache_)));
  EXPECT_EQ(Stats().choices, 1);
  algo_cache::Selector::Global().Clear();
  ChosenForConv();
  EXPECT_EQ(Records().size(), 1U);
  EXPECT_EQ(Stats().benchmarks, races);
}

TEST_F(CacheOption, AnUnusableFolderFailsNoOperator) {
  WriteFile(cache_, "a file");
  EXPECT_TRUE(SmallConv({}).ok());
  EXPECT_TRUE(DeepMatmul({}).ok());
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(CacheOption, RefusesAUrlWithoutRepeatingItsPassword) {
  const absl::Status status = kCache.Set("ftp://me:secret@example");
  EXPECT_TRUE(FailsWith(status, "must be a folder"));
  EXPECT_FALSE(FailsWith(status, "secret"));
}

}  // namespace
}  // namespace kernpick::testing

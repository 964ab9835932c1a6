#include "algo_cache/errors.h"
#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using config::kLockFile;
using config::ScopedOverride;

class LockFileOption : public OptionTest {
 protected:
  void TuneAndLock() {
    const ScopedOverride tuned(config::kBenchmarkKernel, true);
    Chosen(problem_);
    ASSERT_TRUE(IsOk(Selector::Global().WriteLock(path_)));
    problem_.TakeTimed();
  }

  ::testing::AssertionResult Refuses(const algo_cache::Problem& problem, std::string_view text) {
    const ScopedOverride locked(kLockFile, path_);
    const absl::Status status = Selector().Select(problem).status();
    EXPECT_TRUE(algo_cache::IsLockError(status));
    return FailsWith(status, text);
  }

  ScriptedProblem problem_{{{"guess", {3e-3}}, {"steady", {2e-3}}, {"wild", {1e-3}, {false}}}};
  std::string path_ = folder_ / "choices.lock";
};

TEST_F(LockFileOption, GivesEveryChoice) {
  TuneAndLock();
  ExpectEffect(
      kLockFile.To(path_), [&] { EXPECT_EQ(Chosen(problem_), "guess"); },
      [&] { EXPECT_EQ(Chosen(problem_), "wild"); });
}

TEST_F(LockFileOption, IsPartOfTheStrategy) {
  TuneAndLock();
  ExpectStrategyRules(kLockFile.To(path_), [&] { return Chosen(problem_); });
}

TEST_F(LockFileOption, MeasuresNothingWhateverIsFasterNow) {
  TuneAndLock();
  std::filesystem::remove_all(cache_);
  problem_.scripts[0].seconds = {1e-4};
  const ScopedOverride tuned(config::kBenchmarkKernel, true);
  const ScopedOverride locked(kLockFile, path_);
  const algo_cache::Explanation why = Selector().Explain(problem_).value();
  EXPECT_EQ(why.algorithm, "wild");
  EXPECT_EQ(why.source, ChoiceSource::kLock);
  EXPECT_TRUE(problem_.TakeTimed().empty());
}

TEST_F(LockFileOption, OfAnEarlierReleaseStillGivesItsChoices) {
  problem_.environment = "cpu=a; kernels=9 unoptimised";
  TuneAndLock();
  for (const char* other : {"cpu=a; kernels=8 unoptimised", "cpu=b; kernels=11 unoptimised"}) {
    problem_.environment = other;
    EXPECT_TRUE(Refuses(problem_, "has no section"));
  }
  problem_.environment = "cpu=a; kernels=11 unoptimised";
  const ScopedOverride locked(kLockFile, path_);
  Selector selector;
  for (int call = 0; call < 2; ++call) {
    EXPECT_EQ(selector.Explain(problem_).value().algorithm, "wild");
    selector.Clear();
  }
  const std::vector<std::string> warnings = TakeWarnings();
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_NE(warnings[0].find("earlier release"), std::string::npos);
}

TEST_F(LockFileOption, NamesEachDifference) {
  EXPECT_TRUE(Refuses(problem_, "No such file"));
  problem_.environment = "cpu=a; threads=2";
  TuneAndLock();
  ScriptedProblem other(problem_.scripts, 2);
  other.environment = problem_.environment;
  EXPECT_TRUE(Refuses(other, R"(no entry for "scripted 2"; the nearest has 1 where this has 2)"));
  other.environment = "cpu=a; threads=4";
  EXPECT_TRUE(Refuses(other, "the nearest has threads=2 where this has threads=4"));
  {
    const ScopedOverride repeatable(config::kDeterministicKernel, true);
    EXPECT_TRUE(Refuses(problem_, R"("wild", which is illegal: is not deterministic)"));
  }
  problem_.scripts[2].preparing = absl::InternalError("no such engine");
  EXPECT_TRUE(Refuses(problem_, "cannot be rebuilt: no such engine"));
  problem_.scripts.pop_back();
  EXPECT_TRUE(Refuses(problem_, "is not among the candidates"));
}

TEST_F(LockFileOption, KeepsOneChoicePerStrategyAndNoGuessReplacesAMeasuredOne) {
  {
    const ScopedOverride repeatable(config::kDeterministicKernel, true);
    TuneAndLock();
  }
  TuneAndLock();
  ASSERT_EQ(Chosen(problem_), "guess");
  ASSERT_TRUE(IsOk(Selector::Global().WriteLock(path_)));
  const ScopedOverride locked(kLockFile, path_);
  EXPECT_EQ(Chosen(problem_), "wild");
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_EQ(Chosen(problem_), "steady");
  const ScopedOverride unforeseen(config::kWorkspaceLimit, config::Size{5});
  EXPECT_EQ(Chosen(problem_), "steady");
}

TEST_F(LockFileOption, HasTheChoicesThatMemoryHasDroppedOrElseIsNotWritten) {
  Selector small({.choices = 2, .lock_entries = 5});
  for (int64_t size = 0; size < 5; ++size)
    ASSERT_TRUE(small.Select(ScriptedProblem(problem_.scripts, size)).ok());
  ASSERT_TRUE(IsOk(small.WriteLock(path_)));
  ASSERT_TRUE(small.Select(ScriptedProblem(problem_.scripts, 5)).ok());
  EXPECT_TRUE(FailsWith(small.WriteLock(path_), "more than 5 choices"));
  const ScopedOverride locked(kLockFile, path_);
  for (int64_t size = 0; size < 5; ++size)
    EXPECT_EQ(Chosen(ScriptedProblem(problem_.scripts, size)), "guess");
}

TEST_F(LockFileOption, HoldsAGpusEnginesToo) {
  std::string tuned;
  {
    const ScopedOverride measured(config::kBenchmarkKernel, true);
    tuned = Chosen(GpuConv());
  }
  ASSERT_TRUE(IsOk(Selector::Global().WriteLock(path_)));
  ASSERT_NE(Chosen(GpuConv()), tuned);
  std::filesystem::remove_all(cache_);
  const ScopedOverride locked(kLockFile, path_);
  EXPECT_TRUE(GpuConv()({}).ok());
  EXPECT_EQ(Chosen(GpuConv()), tuned);
  EXPECT_TRUE(algo_cache::IsLockError(GpuMatmul()({}).status()));
}

}  // namespace
}  // namespace kernpick::testing

#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using config::Duration;
using config::kTuningBudget;
using config::ScopedOverride;

class TuningBudgetOption : public OptionTest {
 protected:
  TuningBudgetOption() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  ScriptedProblem problem_{{{"guess", {3e-3}}, {"slow", {2e-3}}, {"fast", {1e-3}}}};
};

TEST_F(TuningBudgetOption, ZeroMeasuresNothing) {
  const auto source = [] {
    Selector::Global().ClearWithMeasurements();
    return Explain(DeepMatmul).source;
  };
  ExpectEffect(
      kTuningBudget.To(Duration(0)), [&] { EXPECT_EQ(source(), ChoiceSource::kBenchmark); },
      [&] { EXPECT_EQ(source(), ChoiceSource::kHeuristic); });
}

TEST_F(TuningBudgetOption, ZeroStillUsesTheStore) {
  ASSERT_EQ(Chosen(problem_), "fast");
  const ScopedOverride none(kTuningBudget, Duration(0));
  EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "fast");
}

TEST_F(TuningBudgetOption, APostponedRaceRunsOnceThereIsTimeAndUntilThenCallsAreHits) {
  {
    const ScopedOverride none(kTuningBudget, Duration(0));
    EXPECT_EQ(Chosen(problem_), "guess");
    const int64_t misses = Stats().misses;
    EXPECT_EQ(Selector::Global().Explain(problem_).value().trials[2].reason,
              "tuning_budget is spent");
    EXPECT_EQ(Stats().misses, misses);
  }
  EXPECT_EQ(Chosen(problem_), "fast");
}

TEST_F(TuningBudgetOption, ARaceThatIsCutShortKeepsWhatItHasAndAnotherProcessResumesIt) {
  problem_.scripts[1].on_timing = [] { std::this_thread::sleep_for(Duration(0.6)); };
  {
    const ScopedOverride some(kTuningBudget, Duration(0.5));
    Selector first;
    EXPECT_EQ(first.Explain(problem_).value().algorithm, "slow");
    EXPECT_EQ(problem_.TakeTimed(), (std::vector<std::string>{"guess", "slow"}));
    ScriptedProblem other(problem_.scripts, 2);
    EXPECT_EQ(first.Explain(other).value().source, ChoiceSource::kHeuristic);
    EXPECT_TRUE(other.TakeTimed().empty());
    const ScopedOverride none(kTuningBudget, Duration(0));
    EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "slow");
  }
  problem_.scripts[1].on_timing = nullptr;
  EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "fast");
  EXPECT_EQ(Selector().Explain(problem_).value().source, ChoiceSource::kStore);
}

TEST_F(TuningBudgetOption, TimesFromANarrowerStrategyDoNotBeatAnUnmeasuredGuess) {
  {
    const ScopedOverride narrow(config::kDenyAlgorithms, {"guess", "fast"});
    ASSERT_EQ(Chosen(problem_), "slow");
  }
  const ScopedOverride none(kTuningBudget, Duration(0));
  EXPECT_EQ(Chosen(problem_), "guess");
}

TEST_F(TuningBudgetOption, UnderDeterminismTheGuessIsDecidedForGood) {
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  {
    const ScopedOverride none(kTuningBudget, Duration(0));
    EXPECT_EQ(Chosen(problem_), "guess");
  }
  EXPECT_EQ(Chosen(problem_), "guess");
  EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "guess");
}

}  // namespace
}  // namespace kernpick::testing

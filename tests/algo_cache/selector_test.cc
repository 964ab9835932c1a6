#include "algo_cache/selector.h"

#include <thread>

#include "config/scope.h"
#include "tests/support/fixture.h"
#include "tests/support/scripted.h"

namespace kernpick::algo_cache {
namespace {

using config::ScopedOverride;
using testing::FailsWith;
using testing::IsOk;
using testing::ScriptedProblem;

const config::Option<bool> kFlavour({.name = "flavour", .strategy = true});

class SelectorTest : public testing::Fixture {
 protected:
  SelectorTest() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  // A selector of its own stands for another process.
  std::string Outcome(Selector& selector) {
    const Explanation why = selector.Explain(problem_).value();
    EXPECT_EQ(testing::NameOf(*selector.Select(problem_).value()), why.algorithm);
    return why.algorithm + " by " + std::string(ChoiceSourceName(why.source));
  }
  std::string Outcome() { return Outcome(selector_); }
  std::string OutcomeElsewhere() {
    Selector other;
    return Outcome(other);
  }

  ScriptedProblem problem_{{{"guess", {3e-3}}, {"steady", {2e-3}}, {"wild", {1e-3}, {false}}}};
  Selector selector_;
};

TEST_F(SelectorTest, TheHeuristicIgnoresTheStore) {
  EXPECT_EQ(Outcome(), "wild by benchmark");
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  EXPECT_EQ(Outcome(), "guess by heuristic");
  EXPECT_EQ(OutcomeElsewhere(), "guess by heuristic");
}

TEST_F(SelectorTest, ADisturbedRaceIsRunAgainEverLessOftenUntilItIsSound) {
  problem_.shortest_disturbed = 0;
  EXPECT_EQ(Outcome(), "wild by benchmark");
  Selector later;
  EXPECT_EQ(later.Explain(problem_).value().trials[0].reason, "its race was disturbed");
  const auto races_after = [&](int calls) {
    while (calls-- > 0) EXPECT_TRUE(IsOk(later.Select(problem_).status()));
    return later.stats().benchmarks;
  };
  // A race takes about 54 ms, and so is worth 1,080 calls.
  EXPECT_EQ(races_after(1000), 0);
  EXPECT_EQ(races_after(1000), 1);
  EXPECT_EQ(races_after(2000), 2);
  problem_.shortest_disturbed = 1;
  problem_.scripts[0].seconds = {0.5e-3};
  EXPECT_EQ(races_after(40000), 3);
  EXPECT_EQ(OutcomeElsewhere(), "guess by store");
  EXPECT_EQ(Selector().Explain(problem_).value().trials[0].reason, "");
}

TEST_F(SelectorTest, ADecisionDoesNotRestOnStoredDisturbedTimes) {
  problem_.shortest_disturbed = 0;
  EXPECT_EQ(Outcome(), "wild by benchmark");
  problem_.shortest_disturbed = 1;
  problem_.scripts[0].seconds = {0.5e-3};
  const ScopedOverride deciding(config::kDeterministicKernel, true);
  EXPECT_EQ(OutcomeElsewhere(), "guess by benchmark");
}

TEST(Unite, KeepsEvenARoughTimeOverADisturbedOne) {
  const Measurement rough = {.name = "a", .status = TrialStatus::kOk, .seconds = 1, .rough = true};
  const Measurement disturbed = {
      .name = "a", .status = TrialStatus::kOk, .seconds = 3, .disturbed = true};
  EXPECT_EQ(Unite({rough}, {disturbed}), Measurements{rough});
}

TEST_F(SelectorTest, TheHeuristicSkipsWhatCannotBePrepared) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  problem_.scripts[0].preparing = absl::InternalError("no");
  EXPECT_EQ(Outcome(), "steady by heuristic");
}

TEST_F(SelectorTest, TheHeuristicChecksWhatAsksForItWithoutARace) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  problem_.scripts[0].relative_error = 1;
  problem_.scripts[0].needs_check = problem_.scripts[1].needs_check = true;
  EXPECT_EQ(Outcome(), "steady by heuristic");
  EXPECT_EQ(selector_.Explain(problem_).value().trials[0].status, TrialStatus::kWrong);
  EXPECT_TRUE(problem_.TakeTimed().empty());
  EXPECT_TRUE(Records().empty());
}

TEST_F(SelectorTest, WhatThereIsNoRoomToCheckDoesNotRun) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  problem_.making_testbed = absl::ResourceExhaustedError("out of memory");
  problem_.scripts[0].needs_check = true;
  EXPECT_EQ(Outcome(), "steady by heuristic");
  {
    const ScopedOverride repeatable(config::kDeterministicKernel, true);
    EXPECT_TRUE(absl::IsResourceExhausted(Selector().Select(problem_).status()));
  }
  for (testing::Script& script : problem_.scripts) script.needs_check = true;
  EXPECT_TRUE(absl::IsResourceExhausted(Selector().Select(problem_).status()));
}

TEST_F(SelectorTest, LackOfMemoryNeverChangesADeterministicChoice) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  problem_.scripts[0].preparing = absl::ResourceExhaustedError("memory");
  EXPECT_EQ(Outcome(), "steady by heuristic");
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_TRUE(FailsWith(selector_.Select(problem_), "memory"));
}

TEST_F(SelectorTest, APinnedDecisionIsPublishedToANewStore) {
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  {
    const ScopedOverride unstored(config::kCache, "off");
    EXPECT_EQ(Outcome(), "steady by benchmark");
  }
  ASSERT_TRUE(IsOk(kFlavour.Set(true)));
  ASSERT_TRUE(IsOk(kFlavour.Set(false)));
  problem_.scripts[0].seconds = {1e-4};
  EXPECT_EQ(Outcome(), "steady by benchmark");
  EXPECT_EQ(OutcomeElsewhere(), "steady by store");
}

TEST_F(SelectorTest, AnotherProcessMeasuresNothingUnlessItsEnvironmentDiffers) {
  Outcome();
  problem_.TakeTimed();
  EXPECT_EQ(OutcomeElsewhere(), "wild by store");
  EXPECT_TRUE(problem_.TakeTimed().empty());
  problem_.environment = "another machine";
  EXPECT_EQ(OutcomeElsewhere(), "wild by benchmark");
}

TEST_F(SelectorTest, AWrongCandidateLosesAndIsNotRunAgain) {
  problem_.scripts[2].relative_error = 0.01;
  EXPECT_EQ(Outcome(), "steady by benchmark");
  problem_.scripts[2].relative_error = 0;
  Selector other;
  EXPECT_EQ(other.Explain(problem_).value().trials[2].status, TrialStatus::kWrong);
  EXPECT_EQ(other.stats().benchmarks, 0);
}

TEST_F(SelectorTest, SaysWhyNothingCanRun) {
  problem_.scripts[0].relative_error = 1;
  problem_.scripts[1].preparing = absl::InternalError("no such engine");
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  for (const char* part :
       {"no algorithm can run scripted 1", "guess: failed the check: relative error",
        "steady: no such engine", "wild: is not deterministic"}) {
    EXPECT_TRUE(FailsWith(selector_.Select(problem_), part));
  }
}

TEST_F(SelectorTest, LackOfMemoryIsTriedAgain) {
  problem_.making_testbed = absl::ResourceExhaustedError("memory");
  EXPECT_EQ(Outcome(), "guess by heuristic");
  problem_.making_testbed = absl::OkStatus();
  problem_.scripts[2].running = absl::ResourceExhaustedError("memory");
  selector_.Clear();
  EXPECT_EQ(Outcome(), "steady by benchmark");
  problem_.scripts[2].running = absl::OkStatus();
  EXPECT_EQ(OutcomeElsewhere(), "wild by benchmark");
}

TEST_F(SelectorTest, AnEmbeddersStrategyOptionClearsChoicesToo) {
  Outcome();
  ASSERT_TRUE(IsOk(kFlavour.Set(true)));
  ASSERT_TRUE(IsOk(kFlavour.Set(false)));
  EXPECT_EQ(selector_.stats().choices, 0);
}

TEST_F(SelectorTest, ClearKeepsMeasurementsUnlessAsked) {
  Outcome();
  problem_.scripts[0].seconds = {1e-4};
  selector_.Clear();
  EXPECT_EQ(selector_.stats().choices, 0);
  EXPECT_EQ(Outcome(), "wild by benchmark");
  selector_.ClearWithMeasurements();
  EXPECT_EQ(Outcome(), "guess by benchmark");
  EXPECT_EQ(selector_.stats().benchmarks, 2);
  EXPECT_EQ(OutcomeElsewhere(), "guess by store");
}

TEST_F(SelectorTest, TakesUpWhatAnotherProcessAdded) {
  {
    const ScopedOverride denied(config::kDenyAlgorithms, {"wild"});
    EXPECT_EQ(Outcome(), "steady by benchmark");
  }
  EXPECT_EQ(OutcomeElsewhere(), "wild by benchmark");
  EXPECT_EQ(Outcome(), "wild by store");
}

TEST_F(SelectorTest, ADecisionOutlivesAFasterNewcomerAndADamagedOneIsReplaced) {
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_EQ(Outcome(), "steady by benchmark");
  problem_.scripts.push_back({"newcomer", {1e-4}});
  EXPECT_EQ(OutcomeElsewhere(), "steady by store");
  for (const auto& record : Records()) WriteFile(record, "damaged");
  ASSERT_TRUE(IsOk(kFlavour.Set(true)));
  ASSERT_TRUE(IsOk(kFlavour.Set(false)));
  EXPECT_EQ(Outcome(), "steady by benchmark");
  EXPECT_EQ(OutcomeElsewhere(), "newcomer by benchmark");
  selector_.Clear();
  EXPECT_EQ(Outcome(), "newcomer by store");
}

TEST_F(SelectorTest, RacingProcessesAllAdoptTheFirstDecision) {
  ASSERT_TRUE(IsOk(config::kDeterministicKernel.Set(true)));
  for (int64_t size = 0; size < 20; ++size) {
    std::vector<std::string> chosen(4);
    std::vector<std::thread> processes;
    processes.reserve(chosen.size());
    for (size_t i = 0; i < chosen.size(); ++i) {
      processes.emplace_back([&, i] {
        ScriptedProblem problem({{"0"}, {"1"}, {"2"}, {"3"}}, size);
        problem.scripts[i].seconds = {1e-4};
        chosen[i] = Selector().Explain(problem).value().algorithm;
      });
    }
    for (std::thread& process : processes) process.join();
    EXPECT_EQ(chosen, std::vector(4, chosen[0]));
  }
}

TEST_F(SelectorTest, EveryLayerIsBounded) {
  ASSERT_TRUE(IsOk(config::kCache.Set("off")));
  Selector small({.choices = 4, .plans = 2, .measurements = 6});
  const auto select = [&](int64_t size) {
    return testing::NameOf(*small.Select(ScriptedProblem(problem_.scripts, size)).value());
  };
  for (int64_t size = 0; size < 10; ++size) select(size);
  EXPECT_EQ(small.stats().choices, 4);
  EXPECT_EQ(small.stats().plans, 2);
  EXPECT_EQ(select(6), "wild");  // Only its plan is gone.
  EXPECT_EQ(small.stats().hits, 1);
  select(4);
  EXPECT_EQ(small.stats().benchmarks, 10);
  select(0);
  EXPECT_EQ(small.stats().benchmarks, 11);
}

TEST_F(SelectorTest, PastTheLimitOnDecisionsTheHeuristicKeepsTheBitsSteady) {
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  Selector small({.choices = 1, .decisions = 1});
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(Outcome(small), "steady by benchmark");
    EXPECT_EQ(small.Explain(ScriptedProblem(problem_.scripts, 2)).value().algorithm, "guess");
  }
}

TEST_F(SelectorTest, WhatAnotherProcessStoresDuringARaceIsKept) {
  ScriptedProblem theirs = ScriptedProblem({{.name = "wild", .relative_error = 1}, {"theirs"}});
  problem_.scripts[0].on_timing = [&] { EXPECT_TRUE(Selector().Select(theirs).ok()); };
  EXPECT_EQ(Outcome(), "steady by benchmark");
  Selector later;
  EXPECT_EQ(later.Explain(theirs).value().algorithm, "theirs");
  later.Clear();
  EXPECT_EQ(Outcome(later), "steady by store");
  EXPECT_EQ(later.stats().benchmarks, 0);
}

TEST_F(SelectorTest, ThreadsShareOneRaceAndKeepToTheirOwnStrategy) {
  std::vector<std::thread> threads;
  ASSERT_TRUE(IsOk(config::kCache.Set("off")));
  threads.reserve(6);
  for (int i = 0; i < 6; ++i) {
    threads.emplace_back([&, tuned = i % 2 == 0] {
      const ScopedOverride scope(config::kBenchmarkKernel, tuned);
      for (int call = 0; call < 300; ++call) {
        ASSERT_EQ(testing::NameOf(*selector_.Select(problem_).value()), tuned ? "wild" : "guess");
        if (call % 50 == 0) kFlavour.Set(call % 100 == 0).IgnoreError();
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(selector_.stats().benchmarks, 1);
  EXPECT_EQ(selector_.stats().hits + selector_.stats().misses, 1800);
}

}  // namespace
}  // namespace kernpick::algo_cache

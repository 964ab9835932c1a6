#include "algo_cache/race.h"

#include <cmath>

#include "algo_cache/interruption.h"
#include "tests/support/fixture.h"
#include "tests/support/scripted.h"

namespace kernpick::algo_cache {
namespace {

using testing::FailsWith;
using testing::ScriptedProblem;

Measurements RaceAll(const ScriptedProblem& problem) {
  LocalRunner runner(problem);
  return Race(runner, problem.ListCandidates().value(), absl::OkStatus).measurements;
}

TEST(Race, InterleavesAndDropsClearLosersEarly) {
  ScriptedProblem problem({{"a", {1e-3}}, {"b", {1.05e-3}}, {"slow", {5e-3}}, {"awful", {1}}});
  const Measurements results = RaceAll(problem);
  const std::vector<std::string> timed = problem.TakeTimed();
  EXPECT_EQ(std::vector(timed.begin(), timed.begin() + 9),
            (std::vector<std::string>{"a", "b", "slow", "awful", "a", "b", "slow", "a", "b"}));
  EXPECT_EQ(results[1].status, TrialStatus::kOk);
  EXPECT_EQ(results[2].status, TrialStatus::kPruned);
  EXPECT_DOUBLE_EQ(results[2].seconds, 5e-3);
}

TEST(Race, AHiccupCostsNobodyTheRace) {
  const ScriptedProblem problem({{"a", {1.05e-3}}, {"b", {9e-3, 1e-3, 9e-3, 1e-3}}});
  const Measurements results = RaceAll(problem);
  EXPECT_EQ(results[1].status, TrialStatus::kOk);
  EXPECT_DOUBLE_EQ(results[1].seconds, 1e-3);
}

TEST(Race, DisturbedSamplesDoNotCount) {
  ScriptedProblem problem({{"a", {2e-3}}, {"b", {90e-3, 90e-3, 1e-3, 90e-3}}});
  problem.shortest_disturbed = 90e-3;
  const Measurements results = RaceAll(problem);
  EXPECT_EQ(results[1].status, TrialStatus::kOk);
  EXPECT_DOUBLE_EQ(results[1].seconds, 1e-3);
  EXPECT_FALSE(results[1].disturbed);
}

TEST(Race, AnEntrantWithNoSoundSampleSpoilsAllTimes) {
  ScriptedProblem problem({{"a", {1e-3}}, {"b", {8e-3}}});
  problem.shortest_disturbed = 8e-3;
  for (const Measurement& result : RaceAll(problem)) EXPECT_TRUE(result.disturbed) << result.name;
}

TEST(Race, ACandidateCanTellThatItHadToWait) {
  const ScriptedProblem problem({{"a", {1e-3}}, {.name = "b", .on_timing = NoteDisturbance}});
  EXPECT_TRUE(RaceAll(problem)[0].disturbed);
  EXPECT_FALSE(RaceAll(ScriptedProblem({{"a", {1e-3}}}))[0].disturbed);
}

TEST(Race, ALoserDoesNotGainFromTheMachineSlowingDownLater) {
  const ScriptedProblem problem({{"a", {1e-3, 1e-3, 4e-3}}, {"b", {3e-3}}});
  const Measurements results = RaceAll(problem);
  EXPECT_DOUBLE_EQ(results[1].seconds, 3 * results[0].seconds);
}

TEST(Race, SlowKernelsGetFewRounds) {
  ScriptedProblem problem({{"a", {2}}, {"b", {2}}});
  RaceAll(problem);
  EXPECT_EQ(problem.TakeTimed().size(), 6U);
}

TEST(Race, RecordsEachKindOfFailureAndTimesNone) {
  ScriptedProblem problem({{.name = "off", .relative_error = 0.01},
                           {.name = "unbuilt", .preparing = absl::InternalError("no such engine")},
                           {.name = "hungry", .running = absl::ResourceExhaustedError("memory")}});
  const Measurements results = RaceAll(problem);
  EXPECT_EQ(results[0].status, TrialStatus::kWrong);
  EXPECT_EQ(results[0].reason, "relative error 1.00e-02 is over the limit of 2.00e-05");
  EXPECT_EQ(results[1].status, TrialStatus::kUnsupported);
  EXPECT_EQ(results[1].reason, "no such engine");
  EXPECT_EQ(results[2].status, TrialStatus::kUntried);
  EXPECT_TRUE(problem.TakeTimed().empty());
}

Observation OffBy(double error) { return {.samples = std::vector(256, Sample{1 + error, {1, 1}})}; }

TEST(Check, ToleranceFollowsDtypeTraitsAndLength) {
  EXPECT_TRUE(Judge(OffBy(1.9e-5), {}, {}).ok());
  EXPECT_FALSE(Judge(OffBy(2.1e-5), {}, {}).ok());
  EXPECT_FALSE(Judge(OffBy(1e-8), {FloatFormat::kFloat64}, {}).ok());
  EXPECT_TRUE(Judge(OffBy(2.4e-3), {}, {.rounding = Rounding::kBfloat16}).ok());
  EXPECT_FALSE(Judge(OffBy(2.4e-3), {}, {.rounding = Rounding::kTf32}).ok());
  EXPECT_FALSE(Judge(OffBy(0.01), {FloatFormat::kBfloat16, 65536}, {}).ok());
  const Traits half_sums = {.accumulation = Accumulation::kFloat16};
  EXPECT_TRUE(Judge(OffBy(0.01), {FloatFormat::kFloat16, 4096}, half_sums).ok());
  EXPECT_FALSE(Judge(OffBy(0.01), {FloatFormat::kFloat16, 16}, half_sums).ok());
}

TEST(Check, RunningSumsAndTransformsWidenOnlyTheirOwnTerms) {
  EXPECT_EQ(Tolerance({FloatFormat::kFloat32, 1 << 22}, {.transforms = true}, 32), 2e-5);
  EXPECT_EQ(Tolerance({FloatFormat::kFloat32, 1 << 16, true}, {}, 32), 2e-5);
  EXPECT_EQ(Tolerance({FloatFormat::kFloat32, 1 << 22, true}, {}, 32), 0x1p-13);
  EXPECT_DOUBLE_EQ(Tolerance({FloatFormat::kFloat16}, {.transforms = true}, 9), 2e-5 + 0x1p-7);
}

TEST(Check, AnOutputThatCancelsIsJudgedByItsTerms) {
  EXPECT_TRUE(Judge({.samples = {{1e-6, {.value = 1e-9, .squared_terms = 1}}}}, {}, {}).ok());
  EXPECT_TRUE(Judge({.samples = {{0, {}}}}, {}, {}).ok());
  EXPECT_FALSE(Judge({.samples = {{1e-6, {}}}}, {}, {}).ok());
}

TEST(Check, NamesWhatIsWrong) {
  EXPECT_TRUE(FailsWith(Judge({.non_finite_outputs = 3}, {}, {}), "3 outputs unwritten"));
  EXPECT_TRUE(FailsWith(Judge({.guards_intact = false}, {}, {}), "wrote outside"));
  EXPECT_TRUE(FailsWith(Judge({.inputs_unchanged = false}, {}, {}), "changed an input"));
  EXPECT_TRUE(FailsWith(Judge(OffBy(std::nan("")), {}, {}), "relative error"));
}

}  // namespace
}  // namespace kernpick::algo_cache

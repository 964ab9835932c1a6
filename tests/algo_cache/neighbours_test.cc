#include "algo_cache/neighbours.h"

#include "gtest/gtest.h"

namespace kernpick::algo_cache {
namespace {

std::string RankingFor(const std::vector<Candidate>& legal) {
  const Neighbour neighbour = {
      .sizes = {64},
      .legal = {{.name = "blocked", .estimated_seconds = 1},
                {.name = "plain", .estimated_seconds = 1},
                {.name = "compiled", .estimated_seconds = 1, .set_up_seconds = 3},
                {.name = "faulty", .estimated_seconds = 1},
                {.name = "framework", .custom = true}},
      .measurements = {{"blocked", "", TrialStatus::kOk, 4},
                       {"plain", "", TrialStatus::kOk, 3},
                       {"compiled", "", TrialStatus::kOk, 2},
                       {"faulty", "", TrialStatus::kWrong},
                       {"framework", "", TrialStatus::kPruned, 3.5}}};
  std::string names;
  for (const Candidate* one : ForecastFrom(neighbour, std::array{int64_t{60}}, legal).ranked)
    names += one->name + " ";
  return names;
}

TEST(Forecast, FollowsTheMeasurementsAndCountsSetUp) {
  EXPECT_EQ(RankingFor({{.name = "blocked", .estimated_seconds = 1},
                        {.name = "plain", .estimated_seconds = 1},
                        {.name = "compiled", .estimated_seconds = 1, .set_up_seconds = 3},
                        {.name = "faulty", .estimated_seconds = 1},
                        {.name = "framework", .custom = true}}),
            "plain framework blocked compiled ");
}

TEST(Forecast, MovesEachTimeAsItsEstimateMoves) {
  EXPECT_EQ(RankingFor({{.name = "blocked", .estimated_seconds = 0.2},
                        {.name = "plain", .estimated_seconds = 0.5},
                        {.name = "new", .estimated_seconds = 0.1},
                        {.name = "framework", .custom = true}}),
            "framework new blocked plain ");
}

TEST(Forecast, LeavesAnUnknownKernelOfAUsersToARace) {
  EXPECT_EQ(
      RankingFor({{.name = "plain", .estimated_seconds = 1}, {.name = "mine", .custom = true}}),
      "");
}

}  // namespace
}  // namespace kernpick::algo_cache

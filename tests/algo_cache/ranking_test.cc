#include "algo_cache/ranking.h"

#include <string>
#include <vector>

#include "gtest/gtest.h"

namespace kernpick::algo_cache {
namespace {

std::vector<Candidate> Legal(std::string_view names) {
  std::vector<Candidate> candidates;
  for (const char name : names) candidates.push_back({.name = {name}});
  return candidates;
}

Measurement Timed(char name, double seconds) {
  return {.name = {name}, .status = TrialStatus::kOk, .seconds = seconds};
}

std::string Chosen(std::string_view names, const Measurements& known) {
  const std::vector<Candidate> legal = Legal(names);
  const Candidate* chosen = Winner(legal, known);
  return chosen != nullptr ? chosen->name : "";
}

std::string Entrants(const std::vector<Candidate>& legal, const Measurements& known) {
  std::string names;
  for (const Candidate& entrant : NextEntrants(legal, known)) names += entrant.name;
  return names;
}

TEST(Ranking, TakesTheFastestLegalOne) {
  const Measurements known = {Timed('a', 3), Timed('b', 1), Timed('c', 2)};
  EXPECT_EQ(Chosen("abc", known), "b");
  EXPECT_EQ(Chosen("ac", known), "c");
}

TEST(Merge, LeavesTheLimitOfATimeoutAsItWas) {
  const Measurement hung = {.name = "b", .status = TrialStatus::kTimeout, .seconds = 10};
  EXPECT_EQ(Merge({Timed('a', 1)}, {Timed('a', 2), hung}).back().seconds, 10);
}

TEST(Ranking, ANearTieGoesToTheHeuristic) {
  EXPECT_EQ(Chosen("ab", {Timed('a', 1.01), Timed('b', 1)}), "a");
  EXPECT_EQ(Chosen("ab", {Timed('a', 1.05), Timed('b', 1)}), "b");
}

TEST(Ranking, NeverTakesAFailure) {
  const Measurements known = {{.name = "a", .status = TrialStatus::kWrong}, Timed('b', 9)};
  EXPECT_EQ(Chosen("ab", known), "b");
  EXPECT_EQ(Chosen("a", known), "");
}

TEST(Ranking, ANewcomerRacesOnlyTheIncumbent) {
  const Measurements known = {Timed('a', 3), Timed('b', 1)};
  EXPECT_EQ(Entrants(Legal("ab"), {}), "ab");
  EXPECT_EQ(Entrants(Legal("ab"), known), "");
  EXPECT_EQ(Entrants(Legal("abc"), known), "bc");
  EXPECT_EQ(Entrants(Legal("ac"), known), "ac");
}

TEST(Ranking, AnotherRecipeIsANewcomer) {
  const std::vector<Candidate> legal = {{.name = "a", .recipe = "2"}};
  EXPECT_EQ(Entrants(legal, {Timed('a', 1)}), "a");
  Measurement again = Timed('a', 5);
  again.recipe = "2";
  const Measurements known = Merge({Timed('a', 1)}, {again});
  ASSERT_EQ(known.size(), 1U);
  EXPECT_EQ(known[0].seconds, 5);
}

TEST(Ranking, SettingsOfOneVersionDoNotRetireEachOther) {
  Measurement plain = Timed('a', 1);
  plain.recipe = "version 1";
  Measurement strict = Timed('a', 5);
  strict.recipe = "version 1, deterministic";
  EXPECT_EQ(Merge({plain}, {strict}).size(), 2U);
  EXPECT_EQ(Unite({plain}, {strict}).size(), 2U);
  strict.recipe = "version 2, deterministic";
  EXPECT_EQ(Unite({plain}, {strict}).size(), 1U);
}

TEST(Ranking, TimesCompareOnlyWithinARace) {
  // The machine has become ten times slower; c is still twice as fast as b.
  const Measurements known = Merge({Timed('a', 3), Timed('b', 1)}, {Timed('b', 10), Timed('c', 5)});
  EXPECT_EQ(Chosen("abc", known), "c");
  EXPECT_EQ(Chosen("ab", known), "b");
  EXPECT_EQ(Entrants(Legal("abc"), known), "");
}

TEST(Ranking, WinnersOfSeparateRacesMustMeet) {
  Measurements known = Merge({Timed('a', 1), Timed('b', 2)}, {Timed('c', 10), Timed('d', 15)});
  EXPECT_EQ(Entrants(Legal("cd"), known), "");
  EXPECT_EQ(Entrants(Legal("abcd"), known), "ac");
  known = Merge(known, {Timed('a', 4), Timed('c', 2)});
  EXPECT_EQ(Entrants(Legal("abcd"), known), "");
  EXPECT_EQ(Chosen("abcd", known), "c");
  EXPECT_EQ(Chosen("abd", known), "d");
}

TEST(Ranking, OnlyTheFirstWorkingMembersOfAFamilyRace) {
  std::vector<Candidate> legal;
  for (const char* name : {"a1", "a2", "a3", "b1", "b2", "b3"}) {
    legal.push_back({.name = name, .family = std::string(name, 1), .most_raced_in_family = 2});
  }
  std::string entrants;
  for (const Candidate& entrant :
       NextEntrants(legal, {{.name = "b1", .status = TrialStatus::kWrong}})) {
    entrants += entrant.name;
  }
  EXPECT_EQ(entrants, "a1a2b2b3");
}

TEST(Ranking, AHopelessCandidateRacesOnlyWhenTheOthersFail) {
  const std::vector<Candidate> legal = {{.name = "a", .estimated_seconds = 1},
                                        {.name = "b", .estimated_seconds = 100},
                                        {.name = "c"}};
  EXPECT_EQ(Entrants(legal, {}), "ac");
  EXPECT_EQ(Entrants(legal, {{.name = "a", .status = TrialStatus::kWrong}, Timed('c', 1)}), "bc");
}

TEST(Ranking, AHopelessCandidateThatRacedAloneCallsForNoRace) {
  const std::vector<Candidate> legal = {{.name = "a", .estimated_seconds = 1},
                                        {.name = "b", .estimated_seconds = 100}};
  const Measurements known = Merge({Timed('a', 2)}, {Timed('b', 1)});
  EXPECT_EQ(Entrants(legal, known), "");
  EXPECT_EQ(Winner(legal, known), legal.data());
}

}  // namespace
}  // namespace kernpick::algo_cache

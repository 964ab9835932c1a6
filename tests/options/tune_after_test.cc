#include "fmt/format.h"
#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using algo_cache::Selector;
using config::kTuneAfter;
using config::ScopedOverride;
using Names = std::vector<std::string>;

class TuneAfterOption : public OptionTest {
 protected:
  TuneAfterOption() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  Names FourCalls() {
    Selector::Global().ClearWithMeasurements();
    return {Chosen(problem_), Chosen(problem_), Chosen(problem_), Chosen(problem_)};
  }

  ScriptedProblem problem_{{{"guess", {2e-3}}, {"fast", {1e-3}}}};
};

TEST_F(TuneAfterOption, MeasuresOnTheNthCall) {
  ExpectEffect(
      kTuneAfter.To(3), [&] { EXPECT_EQ(FourCalls(), Names(4, "fast")); },
      [&] { EXPECT_EQ(FourCalls(), (Names{"guess", "guess", "fast", "fast"})); });
}

TEST_F(TuneAfterOption, CountsEachProblemAlone) {
  const ScopedOverride later(kTuneAfter, 2);
  const int64_t races = Stats().benchmarks;
  for (int64_t size = 0; size < 50; ++size)
    EXPECT_EQ(Chosen(ScriptedProblem(problem_.scripts, size)), "guess");
  ASSERT_TRUE(DeepMatmul({}).ok());
  EXPECT_EQ(Stats().benchmarks, races);
  ASSERT_TRUE(DeepMatmul({}).ok());
  EXPECT_EQ(Stats().benchmarks, races + 1);
}

class Member : public ScriptedProblem {
 public:
  // `winner` is twice as fast as the other two.
  Member(int64_t size, std::string_view winner)
      : ScriptedProblem({{"guess", {2e-3}}, {"small", {2e-3}}, {"large", {2e-3}}}, size) {
    std::ranges::find(scripts, winner, &Script::name)->seconds = {1e-3};
    has_family = true;
  }
};

std::string Called(const algo_cache::Problem& problem) {
  std::shared_ptr<const algo_cache::Explanation> why;
  const std::string name = NameOf(*Selector::Global().Select(problem, why).value());
  return fmt::format("{} {}", name, algo_cache::ChoiceSourceName(why->source));
}

TEST_F(TuneAfterOption, AutoGivesTheNearestWinnerUntilTheCallsPayForARace) {
  EXPECT_EQ(Called(Member(10, "small")), "small benchmark");
  EXPECT_EQ(Called(Member(1000, "large")), "small neighbour");
  EXPECT_EQ(Selector::Global().Explain(Member(1000, "large"))->algorithm, "large");
  EXPECT_EQ(Called(Member(90, "guess")), "small neighbour");
  const Member hot(110, "guess");
  const int64_t races = Stats().benchmarks;
  int calls = 1;
  while (calls < 100'000 && Called(hot) == "large neighbour") ++calls;
  // Three entrants take 2 ms each and 8 runs of 0.55 ms together, and a call takes 0.11 ms.
  EXPECT_EQ(calls, 1891);
  EXPECT_EQ(Called(hot), "guess benchmark");
  EXPECT_EQ(Stats().benchmarks, races + 1);
}

TEST_F(TuneAfterOption, NoNeighbourStandsInForANumberADecisionOrAStoredResult) {
  ASSERT_EQ(Selector().Explain(Member(13, "large"))->algorithm, "large");
  ASSERT_EQ(Called(Member(10, "small")), "small benchmark");
  EXPECT_EQ(Called(Member(13, "large")), "large store");
  ASSERT_EQ(Called(Member(11, "guess")), "small neighbour");
  {
    const ScopedOverride at_once(kTuneAfter, 1);
    EXPECT_EQ(Called(Member(11, "guess")), "guess benchmark");
  }
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_EQ(Called(Member(20, "small")), "small benchmark");
  EXPECT_EQ(Called(Member(21, "large")), "large benchmark");
}

TEST_F(TuneAfterOption, IsAutoOrAPositiveNumber) {
  const config::Domain& domain = kTuneAfter.domain();
  EXPECT_EQ(domain.Format(kTuneAfter.default_word()), "auto");
  EXPECT_EQ(kTuneAfter.Parse(" Auto ")->word, kTuneAfter.To(config::kAuto)->word);
  EXPECT_EQ(domain.Format(kTuneAfter.Parse("3")->word), "3");
  for (const char* text : {"0", "-1", "soon"})
    EXPECT_TRUE(FailsWith(kTuneAfter.Parse(text), R"("auto", or an integer from 1)"));
}

TEST_F(TuneAfterOption, DelaysNeitherAStoredResultNorADecision) {
  ASSERT_EQ(Chosen(problem_), "fast");
  const ScopedOverride later(kTuneAfter, 100);
  EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "fast");
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_EQ(FourCalls(), Names(4, "fast"));
}

}  // namespace
}  // namespace kernpick::testing

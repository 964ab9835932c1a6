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

TEST_F(TuneAfterOption, DelaysNeitherAStoredResultNorADecision) {
  ASSERT_EQ(Chosen(problem_), "fast");
  const ScopedOverride later(kTuneAfter, 100);
  EXPECT_EQ(Selector().Explain(problem_).value().algorithm, "fast");
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_EQ(FourCalls(), Names(4, "fast"));
}

}  // namespace
}  // namespace kernpick::testing

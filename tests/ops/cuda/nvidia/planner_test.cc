// The production planner on the real cuDNN, beside what cuDNN says when it is asked directly.
#include "ops/conv/cuda/planner.h"
#include "ops/core/text.h"

#include <algorithm>
#include <cstdio>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include "algo_cache/strategy.h"
#include "ops/conv/cuda/graph.h"
#include "tests/ops/cuda/nvidia/installed.h"

namespace kernpick::cuda::cudnn {
namespace {

using algo_cache::Candidate;
using algo_cache::Strategy;
using config::ComputeMode;
using config::Precision;
using ops::ConvProblem;
using testing::IsOk;

ops::ConvAxis Axis(int64_t in, int64_t kernel, int64_t stride, int64_t before, int64_t after,
                   int64_t dilation = 1) {
  return {in,       (in + before + after - dilation * (kernel - 1) - 1) / stride + 1,
          kernel,   stride,
          dilation, before,
          after};
}

std::vector<ConvProblem> Resnet50() {
  std::vector<ConvProblem> layers;
  std::istringstream table(testing::ReadFile("bindings/python/kernpick/_workloads/conv.csv"));
  for (std::string line; std::getline(table, line);) {
    if (!line.starts_with("resnet50,")) continue;
    std::ranges::replace(line, ',', ' ');
    std::istringstream cells(line.substr(line.find(' ')));
    const std::vector<int64_t> row(std::istream_iterator<int64_t>{cells}, {});
    const ops::ConvAxis axis = Axis(row.at(2), row.at(5), row.at(7), row.at(9), row.at(9));
    layers.push_back(
        {.batch = 32, .in_channels = row[1], .out_channels = row[4], .axes = {{{}, axis, axis}}});
  }
  return layers;
}

struct Listed {
  std::set<int> notes;
  int64_t workspace = 0;
  bool compiles = false;
};

// By name, from every mode.
std::map<std::string, Listed> AskCudnn(const Descriptor& profile, const ConvProblem& problem,
                                       Recipe recipe) {
  std::map<std::string, Listed> listed;
  const Descriptor graph =
      MakeGraph(Converted(problem, recipe.conversion), recipe.sums_in_float16, nullptr);
  for (const auto mode : {CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_B, CUDNN_HEUR_MODE_FALLBACK}) {
    if (recipe.conversion != Conversion::kNone && mode != CUDNN_HEUR_MODE_A) break;
    const auto configs =
        Descriptor(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
            .Set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
            .Set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
            .Set(CUDNN_ATTR_ENGINEHEUR_DEVICEPROP, profile)
            .Finalize()
            .GetChildren(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, 100);
    for (const Descriptor& config : configs.value()) {
      const Descriptor engine =
          config.GetChildren(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1)
              ->at(0);
      recipe.engine = engine.GetInteger(CUDNN_ATTR_ENGINE_GLOBAL_INDEX).value();
      recipe.knobs.clear();
      const auto knobs = config.GetChildren(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,
                                            CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, 16);
      for (const Descriptor& knob : knobs.value()) {
        recipe.knobs[knob.GetEnums(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, 1)
                         ->at(0)] = knob.GetInteger(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE).value();
      }
      const auto notes =
          engine.GetEnums(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, 16).value();
      const auto behaviour =
          engine.GetEnums(CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE, 16).value();
      if (std::ranges::count(notes, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS) != 0) continue;
      listed[recipe.Name()] = {
          {notes.begin(), notes.end()},
          config.GetInteger(CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE).value(),
          std::ranges::count(behaviour, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) != 0};
    }
  }
  return listed;
}

class Planner : public testing::WithLibraries,
                public ::testing::WithParamInterface<std::tuple<const char*, DType>> {
 protected:
  void Check(const PlanTarget& target, const ConvProblem& problem) {
    SCOPED_TRACE(ToText(problem.description()));
    const std::vector<Candidate> candidates = List(target, problem, {.float16_sums = true}).value();
    const Descriptor profile = Profile(std::get<0>(GetParam()));
    std::map<std::string, Listed> listed;
    const Conversion other =
        problem.channels_last ? Conversion::kToChannelsFirst : Conversion::kToChannelsLast;
    for (const Conversion conversion : {Conversion::kNone, other}) {
      listed.merge(AskCudnn(profile, problem, {conversion, false}));
      if (problem.dtype == DType::kFloat16)
        listed.merge(AskCudnn(profile, problem, {conversion, true}));
    }
    ASSERT_EQ(candidates.size(), listed.size());
    for (const Candidate& candidate : candidates) {
      SCOPED_TRACE(candidate.name);
      ASSERT_TRUE(listed.contains(candidate.name));
      CheckOptions(problem, candidate, listed[candidate.name]);
      CheckRebuilds(target, problem, candidate, listed[candidate.name]);
    }
    // The strictest options of all still leave a way.
    const Strategy strict = {
        .deterministic = true, .compute_mode = ComputeMode::kFloat32, .workspace_limit = 0};
    EXPECT_TRUE(std::ranges::any_of(
        candidates, [&](const Candidate& c) { return strict.WhyExcluded(c).empty(); }));
  }

  void CheckOptions(const ConvProblem& problem, const Candidate& candidate, const Listed& listed) {
    const auto removes = [&](const char* option, const auto& tighten) {
      Strategy strategy = {.compute_mode = ComputeMode::kFloat16, .precision = Precision::kMedium};
      EXPECT_EQ(strategy.WhyExcluded(candidate), "");
      tighten(strategy);
      const bool is_removed = !strategy.WhyExcluded(candidate).empty();
      removed_[option] += is_removed ? 1 : 0;
      return is_removed;
    };
    const bool is_float32 = problem.dtype == DType::kFloat32;
    const bool sums_in_float16 = candidate.name.find("/sum_float16") != std::string::npos;
    EXPECT_EQ(removes("deterministic", [](Strategy& s) { s.deterministic = true; }),
              listed.notes.contains(CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC));
    EXPECT_FALSE(removes("high", [](Strategy& s) { s.precision = Precision::kHigh; }));
    EXPECT_EQ(removes("highest", [](Strategy& s) { s.precision = Precision::kHighest; }),
              is_float32 && listed.notes.contains(CUDNN_NUMERICAL_NOTE_TENSOR_CORE));
    EXPECT_EQ(removes("default", [](Strategy& s) { s.compute_mode = ComputeMode::kDefault; }),
              sums_in_float16);
    EXPECT_EQ(removes("float32", [](Strategy& s) { s.compute_mode = ComputeMode::kFloat32; }),
              sums_in_float16 ||
                  (!is_float32 &&
                   listed.notes.contains(CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION)));
    const bool is_over = removes("limit", [](Strategy& s) { s.workspace_limit = 1 << 20; });
    EXPECT_TRUE(is_over || listed.workspace <= 1 << 20);
  }

  void CheckRebuilds(const PlanTarget& target, const ConvProblem& problem,
                     const Candidate& candidate, const Listed& listed) {
    const absl::StatusOr<BuiltEngine> built = Build(target, problem, candidate);
    if (listed.compiles && !built.ok()) return;  // That takes a driver.
    ASSERT_TRUE(IsOk(built.status()));
    EXPECT_EQ(built->recipe.Name(), candidate.name);
    EXPECT_EQ(built->engine_workspace_bytes, listed.workspace);
    EXPECT_EQ(WorkspaceMap::For(problem, built->recipe.conversion).engine + listed.workspace,
              candidate.workspace_bytes);
    ++rebuilt_;
  }

  std::map<std::string, int64_t> removed_;
  int64_t rebuilt_ = 0;
};

TEST_P(Planner, PlansResnet50) {
  const auto [gpu, dtype] = GetParam();
  const PlanTarget target = TargetFor(gpu);
  const std::vector<ConvProblem> layers = Resnet50();
  ASSERT_EQ(layers.size(), 23);
  for (ConvProblem problem : layers) {
    problem.dtype = dtype;
    for (int variant = 0; variant < 6; ++variant) {
      problem.pass = static_cast<ops::ConvPass>(variant / 2);
      problem.channels_last = problem.filter_channels_last = variant % 2 == 1;
      ASSERT_NO_FATAL_FAILURE(Check(target, problem));
    }
  }
  std::printf("%ld recipes rebuilt\n", rebuilt_);
  EXPECT_GT(rebuilt_, 1000);
  for (const char* option :
       {"deterministic", "limit", dtype == DType::kFloat32 ? "highest" : "float32"}) {
    EXPECT_GT(removed_[option], 0) << option;
  }
}

INSTANTIATE_TEST_SUITE_P(Profiles, Planner,
                         ::testing::Combine(::testing::Values("h100", "a100"),
                                            ::testing::Values(DType::kFloat32, DType::kFloat16,
                                                              DType::kBfloat16)));

TEST_P(Planner, FusesEpilogues) {
  const auto [gpu, dtype] = GetParam();
  const PlanTarget target = TargetFor(gpu);
  const auto is_fused = [](const Candidate& one) { return one.name.ends_with("/fused"); };
  using enum Activation::Kind;
  for (ConvProblem problem : Resnet50()) {
    problem.dtype = dtype;
    for (int variant = 0; variant < 6; ++variant) {
      problem.channels_last = problem.filter_channels_last = variant % 2 == 1;
      const ops::Epilogue epilogue = {
          .bias = true, .residual = variant >= 2, .activation = {variant < 4 ? kRelu : kNone}};
      SCOPED_TRACE(ToText(problem.description()) + epilogue.Text());
      const std::vector<Candidate> all = List(target, problem, {.epilogue = epilogue}).value();
      EXPECT_TRUE(std::ranges::is_partitioned(all, std::not_fn(is_fused)));
      EXPECT_TRUE(std::ranges::any_of(all, [&](const Candidate& one) {
        return is_fused(one) && Build(target, problem, one, epilogue).ok();
      }));
      EXPECT_TRUE(absl::IsNotFound(Build(target, problem, all.back()).status()));
    }
    // These have only compiled engines, which cuDNN does not list without a driver.
    for (const Activation::Kind kind : {kRelu, kSilu, kGelu, kGeluTanh}) {
      const ops::Epilogue scaled = {.scale = true, .residual = true, .activation = {kind}};
      EXPECT_TRUE(IsOk(MakeGraph(problem, false, nullptr, scaled).status()));
    }
  }
}

using OddShapes = testing::WithLibraries;

TEST_F(OddShapes, AlwaysHaveAnEngineUnderTheStrictestOptions) {
  const PlanTarget target = TargetFor("h100");
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  const auto between = [&](int64_t least, int64_t most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  for (int round = 0; round < 150; ++round) {
    const int64_t groups = between(1, 3);
    ConvProblem problem = {static_cast<ops::ConvPass>(round % 3),
                           static_cast<DType>(between(0, 3)),
                           between(1, 3),
                           groups * between(1, 9),
                           groups * between(1, 9),
                           groups,
                           between(1, 3)};
    problem.channels_last = between(0, 1) == 1;
    problem.filter_channels_last = between(0, 1) == 1;
    for (int64_t i = 3 - problem.spatial_rank; i < 3; ++i) {
      problem.axes[i] = Axis(between(7, 12), between(1, 4), between(1, 3), between(0, 3),
                             between(0, 3), between(1, 2));
    }
    SCOPED_TRACE(ToText(problem.description()));
    const absl::StatusOr<std::vector<Candidate>> all = List(target, problem, {});
    ASSERT_TRUE(IsOk(all.status()));
    const Strategy strict = {.deterministic = true, .compute_mode = ComputeMode::kFloat32};
    EXPECT_TRUE(std::ranges::any_of(*all, [&](const Candidate& candidate) {
      return strict.WhyExcluded(candidate).empty() && Build(target, problem, candidate).ok();
    }));
    const std::vector<Candidate> first =
        List(target, problem, {.first_guesses_only = true}).value();
    EXPECT_EQ(std::ranges::mismatch(first, *all, {}, &Candidate::name, &Candidate::name).in1,
              first.end());
  }
}

}  // namespace
}  // namespace kernpick::cuda::cudnn

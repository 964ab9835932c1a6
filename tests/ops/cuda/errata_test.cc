#include "ops/conv/cuda/errata.h"

#include "gtest/gtest.h"
#include "ops/matmul/cuda/errata.h"

namespace kernpick::cuda::cudnn {
namespace {

TEST(Errata, ApplyToTheirVersionsAndDevicesOnly) {
  const auto repeats = [](const Platform& platform) {
    algo_cache::Traits traits;
    return ApplyErrata(platform, {}, 5, traits) && traits.deterministic;
  };
  EXPECT_FALSE(repeats({86, 92301}));
  EXPECT_TRUE(repeats({86, 92400}));
  EXPECT_TRUE(repeats({90, 92301}));

  algo_cache::Traits exact;
  EXPECT_FALSE(ApplyErrata({120, 92400, 130600}, {}, 58, exact));
  EXPECT_TRUE(ApplyErrata({120, 92400, 130601}, {}, 58, exact));

  ops::ConvProblem volume = {.dtype = DType::kBfloat16, .spatial_rank = 3};
  EXPECT_FALSE(ApplyErrata({90, 91002}, volume, 1, exact));
  EXPECT_TRUE(ApplyErrata({90, 91500}, volume, 1, exact));
  volume.channels_last = volume.filter_channels_last = true;
  EXPECT_TRUE(ApplyErrata({90, 91002}, volume, 1, exact));

  algo_cache::Traits tf32 = {.rounding = algo_cache::Rounding::kTf32};
  EXPECT_FALSE(ApplyErrata({90, 91500}, {.spatial_rank = 3}, 1, tf32));
  EXPECT_TRUE(ApplyErrata({90, 91500}, {.spatial_rank = 2}, 1, tf32));
}

TEST(Errata, LeaveOutWhatWasWrongOnAnH100AndNoMore) {
  const auto may_run = [](const ops::ConvProblem& problem, int64_t engine) {
    algo_cache::Traits traits;
    const bool verdict = ApplyErrata({90, 91900}, problem, engine, traits);
    EXPECT_EQ(ApplyErrata({90, 92801}, problem, engine, traits), verdict);
    return verdict;
  };
  ops::ConvProblem gradient = {.pass = ops::ConvPass::kBackwardFilter, .dtype = DType::kBfloat16};
  gradient.axes[2] = {.in = 49, .out = 49};
  EXPECT_FALSE(may_run(gradient, 70));
  gradient.axes[2] = {.in = 48, .out = 48};
  for (const int64_t engine : {1, 20, 70}) EXPECT_TRUE(may_run(gradient, engine));
  gradient.axes[2].pad_after = 1;
  for (const int64_t engine : {1, 20}) EXPECT_FALSE(may_run(gradient, engine));
  EXPECT_TRUE(may_run({.pass = ops::ConvPass::kBackwardData}, 78));
  EXPECT_FALSE(may_run({.pass = ops::ConvPass::kBackwardData, .groups = 2}, 78));
}

TEST(Errata, BanTheDataGradientThatPyTorchBansInThreeDimensions) {
  algo_cache::Traits traits;
  ops::ConvProblem problem = {.pass = ops::ConvPass::kBackwardData, .spatial_rank = 3};
  problem.channels_last = problem.filter_channels_last = true;
  EXPECT_FALSE(ApplyErrata({80, 92801}, problem, 23, traits));
  EXPECT_TRUE(ApplyErrata({80, 92801}, {.spatial_rank = 3}, 23, traits));
  problem.spatial_rank = 2;
  EXPECT_TRUE(ApplyErrata({80, 92801}, problem, 23, traits));
}

TEST(Errata, OfCublasLtApplyToTheirCasesOnly) {
  using cublaslt::IsKnownWrong;
  ops::MatmulProblem problem;
  problem.dtype = DType::kBfloat16;
  problem.k = 257;
  const cublaslt::AlgorithmSettings large = {66, 1, CUBLASLT_CLUSTER_SHAPE_4x1x1};
  EXPECT_TRUE(IsKnownWrong({90, 130400, true}, problem, large));
  EXPECT_FALSE(IsKnownWrong({90, 130400, false}, problem, large));
  EXPECT_FALSE(IsKnownWrong({100, 130400, true}, problem, large));
  EXPECT_FALSE(IsKnownWrong({90, 120602, true}, problem, large));
  EXPECT_FALSE(IsKnownWrong({90, 130400, true}, problem, {66, 1, CUBLASLT_CLUSTER_SHAPE_1x2x1}));
  EXPECT_FALSE(IsKnownWrong({90, 130400, true}, problem, {39, 1, large.cluster}));

  EXPECT_TRUE(IsKnownWrong({90, 130400}, problem, {66, 2}));
  EXPECT_FALSE(IsKnownWrong({90, 130800}, problem, {66, 2}));
  problem.k = 256;
  EXPECT_FALSE(IsKnownWrong({90, 130400}, problem, {66, 2}));
}

}  // namespace
}  // namespace kernpick::cuda::cudnn

#include "ops/cuda/cudnn/errata.h"

#include "gtest/gtest.h"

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
    return ApplyErrata({90, 91900}, problem, engine, traits);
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

}  // namespace
}  // namespace kernpick::cuda::cudnn

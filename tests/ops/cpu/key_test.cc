#include <set>

#include "gtest/gtest.h"
#include "ops/problems/conv_problem.h"

namespace kernpick::ops {
namespace {

TEST(ConvKey, TellsSizesApartOnBothSidesOfWhatPacks) {
  const std::vector<int64_t> sizes = {1, 2, 32767, 32768, 32769, 65537, (int64_t{1} << 30) + 1};
  std::set<config::Key> keys;
  ConvProblem problem;
  for (const int64_t batch : sizes) {
    for (const int64_t channels : sizes) {
      for (const int64_t width : sizes) {
        problem.batch = problem.axes[2].kernel = batch;
        problem.in_channels = problem.axes[2].pad_after = channels;
        problem.out_channels = problem.axes[2].pad_before = width;
        config::Key key;
        problem.AppendKey(key);
        EXPECT_TRUE(keys.insert(key).second) << batch << " " << channels << " " << width;
      }
    }
  }
  for (const int64_t in : {2, 3}) {
    // Packed carelessly, the kernel's high bit would pass for the input's low one.
    problem.axes[2] = {.in = in, .kernel = in == 2 ? 32769 : 1};
    config::Key key;
    problem.AppendKey(key);
    EXPECT_TRUE(keys.insert(key).second);
  }
}

}  // namespace
}  // namespace kernpick::ops

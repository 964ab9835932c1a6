#include "ops/backends/cpu/threads.h"

#include <atomic>
#include <vector>

#include "gtest/gtest.h"
#include "omp.h"

namespace kernpick::cpu {
namespace {

void ExpectEachTaskOnce(int threads, int64_t tasks) {
  std::vector<std::atomic<int>> runs(tasks);
  ParallelFor(threads, tasks, [&](int64_t task, int worker) {
    // Kernels count on the first, to sum into the result itself.
    EXPECT_LT(worker, task == 0 ? 1 : threads);
    ++runs.at(task);
  });
  for (const std::atomic<int>& count : runs) EXPECT_EQ(count, 1);
}

TEST(ParallelFor, RunsEachTaskOnce) {
  for (const int threads : {1, 2, 5}) {
    for (const int64_t tasks : {0, 1, 2, 3, 7, 1000}) ExpectEachTaskOnce(threads, tasks);
  }
}

TEST(ParallelFor, MakesDoWithASmallerTeam) {
  const int levels = omp_get_max_active_levels();
  omp_set_max_active_levels(0);
  ExpectEachTaskOnce(4, 9);
  omp_set_max_active_levels(levels);
}

}  // namespace
}  // namespace kernpick::cpu

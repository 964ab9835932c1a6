#include <fstream>
#include <set>
#include <string>

#include "tests/c/fixture.h"

namespace kernpick::testing {
namespace {

using CSelection = CTest;

TEST_F(CSelection, PreparingWithoutDataChoosesForTheLaterCall) {
  ASSERT_KP(kp_option_set("benchmark_kernel", "true"));
  Floats a(a_.shape);
  Floats b(b_.shape);
  a.tensor.data = b.tensor.data = nullptr;
  const int64_t before = Stats().benchmarks;
  ASSERT_KP(kp_op_prepare(matmul_, Operands({&a, &b}, {}).get()));
  const kp_stats prepared = Stats();
  EXPECT_EQ(prepared.benchmarks, before + 1);
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(Stats().misses, prepared.misses);
  EXPECT_EQ(Stats().choices, 1);

  ASSERT_KP(kp_cache_clear(0));
  EXPECT_EQ(Stats().choices, 0);
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(Stats().benchmarks, before + 1);
  ASSERT_KP(kp_cache_clear(1));
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(Stats().benchmarks, before + 2);
}

TEST_F(CSelection, AnExplanationListsTheTrials) {
  const Scope scope({{"benchmark_kernel", "true"}, {"deny_algorithms", "loops"}});
  const kp_explanation* why = nullptr;
  ASSERT_KP(kp_op_explain(matmul_, abc_.get(), &why));
  EXPECT_STREQ(why->source, "benchmark");
  EXPECT_TRUE(std::string(why->problem).starts_with("matmul"));
  std::set<std::string> trials;
  for (size_t i = 0; i < why->trial_count; ++i) {
    const kp_trial& trial = *why->trials[i];
    trials.insert(std::string(trial.algorithm) + " " + trial.status +
                  (trial.seconds > 0 ? " timed" : ""));
  }
  EXPECT_TRUE(trials.contains(std::string(why->algorithm) + " ok timed")) << why->table;
  EXPECT_TRUE(trials.contains("loops excluded")) << why->table;
  EXPECT_KP(kp_explanation_destroy(why));
}

TEST_F(CSelection, TheLibraryFindsItsWorker) {
  const Scope scope({{"benchmark_kernel", "true"}, {"benchmark_with_subprocess", "true"}});
  const Choice choice = Explain(matmul_, abc_);
  EXPECT_EQ(choice.source, "benchmark") << choice.table;
}

TEST_F(CSelection, ALockFileServesWhatItHolds) {
  const std::string path = folder_ / "job.lock";
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  ASSERT_KP(kp_cache_write_lock(path.c_str(), 0));
  const Scope scope({{"lock_file", path.c_str()}});
  EXPECT_EQ(Explain(matmul_, abc_).source, "lock");
  EXPECT_TRUE(
      Fails(kp_op_prepare(matmul_, Operands({&b_, &a_}, {}).get()), KP_LOCK_ERROR, "job.lock"));
}

TEST_F(CSelection, NoLegalKernelHasAStatusOfItsOwn) {
  const Scope scope({{"deny_algorithms", "*"}});
  EXPECT_TRUE(Fails(kp_op_run(matmul_, abc_.get()), KP_NO_ALGORITHM, "deny_algorithms"));
}

TEST_F(CSelection, WarningsReachTheHandler) {
  static std::string warned;
  kp_set_warning_handler([](const char* message) { warned = message; });
  std::ofstream(folder_ / "file") << "no folder";
  const std::string store = folder_ / "file/store";
  const Scope scope({{"benchmark_kernel", "true"}, {"cache", store.c_str()}});
  EXPECT_KP(kp_op_run(matmul_, abc_.get()));
  kp_set_warning_handler(nullptr);
  EXPECT_NE(warned.find("file/store"), std::string::npos) << warned;
}

TEST_F(CSelection, NullsAreRefused) {
  kp_stats stats = {};
  EXPECT_TRUE(Fails(kp_cache_stats(nullptr, sizeof(stats)), KP_INVALID_ARGUMENT, "stats is NULL"));
  EXPECT_TRUE(Fails(kp_cache_stats(&stats, 8), KP_INVALID_ARGUMENT, "sizeof(kp_stats)"));
  EXPECT_TRUE(Fails(kp_cache_write_lock(nullptr, 0), KP_INVALID_ARGUMENT, "path is NULL"));
  EXPECT_TRUE(Fails(kp_op_explain(matmul_, abc_.get(), nullptr), KP_INVALID_ARGUMENT, "is NULL"));
}

}  // namespace
}  // namespace kernpick::testing

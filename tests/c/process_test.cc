#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "tests/c/fixture.h"

namespace kernpick::testing {
namespace {

class CProcess : public CTest {
 protected:
  // Has every product call `run`.
  static kp_candidate* AddOnlyKernel(kp_status (*run)(void*, const kp_call*)) {
    const kp_kernel kernel = {
        .size = sizeof(kp_kernel), .op = "matmul", .name = "mine", .run = run};
    kp_candidate* candidate = nullptr;
    EXPECT_KP(kp_candidate_add(&kernel, &candidate));
    EXPECT_KP(kp_option_set("deny_algorithms", "gemm,thin,onednn,loops"));
    return candidate;
  }
};

TEST_F(CProcess, ACancelledThreadFinishesItsCall) {
  static std::atomic<bool> has_gone_on = false;
  kp_candidate* const candidate = AddOnlyKernel([](void*, const kp_call*) {
    pthread_cancel(pthread_self());
    pthread_testcancel();
    has_gone_on = true;
    return KP_FAILED;
  });
  kp_status status = KP_OK;
  std::thread([&] { status = kp_op_run(matmul_, abc_.get()); }).join();
  EXPECT_TRUE(has_gone_on);
  EXPECT_NE(status, KP_OK);
  EXPECT_KP(kp_candidate_remove(candidate));
}

TEST_F(CProcess, AnExitWaitsForCallsAndRefusesLaterOnes) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  static std::atomic<int> stage = 0;
  static const kp_op* op = matmul_;
  static const kp_operands* operands = abc_.get();
  const auto exit_during_a_call = [] {
    AddOnlyKernel([](void*, const kp_call*) {
      stage = 1;
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      stage = 2;
      return KP_FAILED;
    });
    std::thread([] { kp_op_run(op, operands); }).detach();
    while (stage == 0) std::this_thread::yield();
    // As a library's static object that was made during the call.
    std::atexit(
        [] { _exit(stage == 2 && Fails(kp_op_run(op, operands), KP_FAILED, "exiting") ? 0 : 1); });
    std::exit(2);  // NOLINT(concurrency-mt-unsafe): that is the test.
  };
  EXPECT_EXIT(exit_during_a_call(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace kernpick::testing

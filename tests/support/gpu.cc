#include "tests/support/gpu.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "ops/conv.h"
#include "ops/devices.h"
#include "ops/eager.h"
#include "ops/matmul.h"
#include "ops/streams.h"
#include "ops/tensors.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {

GpuTest::GpuTest() {
  standin_reset();
  SetCudaLibraryFolders({"tests/ops/cuda/standin"});
}

GpuTest::~GpuTest() {
  standin_reset();
  SetDeviceAllocator(nullptr);
  EXPECT_TRUE(IsOk(eager::Sync()));
  EXPECT_STREQ(standin_take_violations(), "");
  EXPECT_EQ(standin_get("bytes_in_use"), 0);
  EXPECT_EQ(standin_get("events_in_use"), 0);
  EXPECT_EQ(standin_get("cuCtxPushCurrent"), standin_get("cuCtxPopCurrent"));
}

OwnedArray GpuTest::On(Device device, const Array& array) {
  return CopyAs(array, array.dtype, device).value();
}

OwnedArray GpuTest::GpuRandom(const Dims& shape, DType dtype) {
  return On(kGpu, RandomTensor(shape, dtype));
}

CUstream GpuTest::NewStream(Device device, unsigned flags) {
  const CurrentDevice current(device);
  CUstream stream = nullptr;
  EXPECT_EQ(cuStreamCreate(&stream, flags), CUDA_SUCCESS);
  return stream;
}

GpuTest::Operation GpuTest::GpuConv(DType dtype) {
  return [x = GpuRandom({1, 8, 6, 6}, dtype), w = GpuRandom({4, 8, 3, 3}, dtype)](
             const CallOptions& call) { return Conv(x, w, nullptr, {}, call); };
}

GpuTest::Operation GpuTest::GpuFilterGradient(DType dtype) {
  return [x = GpuRandom({2, 3, 9, 9}, dtype), dy = GpuRandom({2, 4, 7, 7}, dtype)](
             const CallOptions& call) { return ConvBackwardFilter(x, dy, {4, 3, 3, 3}, {}, call); };
}

GpuTest::Operation GpuTest::GpuMatmul(DType dtype) {
  return [a = GpuRandom({6, 128}, dtype), b = GpuRandom({128, 8}, dtype)](const CallOptions& call) {
    return Matmul(a, b, nullptr, call);
  };
}

algo_cache::Explanation GpuTest::Explain(const Operation& operation) {
  algo_cache::Explanation explanation;
  EXPECT_TRUE(IsOk(operation({.explain = &explanation}).status()));
  return explanation;
}

algo_cache::Trial GpuTest::TrialOf(const Operation& operation, std::string_view algorithm) {
  const std::vector<algo_cache::Trial> trials = Explain(operation).trials;
  return trials.at(std::ranges::find(trials, algorithm, &algo_cache::Trial::algorithm) -
                   trials.begin());
}

int64_t GpuTest::Counted(const char* counter, const std::function<void()>& work) {
  const int64_t before = standin_get(counter);
  work();
  return standin_get(counter) - before;
}

void GpuTest::InNewProcess(const std::function<void()>& body) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run = [&] {
    body();
    const ::testing::TestResult& result =
        *::testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int i = 0; i < result.total_part_count(); ++i) {
      std::fputs(result.GetTestPartResult(i).message(), stderr);
    }
    _exit(HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(run(), ::testing::ExitedWithCode(0), "");
}

CurrentDevice::CurrentDevice(Device device) {
  CUcontext context = nullptr;
  cuInit(0);
  cuDevicePrimaryCtxRetain(&context, device.gpu);
  cuCtxPushCurrent(context);
}

CurrentDevice::~CurrentDevice() {
  CUcontext context = nullptr;
  cuCtxPopCurrent(&context);
}

}  // namespace kernpick::testing

// The CUDA driver's functions, and its errors as statuses.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "cuda.h"
#include "ops/backends/cuda/library.h"

// clang-format off
#define KP_DRIVER_FUNCTIONS(F)                                                                     \
  F(cuInit) F(cuDriverGetVersion) F(cuGetErrorName) F(cuGetErrorString)                            \
  F(cuDeviceGetCount) F(cuDeviceGet) F(cuDeviceGetName) F(cuDeviceGetAttribute)                    \
  F(cuDeviceTotalMem) F(cuDevicePrimaryCtxRetain) F(cuCtxPushCurrent) F(cuCtxPopCurrent)           \
  F(cuCtxGetDevice) F(cuCtxSynchronize) F(cuThreadExchangeStreamCaptureMode)                       \
  F(cuStreamIsCapturing) F(cuStreamGetCtx) F(cuStreamSynchronize) F(cuStreamWaitEvent)             \
  F(cuEventCreate) F(cuEventDestroy) F(cuEventRecord) F(cuEventQuery) F(cuEventSynchronize)        \
  F(cuMemPoolCreate) F(cuMemPoolSetAttribute) F(cuMemPoolTrimTo) F(cuMemAllocFromPoolAsync)        \
  F(cuMemFreeAsync) F(cuMemAlloc) F(cuMemFree) F(cuMemsetD8Async) F(cuPointerGetAttribute)         \
  F(cuMemcpyHtoDAsync) F(cuMemcpyDtoHAsync) F(cuMemcpyDtoDAsync)                                   \
  F(cuDeviceCanAccessPeer) F(cuMemPoolSetAccess)                                                   \
  F(cuModuleLoadData) F(cuModuleGetFunction) F(cuLaunchKernel)
// clang-format on

// Calls a function of the loaded driver, and gives a status.
#define KP_CU(function, ...) \
  ::kernpick::cuda::CheckDriver(::kernpick::cuda::LoadedDriver().function(__VA_ARGS__), #function)

namespace kernpick::cuda {

inline constexpr int kMostGpus = 64;

struct Driver {
  KP_DRIVER_FUNCTIONS(KP_DECLARE_FUNCTION)
  KP_DECLARE_FUNCTION(cuEventElapsedTime)

  std::string path;
  int version = 0;  // The CUDA level: 13000 is 13.0.
  int gpus = 0;
};

// Fails if there is no usable GPU. NotFound means that the machine simply has none.
absl::StatusOr<const Driver*> LoadDriver();
// Only after LoadDriver has succeeded.
const Driver& LoadedDriver();

// ResourceExhausted for lack of memory, and Unavailable for an error that outlasts the call.
absl::Status CheckDriver(CUresult result, std::string_view function);

// Unavailable once the process can use no GPU any more: after a sticky error, or in a forked child.
absl::Status CheckHealth();

bool IsForkedChild();

// "13.0"
std::string ShowCudaVersion(int64_t version);

}  // namespace kernpick::cuda

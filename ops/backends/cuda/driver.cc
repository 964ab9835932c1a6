#include "ops/backends/cuda/driver.h"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "fmt/format.h"
#include "ops/backends/cuda/lazy.h"

namespace kernpick::cuda {
namespace {

constexpr int kOldestDriver = 12000;  // That of our PTX.
// After one of these, the driver refuses all further work.
constexpr std::array kStickyErrors = {214, 226, 700, 702, 710, 714, 715,
                                      716, 717, 718, 719, 721, 810, 911};
constexpr std::string_view kForkAdvice =
    "CUDA cannot be used in a process that was forked after its parent had used CUDA; start the "
    "process with the `spawn` method";

constinit Lazy<const Driver> driver;
constinit std::atomic<CUresult> sticky_error = CUDA_SUCCESS;
constinit std::atomic<bool> forked = false;

std::string Describe(const Driver& api, CUresult result) {
  const char* name = nullptr;
  const char* meaning = nullptr;
  api.cuGetErrorName(result, &name);
  api.cuGetErrorString(result, &meaning);
  if (name == nullptr || meaning == nullptr) {
    return fmt::format("CUDA error {}", static_cast<int>(result));
  }
  return fmt::format("{} ({})", meaning, name);
}

absl::Status Initialise(Driver& api) {
  CUresult result = api.cuInit(0);
  if (result == CUDA_SUCCESS) result = api.cuDeviceGetCount(&api.gpus);
  if (result == CUDA_ERROR_NO_DEVICE || (result == CUDA_SUCCESS && api.gpus == 0)) {
    return absl::NotFoundError("the NVIDIA driver sees no GPU; check CUDA_VISIBLE_DEVICES");
  }
  if (result == CUDA_ERROR_STUB_LIBRARY) {
    return absl::NotFoundError(fmt::format("{} is a stub, not the NVIDIA driver", api.path));
  }
  if (result != CUDA_SUCCESS) {
    return absl::FailedPreconditionError(fmt::format(
        "the NVIDIA driver did not start: {}{}", Describe(api, result),
        result == CUDA_ERROR_NOT_INITIALIZED ? fmt::format(". {}", kForkAdvice) : std::string()));
  }
  api.gpus = std::min(api.gpus, kMostGpus);
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<const Driver>> Load() {
  absl::StatusOr<Library> opened = Library::Open(std::array<std::string, 1>{"libcuda.so.1"});
  if (!opened.ok()) {
    return absl::Status(opened.status().code(),
                        fmt::format("no NVIDIA driver: {}", opened.status().message()));
  }
  Library& library = *opened;
  Driver api = {.path = library.path()};
  KP_DRIVER_FUNCTIONS(KP_BIND_FUNCTION)
  // Drivers before 12.8 have the first version only, which takes the same arguments.
  library.Bind(
      library.Has("cuEventElapsedTime_v2") ? "cuEventElapsedTime_v2" : "cuEventElapsedTime",
      api.cuEventElapsedTime);
  if (api.cuDriverGetVersion != nullptr && api.cuDriverGetVersion(&api.version) == CUDA_SUCCESS &&
      api.version < kOldestDriver) {
    return absl::FailedPreconditionError(
        fmt::format("the NVIDIA driver is for CUDA {}, but kernpick needs {} or later",
                    ShowCudaVersion(api.version), ShowCudaVersion(kOldestDriver)));
  }
  KP_RETURN_IF_ERROR(library.CheckComplete());
  KP_RETURN_IF_ERROR(Initialise(api));
  pthread_atfork(nullptr, nullptr, [] { forked = true; });
  return std::make_unique<const Driver>(std::move(api));
}

}  // namespace

absl::StatusOr<const Driver*> LoadDriver() {
  KP_RETURN_IF_ERROR(CheckHealth());
  return driver.Get(Load);
}

const Driver& LoadedDriver() { return *driver.IfMade(); }

absl::Status CheckDriver(CUresult result, std::string_view function) {
  if (result == CUDA_SUCCESS) return absl::OkStatus();
  if (std::ranges::count(kStickyErrors, result) != 0) {
    sticky_error = result;
    return CheckHealth();
  }
  if (result == CUDA_ERROR_OUT_OF_MEMORY) {
    return absl::ResourceExhaustedError("the GPU is out of memory");
  }
  return absl::InternalError(
      fmt::format("{} failed: {}", function, Describe(LoadedDriver(), result)));
}

absl::Status CheckHealth() {
  if (forked) return absl::UnavailableError(kForkAdvice);
  if (sticky_error == CUDA_SUCCESS) return absl::OkStatus();
  return absl::UnavailableError(
      fmt::format("the GPU failed, in this call or in any earlier work: {}. The process must "
                  "restart to use a GPU again; the CPU still works",
                  Describe(LoadedDriver(), sticky_error)));
}

bool IsForkedChild() { return forked; }

std::string ShowCudaVersion(int64_t version) {
  return fmt::format("{}.{}", version / 1000, version % 1000 / 10);
}

}  // namespace kernpick::cuda

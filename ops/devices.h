// What operators can run on.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/runtime/device.h"

namespace kernpick {

// The CPU, then each GPU. It starts the CUDA driver if there is one, but creates no context.
std::vector<Device> Devices();

// "cpu", "cuda:1", or "cuda" for the current GPU. It says why if there is no such device.
absl::StatusOr<Device> FindDevice(std::string_view name);

// Where to look for NVIDIA's libraries, after those loaded already and before the system's.
void SetCudaLibraryFolders(std::vector<std::string> folders);

// Null goes back to kernpick's own pool. Memory returns to the allocator that it came from.
void SetDeviceAllocator(std::shared_ptr<DeviceAllocator> allocator);

struct CpuReport {
  std::string model;
  std::string vectors;  // The instruction set of kernpick's own kernels.
  std::string onednn;
  int threads = 1;  // Under the options in force.
  bool native_bfloat16 = false;
  std::string environment;  // As it keys the store.
};
CpuReport ReportCpu();

struct CudaReport {
  struct Library {
    std::string name;
    std::string path;
    std::string version;
    absl::Status status;  // NotFound is no fault: there is no GPU, or the library is optional.
  };
  struct Gpu {
    Device device;
    std::string model;
    int capability = 0;
    int64_t memory_bytes = 0;
    std::string environment;
  };

  std::vector<Library> libraries;  // The driver; then, if there is a GPU, the others.
  std::vector<Gpu> gpus;
};
CudaReport ReportCuda();

// cuDNN's description of a GPU, as JSON. It needs cuDNN 9.8.
absl::StatusOr<std::string> DeviceProfile(Device device);

}  // namespace kernpick

#include "ops/devices.h"

#include <charconv>
#include <utility>

#include "absl/strings/strip.h"
#include "fmt/format.h"
#include "ops/cpu/machine.h"
#include "ops/cpu/threads.h"
#include "ops/cuda/cudnn/conv.h"
#include "ops/cuda/environment.h"

namespace kernpick {

std::vector<Device> Devices() {
  std::vector<Device> devices = {Device()};
  const absl::StatusOr<const cuda::Driver*> driver = cuda::LoadDriver();
  for (int gpu = 0; driver.ok() && gpu < (*driver)->gpus; ++gpu) devices.push_back({gpu});
  return devices;
}

absl::StatusOr<Device> FindDevice(std::string_view name) {
  Device device;
  if (name == "cuda") device.gpu = cuda::CurrentOrdinal().value_or(0);
  if (std::string_view ordinal = name; absl::ConsumePrefix(&ordinal, "cuda:")) {
    std::from_chars(ordinal.begin(), ordinal.end(), device.gpu);
  }
  if (name != device.Name() && name != "cuda") {
    return absl::InvalidArgumentError(
        fmt::format(R"(device must be "cpu", "cuda" or like "cuda:0", not {:?})", name));
  }
  if (!device.is_cuda()) return device;
  const absl::Status status = cuda::QueryProperties(device.gpu).status();
  if (!absl::IsNotFound(status)) return status.ok() ? absl::StatusOr<Device>(device) : status;
  return absl::InvalidArgumentError(fmt::format("there is no {}: {}", name, status.message()));
}

void SetCudaLibraryFolders(std::vector<std::string> folders) {
  cuda::SetLibraryFolders(std::move(folders));
}

void SetDeviceAllocator(std::shared_ptr<DeviceAllocator> allocator) {
  cuda::SetAllocator(std::move(allocator));
}

CpuReport ReportCpu() {
  const int threads = cpu::AllowedThreads();
  return {.model = cpu::CpuModel(),
          .vectors = cpu::VectorTarget(),
          .onednn = cpu::OneDnnVersion(),
          .threads = threads,
          .native_bfloat16 = cpu::HalfSpeedUp() > 1,
          .environment = cpu::Environment(threads)};
}

CudaReport ReportCuda() {
  CudaReport report;
  const auto add = [&](std::string name, const absl::StatusOr<cuda::LibraryVersion>& found) {
    const cuda::LibraryVersion library = found.value_or(cuda::LibraryVersion());
    report.libraries.push_back({std::move(name), library.path, library.version, found.status()});
    return found.ok();
  };
  if (!add("driver", cuda::DriverVersion())) return report;
  add("cuDNN", cuda::CudnnVersion());
  add("cuBLASLt", cuda::CublasLtVersion());
  add("NVRTC", cuda::NvrtcVersion());
  for (int ordinal = 0; ordinal < cuda::LoadedDriver().gpus; ++ordinal) {
    const absl::StatusOr<cuda::Properties> gpu = cuda::QueryProperties(ordinal);
    report.libraries.front().status.Update(gpu.status());
    if (!gpu.ok()) continue;
    report.gpus.push_back(
        {{ordinal}, gpu->name, gpu->capability, gpu->memory_bytes, cuda::Environment(*gpu)});
  }
  return report;
}

absl::StatusOr<std::string> DeviceProfile(Device device) {
  KP_ASSIGN_OR_RETURN(const auto session, cuda::Session::Open(device));
  return cuda::ExportDeviceProfile(*session);
}

}  // namespace kernpick

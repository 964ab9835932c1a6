#include "ops/devices.h"

#include <utility>

#include "fmt/format.h"
#include "ops/backends/cuda/cudnn/handle.h"
#include "ops/backends/cuda/environment.h"
#include "ops/backends/table.h"

namespace kernpick {
namespace {

std::vector<Device> ListGpus() {
  std::vector<Device> devices;
  const absl::StatusOr<const cuda::Driver*> driver = cuda::LoadDriver();
  for (int gpu = 0; driver.ok() && gpu < (*driver)->gpus; ++gpu) devices.push_back({gpu});
  return devices;
}

absl::StatusOr<Device> FindGpu(std::optional<int> ordinal) {
  const Device device = {ordinal ? *ordinal : cuda::CurrentOrdinal().value_or(0)};
  const absl::Status status = cuda::QueryProperties(device.gpu).status();
  if (!absl::IsNotFound(status)) return status.ok() ? absl::StatusOr<Device>(device) : status;
  return absl::InvalidArgumentError(fmt::format(
      "there is no {}: {}", ordinal ? device.Name() : cuda::kCuda.name, status.message()));
}

absl::StatusOr<bool> IsNative(Device device, DType dtype) {
  KP_ASSIGN_OR_RETURN(const cuda::Properties gpu, cuda::QueryProperties(device.gpu));
  return gpu.capability >= (dtype == DType::kFloat16 ? 53 : 80);
}

}  // namespace

constinit const ops::DeviceKind cuda::kCuda = {
    .name = "cuda",
    .dlpack_type = 2,
    .has_streams = true,
    .has_running_sums = true,
    .operand_alignment = kOperandAlignment,
    .device = [](int ordinal) { return Device{ordinal}; },
    .list = ListGpus,
    .find = FindGpu,
    .is_native = IsNative,
    .open = Session::Open,
    .reopen = Session::Reopen};

void SetCudaLibraryFolders(std::vector<std::string> folders) {
  cuda::SetLibraryFolders(std::move(folders));
}

void SetDeviceAllocator(std::shared_ptr<DeviceAllocator> allocator) {
  cuda::SetAllocator(std::move(allocator));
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
  return cuda::cudnn::WithHandle(*session, cuda::cudnn::ExportProfile);
}

}  // namespace kernpick

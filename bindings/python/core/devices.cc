// The devices, and what `kernpick doctor` says of them.
#include "ops/devices.h"

#include <string>
#include <utility>
#include <vector>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/scopes.h"

namespace kernpick::python {
namespace {

nb::dict DescribeCpu() {
  const CpuReport report = RunUnlocked(ReportCpu);
  nb::dict cpu;
  cpu["model"] = ToPython(report.model);
  cpu["vectors"] = ToPython(report.vectors);
  cpu["onednn"] = ToPython(report.onednn);
  cpu["threads"] = report.threads;
  cpu["native_bfloat16"] = report.native_bfloat16;
  cpu["environment"] = ToPython(report.environment);
  return cpu;
}

nb::dict DescribeCuda() {
  const CudaReport report = RunUnlocked(ReportCuda);
  nb::dict libraries;
  for (const CudaReport::Library& library : report.libraries) {
    nb::dict entry;
    entry["path"] = ToPython(library.path);
    entry["version"] = ToPython(library.version);
    entry["error"] = ToPython(library.status.message());
    entry["faulty"] = !library.status.ok() && !absl::IsNotFound(library.status);
    libraries[ToPython(library.name)] = entry;
  }
  nb::dict gpus;
  for (const CudaReport::Gpu& gpu : report.gpus) {
    nb::dict entry;
    entry["model"] = ToPython(gpu.model);
    entry["capability"] = gpu.capability;
    entry["memory"] = gpu.memory_bytes;
    entry["environment"] = ToPython(gpu.environment);
    gpus[ToPython(gpu.device.Name())] = entry;
  }
  nb::dict cuda;
  cuda["libraries"] = libraries;
  cuda["gpus"] = gpus;
  return cuda;
}

nb::list ListDevices() {
  nb::list names;
  for (const Device device : RunUnlocked(Devices)) names.append(ToPython(device.Name()));
  return names;
}

void SetFolders(const nb::list& given) {
  std::vector<std::string> folders;
  for (const nb::handle folder : given) folders.push_back(FromPython(folder));
  SetCudaLibraryFolders(std::move(folders));
}

}  // namespace

Device ToDevice(nb::handle name) {
  // PyTorch's devices print as their names.
  const std::string text = FromPython(nb::str(name));
  return Unwrap(RunUnlocked([&] { return FindDevice(text); }));
}

void BindDevices(nb::module_& module) {
  module.def("devices", ListDevices,
             "The devices that operators can run on. It starts the CUDA driver.");
  module.def("find_device", [](nb::handle name) { return ToPython(ToDevice(name).Name()); });
  module.def("set_cuda_library_folders", SetFolders);
  module.def("describe_cpu", DescribeCpu);
  module.def("describe_cuda", DescribeCuda);
  module.def("device_profile", [](nb::handle name) {
    const Device device = ToDevice(name);
    return ToPython(Unwrap(RunUnlocked([&] { return DeviceProfile(device); })));
  });
}

}  // namespace kernpick::python

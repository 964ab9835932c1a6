#include "ops/backends/cuda/cudnn/handle.h"

#include "fmt/format.h"
#include "ops/backends/cuda/cublaslt/api.h"

namespace kernpick::cuda::cudnn {
namespace {

absl::StatusOr<std::unique_ptr<Handle>> CreateHandle(const Session& session) {
  KP_ASSIGN_OR_RETURN(const Api* api, Load());
  if (api->cuda_version / 1000 > LoadedDriver().version / 1000) {
    return absl::FailedPreconditionError(
        fmt::format("{} is built for CUDA {}, but the NVIDIA driver is for CUDA {}", api->path,
                    ShowCudaVersion(api->cuda_version), ShowCudaVersion(LoadedDriver().version)));
  }
  KP_RETURN_IF_ERROR(LoadEngines());
  LoadCompiler().IgnoreError();
  auto handle = std::make_unique<Handle>();
  KP_RETURN_IF_ERROR(session.Diagnose(Check(api->cudnnCreate(&handle->raw), "start")));
  const absl::StatusOr<const cublaslt::Api*> lt = cublaslt::Load();
  handle->platform = {session.gpu().properties.capability, api->version,
                      lt.ok() ? (*lt)->version : 0};
  return handle;
}

}  // namespace

absl::StatusOr<Handle*> HandleFor(const Session& session) {
  static constinit PerGpu<Handle> handles;
  KP_RETURN_IF_ERROR(CheckHealth());
  return handles.Get(session, "start cuDNN", [&] { return CreateHandle(session); });
}

absl::StatusOr<std::string> ExportProfile(const Handle& handle) {
  constexpr auto kJson = CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION;
  const Descriptor profile = Descriptor(CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR)
                                 .Set(CUDNN_ATTR_DEVICEPROP_HANDLE, CUDNN_TYPE_HANDLE, handle.raw)
                                 .Finalize();
  KP_ASSIGN_OR_RETURN(const int64_t size, profile.GetArray(kJson, CUDNN_TYPE_CHAR, 0, nullptr));
  std::string json(size + 1, '\0');
  KP_RETURN_IF_ERROR(profile.GetArray(kJson, CUDNN_TYPE_CHAR, size, json.data()).status());
  json.resize(json.find('\0'));
  return json;
}

}  // namespace kernpick::cuda::cudnn

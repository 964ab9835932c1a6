#include "ops/backends/cuda/cudnn/api.h"

#include <algorithm>
#include <array>
#include <utility>

#include "fmt/format.h"
#include "ops/backends/cuda/lazy.h"

namespace kernpick::cuda::cudnn {
namespace {

constexpr int64_t kOldestVersion = 90100;

constinit Lazy<const Api> loaded;

absl::StatusOr<Library> Find(std::string soname) {
  return Library::Open(std::array{std::move(soname)});
}

absl::StatusOr<std::unique_ptr<const Compiler>> OpenCompiler() {
  KP_ASSIGN_OR_RETURN(const Api* api, Load());
  KP_ASSIGN_OR_RETURN(Library library,
                      Find(fmt::format("libnvrtc.so.{}", api->cuda_version / 1000)));
  int (*version)(int* major, int* minor) = nullptr;
  library.Bind("nvrtcVersion", version);
  KP_RETURN_IF_ERROR(library.CheckComplete());
  Compiler compiler = {library.path()};
  version(&compiler.major, &compiler.minor);
  KP_RETURN_IF_ERROR(
      library.OpenPart(fmt::format("libnvrtc-builtins.so.{}.{}", compiler.major, compiler.minor)));
  return std::make_unique<const Compiler>(std::move(compiler));
}

absl::StatusOr<std::unique_ptr<const Api>> Open() {
  KP_ASSIGN_OR_RETURN(Library library, Find("libcudnn.so.9"));
  // libcudnn only forwards to this one, and aborts the process if it cannot load it.
  KP_RETURN_IF_ERROR(library.OpenPart("libcudnn_graph.so.9"));
  Api api = {.path = library.path()};
  KP_BIND_FUNCTION(cudnnGetVersion)
  KP_RETURN_IF_ERROR(library.CheckComplete());
  api.version = static_cast<int64_t>(api.cudnnGetVersion());
  if (api.version < kOldestVersion) {
    return absl::FailedPreconditionError(fmt::format(
        "{} is version {}, but kernpick needs {} or later", api.path, api.version, kOldestVersion));
  }
  KP_CUDNN_FUNCTIONS(KP_BIND_FUNCTION)
  KP_RETURN_IF_ERROR(library.CheckComplete());
  api.cuda_version = static_cast<int64_t>(api.cudnnGetCudartVersion());
  return std::make_unique<const Api>(std::move(api));
}

absl::StatusCode CodeOf(cudnnStatus_t status) {
  if (status == CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED ||
      status == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED) {
    return absl::StatusCode::kResourceExhausted;
  }
  // New releases add statuses, so they are told apart by their thousand.
  switch (status / 1000) {
    case 1: return absl::StatusCode::kFailedPrecondition;
    case 3: return absl::StatusCode::kUnimplemented;
    default: return absl::StatusCode::kInternal;
  }
}

}  // namespace

absl::StatusOr<const Api*> Load() {
  absl::StatusOr<const Api*> api = loaded.Get(Open);
  if (api.ok()) return api;
  return absl::FailedPreconditionError(fmt::format(
      "cannot load cuDNN 9, which pip has as nvidia-cudnn-cu13 and nvidia-cudnn-cu12: {}",
      api.status().message()));
}

const Api& Loaded() { return *loaded.IfMade(); }

absl::Status LoadEngines() {
  KP_ASSIGN_OR_RETURN(const Library library, Find("libcudnn.so.9"));
  for (const char* part :
       {"heuristic", "engines_precompiled", "engines_runtime_compiled", "engines_tensor_ir"}) {
    const std::string soname = fmt::format("libcudnn_{}.so.9", part);
    if (library.LiesBeside(soname)) KP_RETURN_IF_ERROR(library.OpenPart(soname));
  }
  return absl::OkStatus();
}

absl::StatusOr<const Compiler*> LoadCompiler() {
  static constinit Lazy<const Compiler> compiler;
  absl::StatusOr<const Compiler*> found = compiler.Get(OpenCompiler);
  if (found.ok()) return found;
  return absl::NotFoundError(fmt::format("no NVRTC, so cuDNN's compiled engines are left out: {}",
                                         found.status().message()));
}

absl::Status Check(cudnnStatus_t status, std::string_view doing) {
  if (status == CUDNN_STATUS_SUCCESS) return absl::OkStatus();
  std::array<char, 300> detail = {};
  Loaded().cudnnGetLastErrorString(detail.data(), detail.size() - 1);
  return {CodeOf(status),
          fmt::format("cuDNN could not {}: {}{}{}", doing, Loaded().cudnnGetErrorString(status),
                      detail[0] != 0 ? "; its last message was: " : "", detail.data())};
}

struct Descriptor::State {
  ~State() {
    if (handle != nullptr) Loaded().cudnnBackendDestroyDescriptor(handle);
  }

  cudnnBackendDescriptorType_t type;
  cudnnBackendDescriptor_t handle = nullptr;
  absl::Status status;
  std::vector<Descriptor> kept;
};

Descriptor::Descriptor(cudnnBackendDescriptorType_t type) : state_(std::make_shared<State>()) {
  state_->type = type;
  state_->status =
      Check(Loaded().cudnnBackendCreateDescriptor(type, &state_->handle), "create a descriptor");
}

Descriptor& Descriptor::SetArray(Attribute attribute, Type type, size_t count, const void* values) {
  if (!status().ok()) return *this;
  const cudnnStatus_t result = Loaded().cudnnBackendSetAttribute(
      get(), attribute, type, static_cast<int64_t>(count), values);
  if (result != CUDNN_STATUS_SUCCESS) {
    state_->status = Check(result, fmt::format("set attribute {}", static_cast<int>(attribute)));
  }
  return *this;
}

Descriptor& Descriptor::Set(Attribute attribute, int64_t value) {
  return Set(attribute, CUDNN_TYPE_INT64, value);
}

Descriptor& Descriptor::Set(Attribute attribute, std::span<const int64_t> values) {
  return SetArray(attribute, CUDNN_TYPE_INT64, values.size(), values.data());
}

Descriptor& Descriptor::Set(Attribute attribute, const Descriptor& child) {
  return Set(attribute, std::span(&child, 1));
}

Descriptor& Descriptor::Set(Attribute attribute, std::span<const Descriptor> children) {
  std::vector<cudnnBackendDescriptor_t> handles;
  for (const Descriptor& child : children) {
    state_->status.Update(child.status());
    state_->kept.push_back(child);
    handles.push_back(child.get());
  }
  if (handles.empty()) return *this;
  return SetArray(attribute, CUDNN_TYPE_BACKEND_DESCRIPTOR, handles.size(),
                  static_cast<const void*>(handles.data()));
}

Descriptor& Descriptor::Finalize() {
  if (!status().ok()) return *this;
  const cudnnStatus_t result = Loaded().cudnnBackendFinalize(get());
  if (result != CUDNN_STATUS_SUCCESS) {
    state_->status = Check(
        result, state_->type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR
                    ? "build the plan"
                    : fmt::format("finalize descriptor type {}", static_cast<int>(state_->type)));
  }
  return *this;
}

absl::StatusOr<int64_t> Descriptor::GetArray(Attribute attribute, Type type, int64_t room,
                                             void* values) const {
  KP_RETURN_IF_ERROR(status());
  int64_t count = 0;
  const cudnnStatus_t result =
      Loaded().cudnnBackendGetAttribute(get(), attribute, type, room, &count, values);
  if (result != CUDNN_STATUS_SUCCESS) {
    return Check(result, fmt::format("read attribute {}", static_cast<int>(attribute)));
  }
  return room == 0 ? count : std::clamp<int64_t>(count, 0, room);
}

absl::StatusOr<int64_t> Descriptor::GetInteger(Attribute attribute) const {
  int64_t value = 0;
  KP_RETURN_IF_ERROR(GetArray(attribute, CUDNN_TYPE_INT64, 1, &value).status());
  return value;
}

absl::StatusOr<std::vector<int>> Descriptor::GetEnums(Attribute attribute, Type type,
                                                      int64_t room) const {
  std::vector<int> values(room);
  KP_ASSIGN_OR_RETURN(const int64_t count, GetArray(attribute, type, room, values.data()));
  values.resize(count);
  return values;
}

absl::StatusOr<std::vector<Descriptor>> Descriptor::GetChildren(Attribute attribute,
                                                                cudnnBackendDescriptorType_t type,
                                                                int64_t room) const {
  std::vector<Descriptor> children;
  std::vector<cudnnBackendDescriptor_t> handles;
  if (room == 0) return children;
  for (int64_t i = 0; i < room; ++i) {
    const Descriptor& child = children.emplace_back(type);
    KP_RETURN_IF_ERROR(child.status());
    child.state_->kept.push_back(*this);  // It may point into its source.
    handles.push_back(child.get());
  }
  KP_ASSIGN_OR_RETURN(const int64_t count, GetArray(attribute, CUDNN_TYPE_BACKEND_DESCRIPTOR, room,
                                                    static_cast<void*>(handles.data())));
  children.erase(children.begin() + count, children.end());
  return children;
}

const absl::Status& Descriptor::status() const { return state_->status; }

cudnnBackendDescriptor_t Descriptor::get() const { return state_->handle; }

}  // namespace kernpick::cuda::cudnn

#include "ops/backends/cuda/cublaslt/api.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "fmt/format.h"
#include "ops/backends/cuda/cudnn/api.h"
#include "ops/backends/cuda/driver.h"
#include "ops/backends/cuda/lazy.h"

namespace kernpick::cuda::cublaslt {
namespace {

constinit Lazy<const Api> loaded;

// One that the driver can run, and by preference the one that cuDNN loads for itself.
std::vector<std::string> Sonames() {
  const absl::StatusOr<const Driver*> driver = LoadDriver();
  if (driver.ok() && (*driver)->version < 13000) return {"libcublasLt.so.12"};
  std::vector<std::string> sonames = {"libcublasLt.so.13", "libcublasLt.so.12"};
  const absl::StatusOr<const cudnn::Api*> cudnn = cudnn::Load();
  if (cudnn.ok() && (*cudnn)->cuda_version < 13000) std::ranges::reverse(sonames);
  return sonames;
}

absl::StatusOr<std::unique_ptr<const Api>> Open() {
  KP_ASSIGN_OR_RETURN(Library library, Library::Open(Sonames()));
  Api api = {.path = library.path()};
  KP_CUBLASLT_FUNCTIONS(KP_BIND_FUNCTION)
  KP_RETURN_IF_ERROR(library.CheckComplete());
  api.version = static_cast<int64_t>(api.cublasLtGetVersion());
  return std::make_unique<const Api>(std::move(api));
}

}  // namespace

absl::StatusOr<const Api*> Load() {
  absl::StatusOr<const Api*> api = loaded.Get(Open);
  if (api.ok()) return api;
  return absl::FailedPreconditionError(
      fmt::format("cannot load cuBLASLt, which pip has in nvidia-cublas and nvidia-cublas-cu12: {}",
                  api.status().message()));
}

const Api& Loaded() { return *loaded.IfMade(); }

absl::Status Check(cublasStatus_t status, std::string_view function) {
  if (status == CUBLAS_STATUS_SUCCESS) return absl::OkStatus();
  const std::string message =
      fmt::format("{} failed: {}", function, Loaded().cublasLtGetStatusName(status));
  if (status == CUBLAS_STATUS_ALLOC_FAILED) return absl::ResourceExhaustedError(message);
  const bool unsupported =
      status == CUBLAS_STATUS_NOT_SUPPORTED || status == CUBLAS_STATUS_ARCH_MISMATCH;
  return unsupported ? absl::UnimplementedError(message) : absl::InternalError(message);
}

}  // namespace kernpick::cuda::cublaslt

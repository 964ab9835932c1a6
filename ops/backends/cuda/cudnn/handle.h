// Each GPU's cuDNN handle. It is ours alone, so no other library's settings are on it.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "ops/backends/cuda/cudnn/api.h"
#include "ops/backends/cuda/session.h"

namespace kernpick::cuda::cudnn {

struct Platform {
  int capability = 0;
  int64_t cudnn_version = 0;
  int64_t cublaslt_version = 0;
};

struct Handle {
  std::mutex mutex;
  cudnnHandle_t raw = nullptr;
  Platform platform;
};

absl::StatusOr<Handle*> HandleFor(const Session& session);

// A handle serves one thread at a time, and a plan is not promised to serve more. The stream is the
// handle's only state, and every use sets it.
template <typename Use>
auto WithHandle(const Session& session, Use use) -> std::invoke_result_t<Use, const Handle&> {
  KP_ASSIGN_OR_RETURN(Handle* const handle, HandleFor(session));
  const std::scoped_lock lock(handle->mutex);
  // cuDNN allocates a handle's buffers on first need, which would spoil a capture in global mode.
  std::optional<ContextGuard> relaxed;
  if (session.capturing()) relaxed.emplace(session.gpu().context);
  KP_RETURN_IF_ERROR(session.Diagnose(
      Check(Loaded().cudnnSetStream(handle->raw, session.stream().handle()), "take the stream")));
  return session.Diagnose(use(*handle));
}

// As JSON. With it, cuDNN plans for this GPU on a machine that has none.
absl::StatusOr<std::string> ExportProfile(const Handle& handle);

}  // namespace kernpick::cuda::cudnn

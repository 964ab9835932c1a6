#include "ops/streams.h"

#include <atomic>

#include "config/errors.h"
#include "ops/backends/cuda/session.h"

namespace kernpick {

using cuda::Session;

namespace {

absl::Status SynchroniseAll() {
  for (const cuda::Gpu* gpu : cuda::Gpu::Opened()) {
    KP_ASSIGN_OR_RETURN(const auto session, Session::Open({gpu->ordinal}));
    KP_RETURN_IF_ERROR(session->RefuseUnderCapture("wait for the GPU"));
    KP_RETURN_IF_ERROR(cuda::SynchroniseDevice(*gpu));
  }
  return absl::OkStatus();
}

}  // namespace

// A process that has lost its GPUs may go on with the CPU, and go on calling this.
absl::Status SyncGpus() {
  static constinit std::atomic<bool> reported_loss = false;
  if (cuda::IsForkedChild()) return absl::OkStatus();
  absl::Status status = SynchroniseAll();
  return absl::IsUnavailable(status) && reported_loss.exchange(true) ? absl::OkStatus() : status;
}

absl::StatusOr<void*> StreamOn(Device device) {
  KP_ASSIGN_OR_RETURN(const auto session, Session::Open(device));
  return static_cast<void*>(session->stream().handle());
}

absl::StatusOr<bool> IsCapturing(Device device, void* stream) {
  KP_ASSIGN_OR_RETURN(const cuda::Gpu* gpu, cuda::Gpu::Open(device.gpu));
  const cuda::ContextGuard current(gpu->context);
  KP_RETURN_IF_ERROR(current.status());
  absl::StatusOr<bool> capturing = cuda::IsCapturing(cuda::Stream(stream));
  // The legacy stream, which never captures, beside one that does.
  return absl::IsFailedPrecondition(capturing.status()) ? false : capturing;
}

absl::Status RefuseIfMissingFromGraph(Device device) {
  const absl::StatusOr<const cuda::Gpu*> gpu = cuda::Gpu::Open(device.gpu);
  if (!gpu.ok()) return absl::OkStatus();
  const cuda::ContextGuard current((*gpu)->context);
  if (!current.status().ok()) return absl::OkStatus();
  absl::Status status = cuda::RefuseIfMissingFromGraph(**gpu);
  return absl::IsFailedPrecondition(status) ? status : absl::OkStatus();
}

absl::Status OrderStreams(Device device, void* first, void* then) {
  if (cuda::Stream(first) == cuda::Stream(then)) return absl::OkStatus();
  KP_ASSIGN_OR_RETURN(const cuda::Gpu* gpu, cuda::Gpu::Open(device.gpu));
  const cuda::ContextGuard current(gpu->context);
  KP_RETURN_IF_ERROR(current.status());
  KP_ASSIGN_OR_RETURN(const bool first_is_capturing, IsCapturing(device, first));
  KP_ASSIGN_OR_RETURN(const bool then_is_capturing, IsCapturing(device, then));
  if (first_is_capturing != then_is_capturing) return absl::OkStatus();
  KP_ASSIGN_OR_RETURN(const auto event, cuda::Event::Record(*gpu, cuda::Stream(first).handle()));
  return KP_CU(cuStreamWaitEvent, cuda::Stream(then).handle(), event->handle(), 0);
}

absl::Status LendTo(const OwnedArray& tensor, std::optional<void*> stream) {
  auto* const block = static_cast<cuda::Block*>(tensor.array().memory);
  if (block == nullptr) return absl::OkStatus();
  KP_ASSIGN_OR_RETURN(const cuda::Gpu* gpu, cuda::Gpu::Open(tensor.array().device.gpu));
  const cuda::ContextGuard current(gpu->context);
  KP_RETURN_IF_ERROR(current.status());
  cuda::SharePoolWithPeers(*gpu);
  if (!stream || cuda::IsCapturing(cuda::Stream(*stream)).value_or(true)) {
    return block->UseOn(cuda::Stream::Unknown(), /*wait=*/false);
  }
  return block->UseOn(cuda::Stream(*stream), /*wait=*/true);
}

absl::StatusOr<Fence> Fence::Record(Device device) {
  KP_ASSIGN_OR_RETURN(const auto session, Session::Open(device));
  Fence fence;
  if (session->capturing()) return fence;
  KP_ASSIGN_OR_RETURN(fence.event_,
                      cuda::Event::Record(session->gpu(), session->stream().handle()));
  return fence;
}

bool Fence::Passed() const { return event_ == nullptr || event_->Passed(); }

absl::Status Fence::Wait() const { return event_ != nullptr ? event_->Wait() : absl::OkStatus(); }

}  // namespace kernpick

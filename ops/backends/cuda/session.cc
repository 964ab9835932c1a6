#include "ops/backends/cuda/session.h"

#include <mutex>
#include <set>

#include "absl/base/no_destructor.h"
#include "fmt/format.h"
#include "ops/backends/cuda/environment.h"
#include "ops/backends/cuda/library.h"
#include "ops/backends/table.h"
#include "ops/runtime/stream.h"

namespace kernpick::cuda {
namespace {

absl::StatusOr<int> OrdinalOf(Stream stream, const Gpu& likeliest) {
  CUcontext context = nullptr;
  KP_RETURN_IF_ERROR(KP_CU(cuStreamGetCtx, stream.handle(), &context));
  if (context == likeliest.context) return likeliest.ordinal;
  const ContextGuard current(context);
  KP_RETURN_IF_ERROR(current.status());
  return CurrentOrdinal().value_or(likeliest.ordinal);
}

// A graph may launch a kernel's code at any later time, and nothing tells when it is destroyed.
void KeepForGraphs(ops::SharedKernel kernel) {
  static constinit std::mutex mutex;
  static absl::NoDestructor<std::set<ops::SharedKernel>> kept;
  const config::ForkSafeLock lock(mutex);
  kept->insert(std::move(kernel));
}

}  // namespace

absl::StatusOr<bool> IsCapturing(Stream stream) {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  const CUresult result = LoadedDriver().cuStreamIsCapturing(stream.handle(), &status);
  if (result == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT) {
    return absl::FailedPreconditionError(
        "the default stream cannot be used while a CUDA graph is being captured; name the "
        "capturing "
        "stream with kp.stream or StreamScope");
  }
  if (result == CUDA_ERROR_INVALID_HANDLE) {
    return absl::InvalidArgumentError(
        fmt::format("{} is not a CUDA stream", fmt::ptr(stream.handle())));
  }
  KP_RETURN_IF_ERROR(CheckDriver(result, "cuStreamIsCapturing"));
  return status != CU_STREAM_CAPTURE_STATUS_NONE;
}

// CUDA cannot be asked whether a thread is capturing. But in thread-local mode it refuses to query
// an event exactly if this thread is, unless that capture is a relaxed one.
absl::Status RefuseIfMissingFromGraph(const Gpu& gpu) {
  KP_RETURN_IF_ERROR(IsCapturing(Stream()).status());
  KP_ASSIGN_OR_RETURN(const std::unique_ptr<Event> event, Event::Record(gpu, nullptr));
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_THREAD_LOCAL;
  KP_RETURN_IF_ERROR(KP_CU(cuThreadExchangeStreamCaptureMode, &mode));
  const CUresult result = LoadedDriver().cuEventQuery(event->handle());
  KP_RETURN_IF_ERROR(KP_CU(cuThreadExchangeStreamCaptureMode, &mode));
  if (result != CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED) return absl::OkStatus();
  return absl::FailedPreconditionError(
      "this thread is capturing a CUDA graph, and a call on the default stream would be missing "
      "from it; name the capturing stream with kp.stream or StreamScope, and capture again");
}

absl::StatusOr<std::unique_ptr<Session>> Session::Open(Device device) {
  KP_ASSIGN_OR_RETURN(const Gpu* gpu, Gpu::Open(device.gpu));
  auto session = std::make_unique<Session>(*gpu);
  KP_RETURN_IF_ERROR(session->Activate());
  return session;
}

Session::Session(const Gpu& gpu) : Backend(kCuda, {gpu.ordinal}, /*threads=*/0), gpu_(gpu) {}

std::string Session::Environment() const { return cuda::Environment(gpu_.properties); }

algo_cache::Parcel Session::Serialize() const {
  return {.numbers = {gpu_.ordinal}, .texts = OpenedLibraries()};
}

absl::StatusOr<std::unique_ptr<ops::Backend>> Session::Reopen(const algo_cache::Parcel& parcel) {
  KP_RETURN_IF_ERROR(AdoptLibraries(parcel.texts));
  KP_ASSIGN_OR_RETURN(auto session, Open({static_cast<int>(parcel.numbers.at(0))}));
  session->is_in_worker_ = true;
  return session;
}

absl::Status Session::Activate() {
  if (current_) return current_->status();
  ContextGuard& current = current_.emplace(gpu_.context);
  KP_RETURN_IF_ERROR(current.status());
  stream_ = Stream(StreamScope::Current());
  KP_ASSIGN_OR_RETURN(capturing_, IsCapturing(stream_));
  if (capturing_) {
    current.RestoreCaptureMode();
    return absl::OkStatus();
  }
  may_miss_a_graph_ = StreamScope::Current() == nullptr;
  if (!stream_.is_default()) {
    KP_ASSIGN_OR_RETURN(const int owner, OrdinalOf(stream_, gpu_));
    if (owner != gpu_.ordinal) {
      misplaced_stream_ = Device{owner};
      stream_ = Stream();
      KP_RETURN_IF_ERROR(IsCapturing(stream_).status());
    }
  }
  FreeRetired(gpu_, stream_);
  return absl::OkStatus();
}

// A framework has told its stream.
absl::Status Session::BeforeFirstWrite() {
  if (!std::exchange(may_miss_a_graph_, false) || framework_ != nullptr) return absl::OkStatus();
  return RefuseIfMissingFromGraph(gpu_);
}

Session::~Session() {
  for (Allocation& allocation : scratch_) allocation.Free(stream_);
  if (is_in_worker_) ReleaseIdleMemory(gpu_).IgnoreError();
  if (written_.empty()) return;
  absl::StatusOr<std::unique_ptr<Event>> recorded = Event::Record(gpu_, stream_.handle());
  // With no event for other streams to wait on, the work has to be over.
  if (!recorded.ok()) Synchronise().IgnoreError();
  const std::shared_ptr<const Event> event = std::move(recorded).value_or(nullptr);
  for (const std::shared_ptr<Block>& block : written_) block->SetWritten(stream_, event);
}

absl::Status Session::RefuseUnderCapture(std::string_view what) const {
  if (!capturing_) return absl::OkStatus();
  return absl::FailedPreconditionError(
      fmt::format("cannot {} while a CUDA graph is being captured; make each call once before the "
                  "capture, and give it `out` during it",
                  what));
}

absl::StatusOr<Allocation> Session::Allocate(int64_t bytes) const {
  return Allocation::Make(gpu_, bytes, stream_, capturing_,
                          framework_ != nullptr ? framework_->allocator : nullptr);
}

absl::StatusOr<std::byte*> Session::Scratch(int64_t bytes) {
  if (bytes == 0) return nullptr;
  KP_ASSIGN_OR_RETURN(Allocation allocation, Allocate(bytes));
  return scratch_.emplace_back(std::move(allocation)).data();
}

absl::StatusOr<OwnedArray> Session::NewArray(DType dtype, Layout layout) {
  KP_RETURN_IF_ERROR(RefuseUnderCapture("allocate a tensor"));
  KP_RETURN_IF_ERROR(BeforeFirstWrite());
  KP_RETURN_IF_ERROR(CheckShape("a tensor", layout.shape));
  KP_ASSIGN_OR_RETURN(
      Allocation allocation,
      Allocation::Make(gpu_, layout.elements() * ElementBytes(dtype), stream_, capturing_));
  Array array = {allocation.data(), dtype, std::move(layout), device()};
  written_.push_back(std::make_shared<Block>(gpu_, std::move(allocation), stream_));
  return OwnedArray::Adopt(std::move(array), written_.back());
}

absl::StatusOr<OwnedArray> Session::NewTemporary(DType dtype, Layout layout) {
  Array array = {nullptr, dtype, std::move(layout), device()};
  KP_ASSIGN_OR_RETURN(array.data, Scratch(array.bytes()));
  return OwnedArray::Borrow(array);
}

absl::Status Session::Launch(const ops::SharedKernel& kernel, const ops::Operands& operands,
                             PackedForms* /*constant*/, SelectKernel select_lean) {
  ops::SharedKernel used = kernel;
  absl::StatusOr<std::byte*> workspace = Scratch(kernel->memory.scratch_bytes);
  if (absl::IsResourceExhausted(workspace.status())) {
    if (absl::StatusOr<ops::SharedKernel> lean = select_lean(); lean.ok()) {
      used = *std::move(lean);
      workspace = nullptr;
    }
  }
  KP_RETURN_IF_ERROR(workspace.status());
  if (capturing_) KeepForGraphs(used);
  return used->Run(*this, operands, *workspace);
}

absl::Status Session::WillRead(const Array& array) {
  if (array.memory == nullptr) return absl::OkStatus();
  // A graph may be launched on any stream, and whoever launches it orders it.
  return static_cast<Block*>(array.memory)
      ->UseOn(capturing_ ? Stream::Unknown() : stream_, /*wait=*/!capturing_);
}

absl::Status Session::WillWrite(const Array& array) {
  KP_RETURN_IF_ERROR(BeforeFirstWrite());
  KP_RETURN_IF_ERROR(WillRead(array));
  if (array.memory != nullptr && !capturing_) {
    written_.push_back(static_cast<Block*>(array.memory)->shared_from_this());
  }
  return absl::OkStatus();
}

absl::Status Session::Synchronise() const {
  KP_RETURN_IF_ERROR(RefuseUnderCapture("wait for the GPU"));
  return KP_CU(cuStreamSynchronize, stream_.handle());
}

absl::Status Session::Diagnose(absl::Status failure) const {
  if (failure.ok() || capturing_) return failure;
  absl::Status fault = Synchronise();
  return absl::IsUnavailable(fault) ? fault : failure;
}

}  // namespace kernpick::cuda

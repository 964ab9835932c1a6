#include "ops/backends/cuda/memory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <utility>

#include "absl/base/no_destructor.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::cuda {
namespace {

// Past either of these, a call synchronises the device to get retired memory back.
constexpr int64_t kRetiredMemoryDivisor = 16;
constexpr size_t kMostRetired = 1024;

struct Retired {
  Allocation allocation;
  std::vector<Stream> unseen;
  std::vector<std::unique_ptr<Event>> seen;  // The end of the other streams' work.

  // True once it is freed.
  bool See(const Gpu& gpu, Stream alive) {
    if (std::ranges::find(unseen, alive) == unseen.end()) return false;
    if (unseen.size() > 1) {
      if (auto event = Event::Record(gpu, alive.handle()); event.ok()) {
        seen.push_back(*std::move(event));
        std::erase(unseen, alive);
      }
      return false;
    }
    for (const auto& event : seen) {
      if (!KP_CU(cuStreamWaitEvent, alive.handle(), event->handle(), 0).ok()) return false;
    }
    allocation.Free(alive);
    return true;
  }
};

struct State {
  std::mutex mutex;  // Also guards every Block.
  std::shared_ptr<DeviceAllocator> allocator;
  std::array<std::vector<Retired>, kMostGpus> retired;
};

State& Shared() {
  static absl::NoDestructor<State> state;
  return *state;
}

std::vector<Retired> TakeRetired(const Gpu& gpu) {
  const config::ForkSafeLock lock(Shared().mutex);
  return std::exchange(Shared().retired[gpu.ordinal], {});
}

void Retire(const Gpu& gpu, Retired block) {
  const config::ForkSafeLock lock(Shared().mutex);
  Shared().retired[gpu.ordinal].push_back(std::move(block));
}

// While any blocking stream is being captured, using the legacy one would spoil that capture.
bool LegacyStreamIsUsable() {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  return LoadedDriver().cuStreamIsCapturing(nullptr, &status) == CUDA_SUCCESS;
}

}  // namespace

Stream::Stream(void* handle)
    : handle_(handle == CU_STREAM_LEGACY ? nullptr : static_cast<CUstream>(handle)) {
  if (handle_ == CU_STREAM_PER_THREAD) thread_ = std::this_thread::get_id();
}

Stream Stream::Unknown() { return Stream(std::bit_cast<void*>(intptr_t{-1})); }

void SetAllocator(std::shared_ptr<DeviceAllocator> allocator) {
  const config::ForkSafeLock lock(Shared().mutex);
  Shared().allocator.swap(allocator);
}

absl::StatusOr<Allocation> Allocation::Make(const Gpu& gpu, int64_t bytes, Stream stream,
                                            bool capturing,
                                            std::shared_ptr<DeviceAllocator> allocator) {
  Allocation allocation;
  if (bytes == 0) return allocation;
  allocation.gpu_ = &gpu;
  allocation.bytes_ = bytes;
  allocation.allocator_ = std::move(allocator);
  if (allocation.allocator_ == nullptr) {
    const config::ForkSafeLock lock(Shared().mutex);
    allocation.allocator_ = Shared().allocator;
  }
  absl::Status status = allocation.Try(stream, capturing);
  if (absl::IsResourceExhausted(status) && !capturing && bytes <= gpu.properties.memory_bytes) {
    KP_RETURN_IF_ERROR(ReleaseIdleMemory(gpu));
    status = allocation.Try(stream, capturing);
  }
  if (absl::IsResourceExhausted(status)) {
    return absl::ResourceExhaustedError(
        fmt::format("cuda:{} is out of memory: cannot get {} bytes", gpu.ordinal, bytes));
  }
  KP_RETURN_IF_ERROR(status);
  if (std::bit_cast<uintptr_t>(allocation.data_) % kDeviceAlignment != 0) {
    allocation.Free(stream);
    return absl::FailedPreconditionError(fmt::format(
        "the device allocator gave memory that is not aligned to {} bytes", kDeviceAlignment));
  }
  return allocation;
}

absl::Status Allocation::Try(Stream stream, bool capturing) {
  if (allocator_ != nullptr) {
    data_ = static_cast<std::byte*>(allocator_->Allocate({gpu_->ordinal}, bytes_, stream.handle()));
    return data_ != nullptr ? absl::OkStatus() : absl::ResourceExhaustedError("");
  }
  CUdeviceptr address = 0;
  if (gpu_->pool != nullptr) {
    KP_RETURN_IF_ERROR(
        KP_CU(cuMemAllocFromPoolAsync, &address, bytes_, gpu_->pool, stream.handle()));
  } else if (capturing) {
    return absl::FailedPreconditionError(
        "this GPU has no stream-ordered memory, so a captured call can have no workspace");
  } else {
    KP_RETURN_IF_ERROR(KP_CU(cuMemAlloc, &address, bytes_));
  }
  data_ = std::bit_cast<std::byte*>(address);
  return absl::OkStatus();
}

// A failure here can only be one that the next call reports.
void Allocation::Free(Stream stream) {
  std::byte* const data = std::exchange(data_, nullptr);
  if (data == nullptr) return;
  const Driver& driver = LoadedDriver();
  if (allocator_ != nullptr) {
    allocator_->Free({gpu_->ordinal}, data, bytes_, stream.handle());
  } else if (gpu_->pool != nullptr) {
    driver.cuMemFreeAsync(std::bit_cast<CUdeviceptr>(data), stream.handle());
  } else {
    driver.cuStreamSynchronize(stream.handle());
    driver.cuMemFree(std::bit_cast<CUdeviceptr>(data));
  }
}

Block::Block(const Gpu& gpu, Allocation allocation, Stream stream)
    : gpu_(gpu), allocation_(std::move(allocation)), streams_{stream}, writer_(stream) {}

Block::~Block() {
  if (allocation_.data() == nullptr) return;
  const ContextGuard current(gpu_.context);
  if (!current.status().ok()) return;
  Retired block = {std::move(allocation_), std::move(streams_)};
  if (!LegacyStreamIsUsable() || !block.See(gpu_, Stream())) Retire(gpu_, std::move(block));
}

absl::Status Block::UseOn(Stream stream, bool wait) {
  const config::ForkSafeLock lock(Shared().mutex);
  if (std::ranges::find(streams_, stream) == streams_.end()) streams_.push_back(stream);
  if (!wait || written_ == nullptr || writer_ == stream) return absl::OkStatus();
  return KP_CU(cuStreamWaitEvent, stream.handle(), written_->handle(), 0);
}

void Block::SetWritten(Stream stream, std::shared_ptr<const Event> event) {
  const config::ForkSafeLock lock(Shared().mutex);
  writer_ = stream;
  written_.swap(event);
}

void FreeRetired(const Gpu& gpu, Stream alive) {
  int64_t bytes_left = 0;
  size_t blocks_left = 0;
  for (Retired& block : TakeRetired(gpu)) {
    if (block.See(gpu, alive)) continue;
    bytes_left += block.allocation.bytes();
    ++blocks_left;
    Retire(gpu, std::move(block));
  }
  const bool is_much = bytes_left > gpu.properties.memory_bytes / kRetiredMemoryDivisor ||
                       blocks_left > kMostRetired;
  if (is_much && LegacyStreamIsUsable()) {
    SynchroniseDevice(gpu).IgnoreError();
  }
}

absl::Status SynchroniseDevice(const Gpu& gpu) {
  // Taken first, since the wait does not cover what other threads retire meanwhile.
  std::vector<Retired> retired = TakeRetired(gpu);
  const absl::Status status = KP_CU(cuCtxSynchronize);
  for (Retired& block : retired) {
    status.ok() ? block.allocation.Free(Stream()) : Retire(gpu, std::move(block));
  }
  return status.ok() && !retired.empty() ? KP_CU(cuStreamSynchronize, nullptr) : status;
}

absl::Status ReleaseIdleMemory(const Gpu& gpu) {
  KP_RETURN_IF_ERROR(SynchroniseDevice(gpu));
  return gpu.pool != nullptr ? KP_CU(cuMemPoolTrimTo, gpu.pool, 0) : absl::OkStatus();
}

}  // namespace kernpick::cuda

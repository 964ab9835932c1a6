// Device memory in stream order. All but destructors need the GPU's context to be current.
#pragma once

#include <cstdint>
#include <memory>
#include <thread>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/backends/cuda/gpu.h"
#include "ops/runtime/device.h"

namespace kernpick::cuda {

inline constexpr int64_t kDeviceAlignment = 256;

class Stream {
 public:
  Stream() = default;  // The legacy default stream.
  explicit Stream(void* handle);
  // One that kernpick is never called on, so that only a full synchronisation covers it.
  static Stream Unknown();

  CUstream handle() const { return handle_; }
  bool is_default() const { return handle_ == nullptr || handle_ == CU_STREAM_PER_THREAD; }
  bool operator==(const Stream&) const = default;

 private:
  CUstream handle_ = nullptr;
  std::thread::id thread_;  // One handle names each thread's own default stream.
};

void SetAllocator(std::shared_ptr<DeviceAllocator> allocator);

class Allocation {
 public:
  Allocation() = default;
  // Usable in the order of `stream`. Under capture, it belongs to the graph. `allocator` replaces
  // the process's.
  static absl::StatusOr<Allocation> Make(const Gpu& gpu, int64_t bytes, Stream stream,
                                         bool capturing,
                                         std::shared_ptr<DeviceAllocator> allocator = nullptr);
  // Work that is on `stream` by now may still use it.
  void Free(Stream stream);

  std::byte* data() const { return data_; }
  int64_t bytes() const { return bytes_; }

 private:
  absl::Status Try(Stream stream, bool capturing);

  const Gpu* gpu_ = nullptr;
  std::byte* data_ = nullptr;
  int64_t bytes_ = 0;
  std::shared_ptr<DeviceAllocator> allocator_;
};

// A tensor's memory, which several streams may use.
//
// It must be freed in the order of them all, yet its user may have destroyed one by then, and no
// call can tell. So once its last owner is gone it is only retired, until each stream has been seen
// alive again or the device has been synchronised.
class Block : public DeviceMemory, public std::enable_shared_from_this<Block> {
 public:
  Block(const Gpu& gpu, Allocation allocation, Stream stream);
  ~Block() override;

  // Notes that `stream` uses it, and, if `wait`, makes that stream wait for the last write.
  absl::Status UseOn(Stream stream, bool wait);
  void SetWritten(Stream stream, std::shared_ptr<const Event> event);

 private:
  const Gpu& gpu_;
  Allocation allocation_;
  std::vector<Stream> streams_;
  Stream writer_;
  std::shared_ptr<const Event> written_;
};

// Frees the retired blocks that were waiting for `alive`, which is not capturing.
void FreeRetired(const Gpu& gpu, Stream alive);

// Waits for all work on the device, and frees every retired block.
absl::Status SynchroniseDevice(const Gpu& gpu);
// Also gives the driver back all that the pool is not using.
absl::Status ReleaseIdleMemory(const Gpu& gpu);

}  // namespace kernpick::cuda

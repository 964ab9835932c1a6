// Where memory is.
#pragma once

#include <cstdint>
#include <string>

namespace kernpick {

struct Device {
  int gpu = -1;  // The CUDA ordinal, or -1 for the CPU.

  bool is_cuda() const { return gpu >= 0; }
  std::string Name() const { return is_cuda() ? "cuda:" + std::to_string(gpu) : "cpu"; }
  bool operator==(const Device&) const = default;
};

// What a GPU back end knows about the memory of an OwnedArray.
class DeviceMemory {
 public:
  virtual ~DeviceMemory() = default;
};

// Lets a calling framework supply all of kernpick's GPU memory. Any thread may call it, with the
// device's context current; it must not call kernpick.
class DeviceAllocator {
 public:
  virtual ~DeviceAllocator() = default;
  // Aligned to 256 bytes and usable in the order of `stream`, which may be capturing a graph. Null
  // if there is no memory.
  virtual void* Allocate(Device device, int64_t bytes, void* stream) = 0;
  // The work that is on `stream` by now may still use it. That need not be the stream that it was
  // allocated on.
  virtual void Free(Device device, void* data, int64_t bytes, void* stream) = 0;
};

}  // namespace kernpick

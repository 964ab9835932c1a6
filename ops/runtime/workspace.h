// Scratch memory for one call. One block serves calls of every size, so a network holds only its
// largest workspace, and finds it in the cache.

#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/status/status.h"
#include "ops/runtime/buffer.h"

namespace kernpick {

class Workspace {
 public:
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  // Called once.
  absl::Status Reserve(int64_t bytes);
  std::byte* data() const { return buffer_.data(); }

  // Gives the blocks that no call is using back to the system.
  static void FreeIdle();

 private:
  Buffer buffer_;
  int64_t kept_bytes_ = 0;  // Its size, if it is to be kept for later calls.
};

}  // namespace kernpick

// Host memory from a bounded pool. Fresh pages can cost more than the operator that fills them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "absl/status/statusor.h"

namespace kernpick {

inline constexpr int64_t kBufferAlignment = 64;

class Buffer {
 public:
  Buffer() = default;
  // Not initialised. ResourceExhausted if there is no memory.
  static absl::StatusOr<Buffer> Allocate(int64_t bytes);
  // Straight from the system, and back to it, so that the pool neither grows nor loses its blocks.
  static absl::StatusOr<Buffer> AllocateUnpooled(int64_t bytes);

  std::byte* data() const { return data_; }

 private:
  struct Release {
    int64_t capacity;
    bool is_mapped;
    void operator()(void* block) const;
  };

  std::unique_ptr<void, Release> block_{nullptr, Release{0, false}};
  std::byte* data_ = nullptr;
};

}  // namespace kernpick

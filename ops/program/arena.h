// The memory of one run's intermediate values. Each takes the lowest gap that it fits, so that a
// model keeps to little memory, and finds that in the cache.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>

#include "absl/status/statusor.h"
#include "ops/runtime/workspace.h"

namespace kernpick::program {

class Arena {
 public:
  // Called once. What does not fit is allocated apart.
  absl::Status Reserve(int64_t bytes);
  // It must not outlive the arena.
  absl::StatusOr<std::shared_ptr<std::byte>> Allocate(int64_t bytes);
  // With this much, everything would have fitted.
  int64_t needed_bytes() const { return needed_bytes_; }

 private:
  Workspace block_;
  int64_t capacity_ = 0;
  int64_t needed_bytes_ = 0;
  std::map<int64_t, int64_t> taken_;  // From each start to its end.
};

}  // namespace kernpick::program

// The objects that callers hold. A handle is only a key, so a stale one is refused, never followed.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "bindings/c/boundary.h"
#include "config/fork.h"

namespace kernpick::c {

// No two have one value, whatever their types. They look like addresses, as some runtimes check.
inline void* NewHandle() {
  static constinit std::atomic<uintptr_t> next = uintptr_t{1} << 20;
  return std::bit_cast<void*>(next += 16);
}

// Thread-safe.
template <typename Object>
class Handles {
 public:
  explicit Handles(std::string_view noun) : noun_(noun) {}

  void Add(const void* handle, std::shared_ptr<const Object> object) {
    const config::ForkSafeLock lock(mutex_);
    objects_.emplace(handle, std::move(object));
  }

  absl::StatusOr<std::shared_ptr<const Object>> Find(const void* handle) {
    const config::ForkSafeLock lock(mutex_);
    const auto found = objects_.find(handle);
    if (found == objects_.end()) return Refuse(handle);
    return found->second;
  }

  absl::StatusOr<std::shared_ptr<const Object>> Take(const void* handle) {
    const config::ForkSafeLock lock(mutex_);
    auto node = objects_.extract(handle);
    if (node.empty()) return Refuse(handle);
    return std::move(node.mapped());
  }

 private:
  absl::Status Refuse(const void* handle) const {
    if (handle == nullptr) return BadHandle(fmt::format("the {} is NULL", noun_));
    return BadHandle(fmt::format("the {} has been destroyed, or never was one", noun_));
  }

  std::string_view noun_;
  std::mutex mutex_;
  std::unordered_map<const void*, std::shared_ptr<const Object>> objects_;
};

}  // namespace kernpick::c

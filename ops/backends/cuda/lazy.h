// A value that is made on first need and kept for good. A failure is not kept, since its cause may
// pass: memory is freed, or the calling framework loads a library.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "absl/status/statusor.h"
#include "config/errors.h"
#include "config/fork.h"

namespace kernpick::cuda {

template <typename T>
class Lazy {
 public:
  // `make` returns StatusOr<unique_ptr<T>>.
  template <typename Make>
  absl::StatusOr<T*> Get(Make make) {
    if (T* const value = IfMade()) return value;
    const config::ForkSafeLock lock(mutex_);
    if (value_ == nullptr) {
      KP_ASSIGN_OR_RETURN(std::unique_ptr<T> made, make());
      value_ = made.release();
    }
    return IfMade();
  }

  T* IfMade() const { return value_; }

 private:
  std::mutex mutex_;
  std::atomic<T*> value_ = nullptr;
};

}  // namespace kernpick::cuda

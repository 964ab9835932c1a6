// Device memory between two guards, which show whether a kernel has gone past either end.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "config/errors.h"
#include "ops/check/instruments.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

class GuardedBuffer {
 public:
  static constexpr int64_t kGuardBytes = 4096;
  static constexpr uint8_t kPoison = 0xFF;  // A NaN in every dtype.

  GuardedBuffer(Backend& backend, Instruments& instruments, DType dtype = DType::kFloat32)
      : backend_(backend), instruments_(instruments), dtype_(dtype) {}

  // Its contents are lost. The host keeps any larger block, whose pages are mapped by now.
  absl::Status Resize(int64_t bytes) {
    if (bytes > capacity_ || !backend_.kind().has_host_memory) {
      block_ = nullptr;
      capacity_ = -1;
      KP_ASSIGN_OR_RETURN(block_, instruments_.Allocate(bytes + 2 * kGuardBytes));
      capacity_ = bytes;
    }
    bytes_ = bytes;
    return absl::OkStatus();
  }

  std::byte* data() const { return block_.get() + kGuardBytes; }
  int64_t bytes() const { return bytes_; }
  DType dtype() const { return dtype_; }
  Instruments::Elements elements(bool with_guards = false) const {
    const int64_t margin = with_guards ? kGuardBytes : 0;
    return {data() - margin, dtype_, (bytes_ + 2 * margin) / ElementBytes(dtype_)};
  }

  absl::Status SetGuards(uint8_t value) const {
    KP_RETURN_IF_ERROR(backend_.FillBytes(block_.get(), value, kGuardBytes));
    return backend_.FillBytes(data() + bytes_, value, kGuardBytes);
  }

  absl::Status Poison() const {
    KP_RETURN_IF_ERROR(backend_.FillBytes(data(), kPoison, bytes_));
    return SetGuards(kGuard);
  }

  // Whether they are as Poison left them.
  absl::StatusOr<bool> HasIntactGuards() const {
    std::array<uint8_t, 2 * kGuardBytes> found;
    KP_RETURN_IF_ERROR(backend_.Download(block_.get(), found.data(), kGuardBytes));
    KP_RETURN_IF_ERROR(backend_.Download(data() + bytes_, &found[kGuardBytes], kGuardBytes));
    return std::ranges::count(found, kGuard) == std::ssize(found);
  }

 private:
  static constexpr uint8_t kGuard = 0xA5;

  Backend& backend_;
  Instruments& instruments_;
  DType dtype_;
  std::shared_ptr<std::byte> block_;
  int64_t capacity_ = -1;
  int64_t bytes_ = 0;
};

}  // namespace kernpick::ops

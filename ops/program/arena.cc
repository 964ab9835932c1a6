#include "ops/program/arena.h"

#include <algorithm>
#include <utility>

#include "config/errors.h"
#include "ops/runtime/layout.h"

namespace kernpick::program {

absl::Status Arena::Reserve(int64_t bytes) {
  capacity_ = bytes;
  return block_.Reserve(bytes);
}

absl::StatusOr<std::shared_ptr<std::byte>> Arena::Allocate(int64_t bytes) {
  bytes = RoundUp(std::max<int64_t>(bytes, 1), kBufferAlignment);
  int64_t start = 0;
  for (const auto [begin, end] : taken_) {
    if (begin - start >= bytes) break;
    start = end;
  }
  Buffer apart;
  if (start + bytes > capacity_) {
    KP_ASSIGN_OR_RETURN(apart, Buffer::AllocateUnpooled(bytes));
  }
  std::byte* const data = start + bytes > capacity_ ? apart.data() : block_.data() + start;
  taken_.emplace(start, start + bytes);
  needed_bytes_ = std::max(needed_bytes_, start + bytes);
  return std::shared_ptr<std::byte>(
      data, [this, start, apart = std::move(apart)](std::byte* /*data*/) { taken_.erase(start); });
}

}  // namespace kernpick::program

#include "ops/runtime/workspace.h"

#include <mutex>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "config/errors.h"
#include "config/fork.h"

namespace kernpick {
namespace {

constexpr int64_t kSmallestKept = int64_t{64} << 10;
constexpr int64_t kMostIdleWorkspace = int64_t{256} << 20;

// Never more blocks than there have been calls at once.
struct Idle {
  std::mutex mutex;
  std::vector<std::pair<Buffer, int64_t>> blocks;
  int64_t bytes = 0;
};

Idle& Shared() {
  static absl::NoDestructor<Idle> idle;
  return *idle;
}

std::pair<Buffer, int64_t> TakeLatest() {
  Idle& idle = Shared();
  const config::ForkSafeLock lock(idle.mutex);
  if (idle.blocks.empty()) return {};
  std::pair<Buffer, int64_t> latest = std::move(idle.blocks.back());
  idle.blocks.pop_back();
  idle.bytes -= latest.second;
  return latest;
}

}  // namespace

absl::Status Workspace::Reserve(int64_t bytes) {
  if (bytes >= kSmallestKept && bytes <= kMostIdleWorkspace) {
    std::tie(buffer_, kept_bytes_) = TakeLatest();
    if (kept_bytes_ >= bytes) return absl::OkStatus();
    buffer_ = Buffer();
    kept_bytes_ = 0;
    if (absl::StatusOr<Buffer> larger = Buffer::AllocateUnpooled(bytes); larger.ok()) {
      buffer_ = *std::move(larger);
      kept_bytes_ = bytes;
      return absl::OkStatus();
    }
  }
  // The pool can also make room, by freeing what it holds.
  KP_ASSIGN_OR_RETURN(buffer_, Buffer::Allocate(bytes));
  return absl::OkStatus();
}

void Workspace::FreeIdle() {
  while (TakeLatest().second != 0) {
  }
}

Workspace::~Workspace() {
  if (kept_bytes_ == 0) return;
  Idle& idle = Shared();
  const config::ForkSafeLock lock(idle.mutex);
  if (idle.bytes + kept_bytes_ > kMostIdleWorkspace) return;
  idle.bytes += kept_bytes_;
  idle.blocks.emplace_back(std::move(buffer_), kept_bytes_);
}

}  // namespace kernpick

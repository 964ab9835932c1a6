#include "ops/runtime/buffer.h"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "absl/base/no_destructor.h"
#include "config/fork.h"
#include "fmt/format.h"
#include "ops/runtime/layout.h"
#include "ops/runtime/workspace.h"

namespace kernpick {
namespace {

constexpr int64_t kHugePage = int64_t{2} << 20;
// malloc serves smaller blocks well from its own lists.
constexpr int64_t kSmallestPooled = int64_t{64} << 10;
constexpr int64_t kMostIdleBytes = int64_t{512} << 20;
constexpr size_t kMostIdleBlocks = 256;

// Four sizes per doubling, so that a block fits many requests and wastes under a fifth.
int64_t SizeClass(int64_t bytes) {
  return RoundUp(bytes, static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(bytes)) / 4));
}

class Pool {
 public:
  static Pool& Instance() {
    static absl::NoDestructor<Pool> pool;
    return *pool;
  }

  void* Take(int64_t capacity) {
    const config::ForkSafeLock lock(mutex_);
    // The block freed last is the likeliest to be in a cache.
    const auto found = std::ranges::find(idle_.rbegin(), idle_.rend(), capacity, &Block::capacity);
    if (found == idle_.rend()) return nullptr;
    void* data = found->data;
    idle_.erase(std::next(found).base());
    idle_bytes_ -= capacity;
    return data;
  }

  void Give(void* data, int64_t capacity) {
    const config::ForkSafeLock lock(mutex_);
    idle_.push_back({data, capacity});
    idle_bytes_ += capacity;
    while (idle_bytes_ > kMostIdleBytes || idle_.size() > kMostIdleBlocks) FreeOldest();
  }

  void FreeAll() {
    const config::ForkSafeLock lock(mutex_);
    while (!idle_.empty()) FreeOldest();
  }

 private:
  struct Block {
    void* data;
    int64_t capacity;
  };

  void FreeOldest() {
    std::free(idle_.front().data);
    idle_bytes_ -= idle_.front().capacity;
    idle_.erase(idle_.begin());
  }

  std::mutex mutex_;
  std::vector<Block> idle_;
  int64_t idle_bytes_ = 0;
};

void* AllocateFresh(int64_t capacity) {
  const bool is_huge = capacity >= kHugePage;
  void* block = nullptr;
  if (posix_memalign(&block, is_huge ? kHugePage : kBufferAlignment, capacity) != 0) return nullptr;
  if (is_huge) madvise(block, capacity, MADV_HUGEPAGE);
  return block;
}

absl::Status OutOfMemory(int64_t bytes) {
  return absl::ResourceExhaustedError(fmt::format("out of memory: cannot get {} bytes", bytes));
}

}  // namespace

absl::StatusOr<Buffer> Buffer::Allocate(int64_t bytes) {
  void* block = nullptr;
  int64_t capacity = 0;
  if (bytes < kSmallestPooled) {
    // Aligning by hand is several times faster than posix_memalign.
    block = std::malloc(bytes + kBufferAlignment);
  } else {
    capacity = SizeClass(bytes);
    block = Pool::Instance().Take(capacity);
    if (block == nullptr) block = AllocateFresh(capacity);
    if (block == nullptr) {
      Pool::Instance().FreeAll();
      Workspace::FreeIdle();
      block = AllocateFresh(capacity);
    }
  }
  if (block == nullptr) return OutOfMemory(bytes);
  Buffer buffer;
  buffer.block_ = {block, Release{capacity, false}};
  buffer.data_ =
      static_cast<std::byte*>(block) + -std::bit_cast<uintptr_t>(block) % kBufferAlignment;
  return buffer;
}

absl::StatusOr<Buffer> Buffer::AllocateUnpooled(int64_t bytes) {
  if (bytes < kSmallestPooled) return Allocate(bytes);
  // Its pages are of the size that the pool's would be, so that times on it compare.
  const int64_t alignment = SizeClass(bytes) >= kHugePage ? kHugePage : kBufferAlignment;
  const int64_t capacity = SizeClass(bytes) + alignment;
  void* const block =
      mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return OutOfMemory(bytes);
  if (alignment == kHugePage) madvise(block, capacity, MADV_HUGEPAGE);
  Buffer buffer;
  buffer.block_ = {block, Release{capacity, true}};
  buffer.data_ = static_cast<std::byte*>(block) + -std::bit_cast<uintptr_t>(block) % alignment;
  return buffer;
}

void Buffer::Release::operator()(void* block) const {
  if (is_mapped) {
    munmap(block, capacity);
  } else if (capacity == 0 || capacity > kMostIdleBytes) {
    std::free(block);
  } else {
    Pool::Instance().Give(block, capacity);
  }
}

}  // namespace kernpick

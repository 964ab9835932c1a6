#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <fstream>
#include <tuple>
#include <utility>
#include <vector>

#include "config/errors.h"
#include "ops/backends/cpu/backend.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/machine.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"
#include "ops/check/random.h"
#include "ops/runtime/buffer.h"
#include "xxhash.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kSweptBytes = int64_t{3} << 20;  // Per thread; above any second-level cache.
constexpr int64_t kSmallestColdProblem = int64_t{128} << 10;
constexpr int64_t kSmallestTrimmedProblem = int64_t{4} << 20;
constexpr int64_t kMostEvictedBytes = int64_t{32} << 20;  // More are cold anyway.
// Of a thread's waits for a core, during one sample.
constexpr double kToleratedShare = 0.1;
constexpr double kLongestWaking = 200e-6;

// How long each thread of the team has so far been ready to run, but without a core.
std::vector<double> SecondsWaited(int threads) {
  std::vector<double> seconds(threads);
  ParallelFor(threads, threads, [&](int64_t /*task*/, int worker) {
    int64_t ran = 0;
    int64_t waited = 0;
    std::ifstream("/proc/thread-self/schedstat") >> ran >> waited;
    seconds[worker] = 1e-9 * static_cast<double>(waited);
  });
  return seconds;
}

class CpuInstruments final : public ops::Instruments {
 public:
  CpuInstruments(int threads, int64_t operand_bytes)
      : threads_(threads), operand_bytes_(operand_bytes) {}

  // A framework's kernel leaves its temporaries in malloc's heap, where the job's peak would add to
  // them.
  ~CpuInstruments() override {
    if (operand_bytes_ >= kSmallestTrimmedProblem) malloc_trim(0);
  }

  absl::StatusOr<std::shared_ptr<std::byte>> Allocate(int64_t bytes) override {
    KP_ASSIGN_OR_RETURN(Buffer buffer, Buffer::AllocateUnpooled(bytes));
    const auto owner = std::make_shared<Buffer>(std::move(buffer));
    return std::shared_ptr<std::byte>(owner, owner->data());
  }

  absl::Status FillRandom(const Elements& elements, int64_t seed) override {
    constexpr int64_t kPerTask = int64_t{1} << 16;
    ops::WithElementType(elements.dtype, [&]<typename T>(T) {
      T* const data = static_cast<T*>(elements.data);
      ParallelFor(threads_, CeilDiv(elements.count, kPerTask), [&](int64_t task, int /*worker*/) {
        const int64_t end = std::min(elements.count, (task + 1) * kPerTask);
        for (int64_t i = task * kPerTask; i < end; ++i) {
          const auto whole = static_cast<int64_t>(ops::Random(seed + i));
          data[i] = ops::Cast<T>(static_cast<double>(whole) * 0x1p-63);
        }
      });
    });
    return {};
  }

  absl::StatusOr<uint64_t> Hash(const Elements& elements) override {
    return XXH3_64bits(elements.data, elements.count * ElementBytes(elements.dtype));
  }

  absl::StatusOr<int64_t> CountNonFinite(const Elements& elements) override {
    return cpu::CountNonFinite(elements.dtype, elements.data, elements.count);
  }

  absl::StatusOr<std::vector<algo_cache::ReferenceSum>> Sum(
      std::span<const ops::Terms> outputs, DType dtype, const ops::Operands& operands) override {
    std::vector<algo_cache::ReferenceSum> sums(outputs.size());
    ParallelFor(threads_, std::ssize(outputs), [&](int64_t i, int /*worker*/) {
      sums[i] = ops::Sum(outputs[i], dtype, dtype, operands);
    });
    return sums;
  }

  // In a network a layer often finds its operands in memory. Warm caches would favour kernels that
  // fetch nothing ahead, or share the weights' form, and those then lose to the heuristic's choice.
  absl::StatusOr<double> Time(absl::FunctionRef<absl::Status()> run, int runs,
                              std::span<const Bytes> cold) override {
    if (operand_bytes_ >= kSmallestColdProblem) {
      runs = 1;  // The next would be warm.
      KP_RETURN_IF_ERROR(SweepCaches());
      for (const Bytes bytes : cold)
        Evict(bytes.data(), std::min<int64_t>(std::ssize(bytes), kMostEvictedBytes));
    }
    const std::vector<double> before = SecondsWaited(threads_);
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < runs; ++i) KP_RETURN_IF_ERROR(run());
    const double seconds = config::Duration(std::chrono::steady_clock::now() - start).count();
    was_disturbed_ =
        !std::ranges::equal(before, SecondsWaited(threads_), [&](double then, double now) {
          return now - then < kToleratedShare * seconds + kLongestWaking;
        });
    return seconds / runs;
  }

  bool WasDisturbed() const override { return was_disturbed_; }

 private:
  absl::Status SweepCaches() {
    if (swept_ == nullptr) {
      KP_ASSIGN_OR_RETURN(swept_, Allocate(kSweptBytes));
      std::memset(swept_.get(), 1, kSweptBytes);
    }
    ParallelFor(threads_, threads_, [&](int64_t /*task*/, int /*worker*/) {
      const volatile std::byte* const lines = swept_.get();
      for (int64_t i = 0; i < kSweptBytes; i += kBufferAlignment) std::ignore = std::byte{lines[i]};
    });
    return {};
  }

  int threads_;
  int64_t operand_bytes_;
  std::shared_ptr<std::byte> swept_;
  bool was_disturbed_ = false;
};

}  // namespace

std::unique_ptr<ops::Instruments> MakeInstruments(int threads, int64_t operand_bytes) {
  return std::make_unique<CpuInstruments>(threads, operand_bytes);
}

}  // namespace kernpick::cpu

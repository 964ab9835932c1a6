// One GPU: what it is, and the primary context that every library in the process shares.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "config/fork.h"
#include "ops/backends/cuda/driver.h"

namespace kernpick::cuda {

struct Properties {
  std::string name;
  int capability = 0;  // 90 is sm_90.
  int multiprocessors = 0;
  int64_t memory_bytes = 0;
  int64_t l2_bytes = 0;
  bool has_memory_pools = false;
  bool is_mps_client = false;  // Of this process.
};

// Creates no context.
absl::StatusOr<Properties> QueryProperties(int ordinal);

struct Gpu {
  // Never closed: the context is not ours alone.
  static absl::StatusOr<const Gpu*> Open(int ordinal);
  static std::vector<const Gpu*> Opened();

  int ordinal = 0;
  Properties properties;
  CUcontext context = nullptr;
  CUmemoryPool pool = nullptr;  // Null if the device has none.
};

// Lets other GPUs' kernels use the pool's memory, as they can use cudaMalloc's. It makes the pool
// slower to grow, so it waits for the first tensor that is lent. Needs a current context.
void SharePoolWithPeers(const Gpu& gpu);

// The device of the calling thread's current context, if it has one.
std::optional<int> CurrentOrdinal();

// Makes a context current on this thread. Meanwhile, what the thread does cannot spoil a graph
// capture that is under way on another stream.
class ContextGuard {
 public:
  explicit ContextGuard(CUcontext context);
  ~ContextGuard();
  ContextGuard(const ContextGuard&) = delete;
  ContextGuard& operator=(const ContextGuard&) = delete;

  // If this is not OK, the driver must not be called.
  const absl::Status& status() const { return status_; }
  // For work that is itself being captured, which keeps to the caller's rules.
  void RestoreCaptureMode();

 private:
  config::ForkBarrier no_fork_;
  absl::Status status_;
  std::optional<CUstreamCaptureMode> callers_mode_;
};

class Event {
 public:
  enum class Kind { kOrdering, kTiming };
  // These two need the GPU's context to be current.
  static absl::StatusOr<std::unique_ptr<Event>> Create(const Gpu& gpu, Kind kind);
  static absl::StatusOr<std::unique_ptr<Event>> Record(const Gpu& gpu, CUstream stream);

  Event(const Gpu& gpu, CUevent handle) : gpu_(gpu), handle_(handle) {}
  ~Event();
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;

  CUevent handle() const { return handle_; }
  // Also true if the GPU has failed, as nothing more will run then.
  bool Passed() const;
  absl::Status Wait() const;

 private:
  const Gpu& gpu_;
  CUevent handle_;
};

}  // namespace kernpick::cuda

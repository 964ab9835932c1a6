// A CPU algorithm: what is known of it before it is built, and the routine that it builds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "algo_cache/candidate.h"
#include "ops/core/provider.h"
#include "ops/runtime/buffer.h"
#include "ops/runtime/layout.h"

namespace kernpick::cpu {

using ops::Operands;

inline constexpr int64_t kFloat = sizeof(float);
inline constexpr int64_t kLineFloats = 16;  // In a cache line.

// Thrown by a routine that finds, on its way, that it cannot be accurate on the call's data.
struct Declined : std::exception {};

// Several threads may run one routine at once. It reports a failure by throwing, as oneDNN does.
class Routine {
 public:
  virtual ~Routine() = default;
  // A glance at the data, before anything is packed. If false, another routine takes the call.
  virtual bool Accepts(const Operands& /*operands*/) const { return true; }
  // Called only if the algorithm has packed bytes: once for a constant, else before every Run.
  virtual void Pack(const void* /*weights*/, std::byte* /*packed*/, std::byte* /*scratch*/) const {}
  virtual void Run(const Operands& operands, std::byte* scratch) const = 0;
};

// The heuristic's input. ops/backends/cpu/cost.h turns it into seconds.
struct Work {
  double flops = 0;        // As executed, in float32 terms.
  double efficiency = 1;   // The share of the machine's peak that those run at.
  double moved_bytes = 0;  // Copied or transposed on the side, on every call.
  double overhead_seconds = 0;
};

struct Algorithm {
  std::string name;
  algo_cache::Traits traits;
  ops::MemoryNeeds memory;
  Work work;
  std::function<std::unique_ptr<Routine>()> build;
  bool needs_check = false;  // As a Candidate's.
  // Whether it is accurate only on some data. Its Run may read the weights beside their packed
  // form.
  bool may_decline = false;
  // Whether a float32 running sum of its is too long to be accurate. Only a lock file can name it.
  bool drifts = false;
  // Whether it takes weights at any address. If not, it is given an aligned copy of such weights.
  bool reads_unaligned = false;
  // These two are as a Kernel's.
  bool finishes = false;
  bool is_fused = false;
};
using Algorithms = std::vector<Algorithm>;

// For a routine that is cheap enough to build while listing.
template <typename ConcreteRoutine>
std::function<std::unique_ptr<Routine>()> BuildCopyOf(ConcreteRoutine routine) {
  return [routine = std::move(routine)] { return std::make_unique<ConcreteRoutine>(routine); };
}

// Lays out the parts of a scratch area, each aligned.
class ScratchLayout {
 public:
  // Returns the part's offset.
  int64_t Add(int64_t bytes) {
    const int64_t offset = bytes_;
    bytes_ += RoundUp(bytes, kBufferAlignment);
    return offset;
  }
  int64_t bytes() const { return bytes_; }

 private:
  int64_t bytes_ = 0;
};

}  // namespace kernpick::cpu

#include "ops/backends/cpu/cost.h"

#include <algorithm>

#include "ops/backends/cpu/machine.h"
#include "ops/backends/cpu/simd/multiply.h"

namespace kernpick::cpu {
namespace {

constexpr double kCyclesPerSecond = 2.8e9;
constexpr double kMovedBytesPerSecond = 10e9;
constexpr double kFewestParallelFlops = 3e5;

// Two fused multiply-adds a cycle.
double FlopsPerCycle() {
  const int64_t lanes = CurrentVectorUnit().lanes<float>();
  return 4 * Real(HasHalfWidthPipes() ? std::min<int64_t>(lanes, 8) : lanes);
}

}  // namespace

double ScalarEfficiency() { return 0.4 / FlopsPerCycle(); }

double EstimateSeconds(const Work& work, int threads) {
  const double computing = work.flops / (work.efficiency * FlopsPerCycle() * kCyclesPerSecond);
  return work.overhead_seconds + (computing + work.moved_bytes / kMovedBytesPerSecond) / threads;
}

double SetUpSeconds(double seconds, int64_t operand_bytes) {
  constexpr double kCompilingSeconds = 1.5e-3;
  // The check maps its operands, fills them and hashes them twice.
  constexpr double kCheckedBytesPerSecond = 1e9;
  return kCompilingSeconds + seconds + Real(operand_bytes) / kCheckedBytesPerSecond;
}

int ThreadsFor(double flops, int threads) { return flops < kFewestParallelFlops ? 1 : threads; }

}  // namespace kernpick::cpu

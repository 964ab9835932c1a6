// The heuristic: an estimate of each algorithm's time on a nominal core. It measures nothing, so it
// ranks the same way on every run.
#pragma once

#include "ops/backends/cpu/algorithm.h"

namespace kernpick::cpu {

// What it costs to wake the OpenMP team and wait for it.
inline constexpr double kParallelRegionSeconds = 2e-6;

// Estimates multiply sizes in floating point, where they cannot overflow.
inline double Real(int64_t n) { return static_cast<double>(n); }

// For a plain loop: one multiply-add every few cycles, whatever the vector width.
double ScalarEfficiency();

double EstimateSeconds(const Work& work, int threads);

// For compiling a kernel that takes `seconds`, and checking it on operands of its own.
double SetUpSeconds(double seconds, int64_t operand_bytes);

// Small work runs on one thread.
int ThreadsFor(double flops, int threads);

}  // namespace kernpick::cpu

// What reading an option and entering a scope cost in C++.
#include "benchmark/benchmark.h"
#include "config/options.h"
#include "config/scope.h"

namespace kernpick::config {
namespace {

void Read(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(kBenchmarkKernel.Get());
}

void ReadInScope(benchmark::State& state) {
  const ScopedOverride outer(kDeterministicKernel, true);
  const ScopedOverride inner(kNumThreads, 1);
  Read(state);
}

void Scope(benchmark::State& state) {
  while (state.KeepRunning()) {
    const ScopedOverride scope(kDeterministicKernel, true);
    benchmark::ClobberMemory();
  }
}

BENCHMARK(Read);
BENCHMARK(ReadInScope);
BENCHMARK(Scope);

}  // namespace
}  // namespace kernpick::config

BENCHMARK_MAIN();

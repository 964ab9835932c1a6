// What reading an option, entering a scope and a cache hit cost in C++.
#include "algo_cache/selector.h"
#include "benchmark/benchmark.h"
#include "config/options.h"
#include "config/scope.h"
#include "ops/backends/cpu/backend.h"
#include "ops/conv/problem.h"
#include "ops/dispatch/op_problem.h"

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

// Among as many problems as a network has.
void CacheHit(benchmark::State& state) {
  constexpr size_t kProblems = 32;
  std::vector<ops::Description> layers;
  for (int64_t size = 8; layers.size() < kProblems; ++size) {
    layers.push_back(
        ops::ResolveConvShapes({1, 16, size, size}, {16, 16, 3, 3}, {})->description());
  }
  algo_cache::Selector& selector = algo_cache::Selector::Global();
  const auto backend = cpu::OpenWith(2);
  for (const ops::Description& layer : layers)
    std::ignore = selector.Select(ops::OpProblem({layer, *backend})).value();
  for (size_t turn = 0; state.KeepRunning(); ++turn) {
    auto plan = selector.Select(ops::OpProblem({layers[turn % kProblems], *backend}));
    benchmark::DoNotOptimize(plan);
  }
}

BENCHMARK(CacheHit);
BENCHMARK(Read);
BENCHMARK(ReadInScope);
BENCHMARK(Scope);

}  // namespace
}  // namespace kernpick::config

BENCHMARK_MAIN();

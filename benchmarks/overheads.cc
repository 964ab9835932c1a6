// What reading an option, entering a scope and a cache hit cost in C++.
#include "algo_cache/selector.h"
#include "benchmark/benchmark.h"
#include "config/options.h"
#include "config/scope.h"
#include "ops/conv_shapes.h"
#include "ops/cpu/problem.h"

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
  std::vector<ops::ConvProblem> layers;
  for (int64_t size = 8; layers.size() < kProblems; ++size) {
    layers.push_back(ops::ResolveConvShapes({1, 16, size, size}, {16, 16, 3, 3}, {}).value());
  }
  algo_cache::Selector& selector = algo_cache::Selector::Global();
  for (const ops::ConvProblem& layer : layers)
    std::ignore = selector.Select(cpu::Problem(layer, 2)).value();
  for (size_t turn = 0; state.KeepRunning(); ++turn) {
    auto plan = selector.Select(cpu::Problem(layers[turn % kProblems], 2));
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

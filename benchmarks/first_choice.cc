// Prints the name of the candidate that oneDNN would pick itself, for each line of input:
//   conv PASS CHANNELS_LAST CONSTANT BIAS  X[4] W[4] STRIDE[2] PADDING[2] DILATION[2] GROUPS
//   matmul BATCH M N K A_TRANSPOSED B_TRANSPOSED
#include <algorithm>
#include <functional>
#include <iostream>
#include <string>

#include "absl/strings/match.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/problem.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick {
namespace {

int64_t Next() {
  int64_t number = 0;
  std::cin >> number;
  return number;
}

cpu::Algorithms ListFor(const auto& problem) {
  cpu::Algorithms algorithms;
  cpu::ListOneDnn(problem, cpu::AllowedThreads(), algorithms);
  std::erase_if(algorithms, std::mem_fn(&cpu::Algorithm::drifts));
  return algorithms;
}

cpu::Algorithms ConvAlgorithms() {
  const Dims flags = {Next(), Next(), Next(), Next()};
  const Dims x = {Next(), Next(), Next(), Next()};
  const Dims w = {Next(), Next(), Next(), Next()};
  ConvParams params = {.stride = {Next(), Next()}, .padding = {}};
  for (const int64_t amount : {Next(), Next()}) params.padding.push_back({amount, amount});
  params.dilation = {Next(), Next()};
  params.groups = Next();
  ops::ConvProblem problem = ops::ResolveConvShapes(x, w, params).value();
  problem.pass = static_cast<ops::ConvPass>(flags[0]);
  problem.channels_last = problem.filter_channels_last = flags[1] != 0;
  problem.constant_weights = flags[2] != 0;
  problem.has_bias = flags[3] != 0;
  cpu::Algorithms algorithms = ListFor(problem);
  // For NCHW, oneDNN asks to be left the choice of layout.
  std::ranges::stable_partition(
      algorithms, [](const cpu::Algorithm& one) { return !absl::StrContains(one.name, "/nchw"); });
  return algorithms;
}

cpu::Algorithms MatmulAlgorithms() {
  const int64_t batch = Next();
  ops::MatmulProblem p = {.m = Next(), .n = Next(), .k = Next()};
  const auto operand = [&](int64_t rows, int64_t columns) {
    const bool transposed = Next() != 0;
    return ops::MatrixOperand{Dims(batch > 1 ? 1 : 0, rows * columns), transposed,
                              transposed ? rows : columns};
  };
  if (batch > 1) p.batch = {batch};
  p.a = operand(p.m, p.k);
  p.b = operand(p.k, p.n);
  return ListFor(p);
}

}  // namespace
}  // namespace kernpick

int main() {
  for (std::string op; std::cin >> op;) {
    // They are listed in oneDNN's order.
    for (const auto& algorithm :
         op == "conv" ? kernpick::ConvAlgorithms() : kernpick::MatmulAlgorithms()) {
      const bool rounds = algorithm.traits.rounding != kernpick::algo_cache::Rounding::kNone;
      if (!algorithm.name.starts_with("onednn/") || rounds) continue;
      std::cout << algorithm.name;
      break;
    }
    std::cout << '\n';
  }
}

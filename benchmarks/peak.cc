// For each line of input, prints the float32 operations a second that all threads reach on nothing
// but multiply-adds.
#include <array>
#include <chrono>
#include <iostream>
#include <string>

#include "ops/cpu/simd/multiply.h"
#include "ops/cpu/threads.h"

namespace {

constexpr int64_t kSteps = 10'000'000;
constexpr int kChains = 12;  // Enough to hide the latency.

template <typename Vector>
[[gnu::always_inline]] inline void Spin() {
  std::array<Vector, kChains> sums = {};
  Vector factor = {};
  for (int64_t step = 0; step < kSteps; ++step) {
#pragma GCC unroll 12
    for (Vector& sum : sums) asm volatile("vfmadd231ps %1, %1, %0" : "+x"(sum) : "x"(factor));
  }
}

using Wide [[gnu::vector_size(64)]] = float;
using Narrow [[gnu::vector_size(32)]] = float;
[[gnu::target("avx512f")]] void SpinWide() { Spin<Wide>(); }
[[gnu::target("avx2,fma")]] void SpinNarrow() { Spin<Narrow>(); }

}  // namespace

int main() {
  namespace cpu = kernpick::cpu;
  const int64_t lanes = cpu::CurrentVectorUnit().lanes<float>();
  if (lanes < 8) {
    std::cerr << "the peak is measured only with AVX2 or AVX-512\n";
    return 1;
  }
  const int threads = cpu::AllowedThreads();
  for (std::string line; std::getline(std::cin, line);) {
    const auto start = std::chrono::steady_clock::now();
    cpu::ParallelFor(threads, threads,
                     [&](int64_t, int) { lanes == 16 ? SpinWide() : SpinNarrow(); });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << static_cast<double>(2 * lanes * kChains * kSteps * threads) / taken.count() << '\n'
              << std::flush;
  }
}

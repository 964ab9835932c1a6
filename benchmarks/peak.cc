// For each line of input, prints the float32 operations a second that all threads reach on nothing
// but multiply-adds.
#include <chrono>
#include <iostream>
#include <string>

#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"

namespace {

constexpr int64_t kSteps = 10'000'000;
constexpr int kChains = 12;

// Twelve independent sums, which hide the latency, on registers of one width.
#define KP_MULTIPLY_ADDS(width)                                                              \
  asm volatile(".irp i,0,1,2,3,4,5,6,7,8,9,10,11\n vfmadd231ps %%" width "15, %%" width      \
               "15, %%" width "\\i\n .endr" ::                                               \
                   : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", \
                     "xmm9", "xmm10", "xmm11")

void Spin(bool is_wide) {
  asm volatile("vzeroall" ::
                   : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",
                     "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15");
  for (int64_t step = 0; is_wide && step < kSteps; ++step) KP_MULTIPLY_ADDS("zmm");
  for (int64_t step = 0; !is_wide && step < kSteps; ++step) KP_MULTIPLY_ADDS("ymm");
}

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
    cpu::ParallelFor(threads, threads, [&](int64_t, int) { Spin(lanes == 16); });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << static_cast<double>(2 * lanes * kChains * kSteps * threads) / taken.count() << '\n'
              << std::flush;
  }
}

// What a cached small call costs through libkernpick.so. overheads.cc has the same call in C++.
#include <array>
#include <cstdint>

#include "benchmark/benchmark.h"
#include "kernpick.h"

namespace {

DLTensor Floats(float* data, std::array<int64_t, 4>& shape) {
  return {data, {kDLCPU, 0}, 4, {kDLFloat, 32, 1}, shape.data()};
}

void TinyConv(benchmark::State& state) {
  std::array<int64_t, 4> x_shape = {1, 4, 8, 8};
  std::array<int64_t, 4> w_shape = {4, 4, 3, 3};
  std::array<int64_t, 4> y_shape = {1, 4, 6, 6};
  alignas(64) std::array<float, 256> x = {};
  alignas(64) std::array<float, 144> w = {};
  alignas(64) std::array<float, 144> y = {};
  const std::array tensors = {Floats(x.data(), x_shape), Floats(w.data(), w_shape),
                              Floats(y.data(), y_shape)};
  const std::array pointers = {tensors.data(), &tensors[1], &tensors[2]};
  const kp_operands operands = {pointers.data(), 2, &pointers[2], 1};
  kp_op* conv = nullptr;
  kp_op_create("conv", nullptr, 0, &conv);
  while (state.KeepRunning()) {
    if (kp_op_run(conv, &operands) != KP_OK) state.SkipWithError(kp_last_error());
  }
  kp_op_destroy(conv);
}

BENCHMARK(TinyConv);

}  // namespace

BENCHMARK_MAIN();

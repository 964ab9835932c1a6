// Prints the seconds of a cached small call in C++, and what it costs more through libkernpick.so.
//
// usage: c_call LIBRARY
// The difference is less than a machine drifts between two processes. So this one has both, the C++
// linked statically, and they take turns every millisecond.
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "fmt/format.h"
#include "kernpick.h"
#include "ops/conv.h"

namespace kernpick {
namespace {

constexpr int kTurns = 2001;
constexpr int kCallsInTurn = 400;

struct Operand {
  explicit Operand(const Dims& shape)
      : array{values.data(), DType::kFloat32, Layout::RowMajor(shape)},
        tensor{values.data(), {kDLCPU, 0}, 4, {kDLFloat, 32, 1}, array.layout.shape.data()} {}

  alignas(64) std::array<float, 256> values = {};
  Array array;
  DLTensor tensor;
};

double SecondsOf(const auto& succeeds) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < kCallsInTurn; ++i) {
    if (!succeeds()) std::abort();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
         kCallsInTurn;
}

double Median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void Compare(void* library) {
  const auto create = reinterpret_cast<decltype(&kp_op_create)>(dlsym(library, "kp_op_create"));
  const auto run = reinterpret_cast<decltype(&kp_op_run)>(dlsym(library, "kp_op_run"));
  const Operand x({1, 4, 8, 8});
  const Operand w({4, 4, 3, 3});
  const Operand y({1, 4, 6, 6});
  const std::array tensors = {&x.tensor, &w.tensor, &y.tensor};
  const kp_operands operands = {tensors.data(), 2, &tensors[2], 1};
  const ConvParams params;
  kp_op* conv = nullptr;
  create("conv", nullptr, 0, &conv);

  std::vector<double> in_cpp;
  std::vector<double> added;
  for (int turn = 0; turn < kTurns; ++turn) {
    in_cpp.push_back(
        SecondsOf([&] { return Conv(x.array, w.array, nullptr, params, {.out = &y.array}).ok(); }));
    added.push_back(SecondsOf([&] { return run(conv, &operands) == KP_OK; }) - in_cpp.back());
  }
  fmt::print("{} {}\n", Median(in_cpp), Median(added));
}

}  // namespace
}  // namespace kernpick

int main(int argc, char** argv) {
  void* const library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : nullptr;
  if (library == nullptr) {
    fmt::print(stderr, "usage: c_call PATH/libkernpick.so\n");
    return 2;
  }
  kernpick::Compare(library);
}

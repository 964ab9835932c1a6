// Your own kernel for one of the tuned operators. It is checked and raced like any other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/candidate.h"
#include "ops/runtime/array.h"

namespace kernpick {

// The operands are (x, w, y) for conv, (dy, w, dx) for conv_backward_data, (x, dy, dw) for
// conv_backward_filter, and the two factors and their product for matmul. None is empty.
// Attention has more, which are in `inputs` and `outputs`: see docs/reference/attention.md.
struct CustomProblem {
  std::string_view op;
  Device device;
  DType dtype = DType::kFloat32;
  // A convolution's are dense, have a batch, and may be channels-last. A product's have one rank,
  // with size 1 where they are broadcast, and contiguous rows or columns.
  Layout a;
  Layout b;
  Layout out;
  // Of a convolution, one per spatial dimension.
  Dims stride;
  Dims dilation;
  Dims padding_before;
  Dims padding_after;
  int64_t groups = 1;
  // Every operand and attribute, in the order in which the operator names them.
  std::vector<Layout> inputs;
  std::vector<Layout> outputs;
  std::vector<Dims> attributes;
};

// All of it lasts only for the call. kernpick adds any bias afterwards.
struct CustomCall {
  const CustomProblem& problem;
  Array a;
  Array b;
  Array out;             // Not initialised.
  std::byte* workspace;  // Nor is this. It is aligned to 64 bytes.
  void* stream;          // On a GPU, the cudaStream_t to enqueue on.
  std::vector<Array> inputs;
  std::vector<Array> outputs;
};

// Any thread may call its functions, and several at once.
struct CustomCandidate {
  std::string op;
  std::string name;
  std::string version = "1";  // A new one retires its measurements.
  algo_cache::Traits traits = {.deterministic = false};
  // Whether it serves a problem; without it, it serves all, on every device.
  std::function<absl::StatusOr<bool>(const CustomProblem&)> when;
  std::function<int64_t(const CustomProblem&)> workspace_bytes;
  // After ResourceExhausted it is tried again another time, and Cancelled ends the operator.
  std::function<absl::Status(const CustomCall&)> run;

  bool in_process = false;         // It is measured here even under benchmark_with_subprocess.
  bool on_calling_thread = false;  // Then its operator is never queued.
  std::string origin;              // For the `load` function that the worker was given.
};

// Replaces one of the same operator and name. Returns the number that removes it.
absl::StatusOr<uint64_t> AddCandidate(CustomCandidate candidate);
void RemoveCandidate(uint64_t number);

}  // namespace kernpick

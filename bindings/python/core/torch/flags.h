// What PyTorch's flags ask of one call. Each operator's file reads those that govern it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "algo_cache/candidate.h"
#include "bindings/python/core/torch/bridge.h"
#include "config/options.h"

namespace kernpick::python::torch {

struct Flags {
  bool deterministic = false;
  bool benchmark = false;
  bool float16_sums = false;
  bool float32_sums = false;  // No partial sums of a 16-bit product are combined in 16 bits.
  config::Precision precision = config::Precision::kHighest;
  int threads = 0;           // 0 if its kernel uses none of the host's.
  bool uses_library = true;  // oneDNN, on the CPU.
  // The algorithms that they rule out: for every call, and for a depthwise one.
  std::string_view denied;
  std::string_view denied_if_depthwise;
  std::string_view refusal;  // Why they leave the whole call to PyTorch, if they do.
  // The other switches that change PyTorch's kernel, as ", NAME=VALUE". Empty by default.
  std::string switches;

  // These are of PyTorch's kernel on this device.
  absl::InlinedVector<std::string_view, 4> kernels = {"pytorch"};
  bool is_first_guess = false;
  bool is_cudnn = false;
  bool always_sums_in_float32 = false;
  bool fuses_activation = false;
};

// What every operator has in common there. `precision_of` is its name in torch.backends.
Flags CpuFlags(const Bridge& bridge, nb::handle precision_of, DType dtype);
Flags CudaFlags(const Bridge& bridge, nb::handle precision_of, DType dtype);

// The rest need no GIL. This one gives the options that the user has not set in kernpick.
config::Settings Follow(const Flags& flags, const config::OptionBase& precision);

// Adds to deny_algorithms what the switches rule out. Empty if they rule out nothing.
config::Settings Deny(const Flags& flags, bool is_depthwise);

// Nothing if it cannot run as the options in force ask.
std::optional<algo_cache::Traits> OwnTraits(const Flags& flags, DType dtype);

}  // namespace kernpick::python::torch

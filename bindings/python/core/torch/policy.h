// What PyTorch's flags mean for kernpick's options, and for its own kernel as a candidate. These
// need no GIL.
#ifndef BINDINGS_PYTHON_CORE_TORCH_POLICY_H_
#define BINDINGS_PYTHON_CORE_TORCH_POLICY_H_

#include <optional>

#include "algo_cache/candidate.h"
#include "bindings/python/core/torch/flags.h"

namespace kernpick::python::torch {

// For the options that the user has not set in kernpick.
config::Settings Follow(const Flags& flags, const config::OptionBase& precision);

// Adds to deny_algorithms what the switches rule out. Empty if they rule out nothing.
config::Settings Deny(const Flags& flags, bool is_depthwise);

// Nothing if it cannot run as the options in force ask.
std::optional<algo_cache::Traits> OwnTraits(const Flags& flags, DType dtype);

}  // namespace kernpick::python::torch

#endif  // BINDINGS_PYTHON_CORE_TORCH_POLICY_H_

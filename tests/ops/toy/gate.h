// A toy operator that is not linear, with four inputs of one shape and two results:
//   y = exp(rate * a * b) * relu(c) + d + bias,    z = a / (2 + d)
// This folder is all of it. Its test adds the row to the operator table.
#pragma once

#include <array>

#include "ops/call.h"
#include "ops/core/operator.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::toy {

const ops::Operator& GateOperator();

// `bias` has the size of the last dimension, or is null.
absl::StatusOr<std::array<OwnedArray, 2>> Gate(const std::array<Array, 4>& inputs, double rate,
                                               const Array* bias = nullptr,
                                               const CallOptions& call = {});

// How often this process has run one of its kernels.
int RunsHere();

}  // namespace kernpick::toy

// What a kp_op stands for, and one call of it.
#pragma once

#include <optional>

#include "bindings/c/operators/binding.h"
#include "kernpick.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::c {

struct Op {
  const Binding* binding;
  Binding::Function function;
  std::optional<OwnedArray> weights;
};

// It computes unless `call` asks for an explanation or for the layouts.
absl::Status CallOp(const Op& op, const kp_operands* operands, const CallOptions& call = {});

}  // namespace kernpick::c

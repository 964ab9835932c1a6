// The memory of one call, in the order and the layouts of its Description.
#pragma once

#include "absl/container/inlined_vector.h"
#include "ops/runtime/finishing.h"

namespace kernpick::ops {

struct Operands {
  const void* input() const { return inputs[0]; }
  const void* weights() const { return inputs[1]; }
  void* output() const { return outputs[0]; }

  absl::InlinedVector<const void*, 4> inputs;
  absl::InlinedVector<void*, 2> outputs;
  const void* bias = nullptr;    // Dense, or null.
  const void* packed = nullptr;  // The weights in the kernel's own form, if it has one.
  Finishing finishing;
};

}  // namespace kernpick::ops

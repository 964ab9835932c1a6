// The matrix product, with NumPy's rules for vectors and for broadcasting.
#pragma once

#include "absl/status/statusor.h"
#include "ops/call.h"
#include "ops/runtime/owned_array.h"

namespace kernpick {

// The operands have one dtype and any strides. `bias` broadcasts to the result, or is null.
absl::StatusOr<OwnedArray> Matmul(const Array& a, const Array& b, const Array* bias = nullptr,
                                  const CallOptions& call = {});

}  // namespace kernpick

// Making tensors from other memory. A copy is dense, with its dimensions nested as the original's.
#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "ops/runtime/owned_array.h"

namespace kernpick {

// On the array's own device, unless another is given. Narrowing rounds to nearest even. A copy
// between devices is over when this returns.
absl::StatusOr<OwnedArray> CopyAs(const Array& array, DType dtype,
                                  std::optional<Device> device = std::nullopt);

// An immutable copy. As weights on the CPU, it is packed once for each algorithm, not on every
// call.
absl::StatusOr<OwnedArray> Constant(const Array& array);

}  // namespace kernpick

// Making tensors from other memory. A copy is dense, with its dimensions nested as the original's.
#ifndef OPS_TENSORS_H_
#define OPS_TENSORS_H_

#include "absl/status/statusor.h"
#include "ops/runtime/tensor.h"

namespace kernpick {

// Narrowing rounds to nearest even.
absl::StatusOr<Tensor> CopyAs(const Array& array, DType dtype);

// An immutable copy. As weights, it is packed once for each algorithm, not on every call.
absl::StatusOr<Tensor> Constant(const Array& array);

}  // namespace kernpick

#endif  // OPS_TENSORS_H_

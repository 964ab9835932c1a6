#include "ops/tensors.h"

#include <utility>

#include "config/errors.h"
#include "ops/backends/table.h"
#include "ops/backends/transfer.h"
#include "ops/dispatch/invoke.h"

namespace kernpick {

absl::StatusOr<OwnedArray> CopyAs(const Array& array, DType dtype, std::optional<Device> device) {
  KP_RETURN_IF_ERROR(ops::CheckWellFormed({{"the array", &array}}));
  KP_ASSIGN_OR_RETURN(const auto backend, ops::Open(device.value_or(array.device)));
  KP_ASSIGN_OR_RETURN(OwnedArray copy, backend->NewArray(dtype, Layout::DenseLike(array.layout)));
  KP_RETURN_IF_ERROR(ops::Transfer(*backend, array, copy));
  return copy;
}

absl::StatusOr<OwnedArray> Constant(const Array& array) {
  KP_ASSIGN_OR_RETURN(OwnedArray copy, CopyAs(array, array.dtype));
  return std::move(copy).Freeze();
}

}  // namespace kernpick

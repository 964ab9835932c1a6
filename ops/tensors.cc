#include "ops/tensors.h"

#include <utility>

#include "config/errors.h"
#include "ops/cpu/copy.h"
#include "ops/cpu/threads.h"
#include "ops/launch.h"

namespace kernpick {

absl::StatusOr<Tensor> CopyAs(const Array& array, DType dtype) {
  KP_RETURN_IF_ERROR(ops::CheckInputs({{"the array", &array}}));
  KP_ASSIGN_OR_RETURN(Tensor copy, Tensor::Allocate(dtype, Layout::DenseLike(array.layout)));
  cpu::Copy(array, copy, cpu::AllowedThreads());
  return copy;
}

absl::StatusOr<Tensor> Constant(const Array& array) {
  KP_ASSIGN_OR_RETURN(Tensor copy, CopyAs(array, array.dtype));
  return std::move(copy).Freeze();
}

}  // namespace kernpick

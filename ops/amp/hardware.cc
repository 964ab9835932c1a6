#include "ops/amp/hardware.h"

#include "config/errors.h"
#include "ops/backends/table.h"

namespace kernpick::amp {

absl::StatusOr<NativeTypes> NativeTypesOf(Device device) {
  NativeTypes native;
  KP_ASSIGN_OR_RETURN(native.float16, ops::KindOf(device).is_native(device, DType::kFloat16));
  KP_ASSIGN_OR_RETURN(native.bfloat16, ops::KindOf(device).is_native(device, DType::kBfloat16));
  return native;
}

}  // namespace kernpick::amp

// What a device can multiply natively. kernpick computes on either 16-bit type anywhere.
#pragma once

#include "absl/status/statusor.h"
#include "ops/runtime/device.h"

namespace kernpick::amp {

struct NativeTypes {
  bool float16 = false;
  bool bfloat16 = false;
};

absl::StatusOr<NativeTypes> NativeTypesOf(Device device);

}  // namespace kernpick::amp

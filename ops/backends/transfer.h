// Copies of callers' arrays, which may be on any devices. They keep to the order of other streams.
#pragma once

#include "absl/status/status.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

// If either array is not on the backend's device, it waits for the copy.
absl::Status Transfer(Backend& backend, const Array& from, const Array& to);
// `to` is dense, and on the backend's device.
absl::Status AddFrom(Backend& backend, const Array& from, const Array& to);

}  // namespace kernpick::ops

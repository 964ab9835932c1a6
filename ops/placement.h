// Which GPU an operator runs on, and what multi_device_safe_mode checks.
#ifndef OPS_PLACEMENT_H_
#define OPS_PLACEMENT_H_

#include <memory>
#include <span>

#include "absl/status/statusor.h"
#include "ops/cuda/session.h"
#include "ops/place.h"

namespace kernpick::ops {

// At least one operand is on a GPU. In safe mode the others may be anywhere, for the caller to
// copy.
absl::StatusOr<std::unique_ptr<cuda::Session>> OpenSessionFor(std::span<const Input> operands);

}  // namespace kernpick::ops

#endif  // OPS_PLACEMENT_H_

// A description as text, which keys stores, lock files and recordings:
//   conv float32 x=1x3x8x8:channels_last w=4x3x3x3 stride=1x1 pad=0x0+0x0 dilation=1x1 groups=1
//   bias
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "ops/core/description.h"

namespace kernpick::ops {

std::string ToText(const Description& description);
std::string ToText(const TensorSpec& tensor);

// It takes only what ToText gives for a sound call of `op`.
absl::StatusOr<Description> FromText(const Operator& op, std::string_view text);

// By one of the names that its operator gives its tensors.
// Null for an optional input that is absent.
const TensorSpec* TensorNamed(const Description& description, std::string_view name);

}  // namespace kernpick::ops

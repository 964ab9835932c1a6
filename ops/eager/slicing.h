// NumPy's basic indexing, on a view.
#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "ops/eager.h"

namespace kernpick::eager {

absl::StatusOr<View> Sliced(View view, std::span<const Index> indices);

}  // namespace kernpick::eager

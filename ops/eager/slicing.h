// NumPy's basic indexing, on a view.
#ifndef OPS_EAGER_SLICING_H_
#define OPS_EAGER_SLICING_H_

#include <span>

#include "absl/status/statusor.h"
#include "ops/eager.h"

namespace kernpick::eager {

absl::StatusOr<View> Sliced(View view, std::span<const Index> indices);

}  // namespace kernpick::eager

#endif  // OPS_EAGER_SLICING_H_

// The softmax on arrays, which cross_entropy shares.
#ifndef OPS_EAGER_SOFTMAX_H_
#define OPS_EAGER_SOFTMAX_H_

#include <cstdint>

#include "ops/eager/calculator.h"

namespace kernpick::eager {

// `y` is dense.
void ComputeSoftmax(Calculator& c, const Array& x, int64_t axis, bool logarithm, const Array& y);

}  // namespace kernpick::eager

#endif  // OPS_EAGER_SOFTMAX_H_

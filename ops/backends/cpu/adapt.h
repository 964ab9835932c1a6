// Lets a routine serve operands of another dtype or layout, by converting them around it.
#pragma once

#include "ops/backends/cpu/algorithm.h"
#include "ops/core/description.h"

namespace kernpick::cpu {

// `algorithm` works on `inner`; the result works on `outer`. Operands that agree are not copied.
Algorithm Adapt(Algorithm algorithm, const ops::Description& outer, const ops::Description& inner,
                int threads);

}  // namespace kernpick::cpu

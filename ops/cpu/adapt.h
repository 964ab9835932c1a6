// Lets a kernel serve operands of another dtype or layout, by converting them around it.
#ifndef OPS_CPU_ADAPT_H_
#define OPS_CPU_ADAPT_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/operands.h"

namespace kernpick::cpu {

// `offer` works on `inner`; the result works on `outer`. Operands that agree are not copied.
Offer Adapt(Offer offer, const ops::OperandLayouts& outer, const ops::OperandLayouts& inner,
            bool constant_weights, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_ADAPT_H_

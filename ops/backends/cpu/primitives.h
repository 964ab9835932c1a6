// Elementwise functions, reductions and gathers on the CPU.
#ifndef OPS_BACKENDS_CPU_PRIMITIVES_H_
#define OPS_BACKENDS_CPU_PRIMITIVES_H_

#include "ops/core/primitives.h"

namespace kernpick::cpu {

void Compute(const ops::Map& map, int threads);
void Compute(const ops::Reduce& reduce, int threads);
void Compute(const ops::Gather& gather, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_BACKENDS_CPU_PRIMITIVES_H_

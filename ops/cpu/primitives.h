// Elementwise functions, reductions and gathers on the CPU.
#ifndef OPS_CPU_PRIMITIVES_H_
#define OPS_CPU_PRIMITIVES_H_

#include "ops/problems/primitives.h"

namespace kernpick::cpu {

void Run(const ops::Map& map, int threads);
void Run(const ops::Reduce& reduce, int threads);
void Run(const ops::Gather& gather, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_PRIMITIVES_H_

// Every CPU algorithm for a problem. A new one joins the lists in offers.cc.
#ifndef OPS_CPU_OFFERS_H_
#define OPS_CPU_OFFERS_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::cpu {

// Never empty, and one offer always needs no workspace.
Offers ListOffers(const ops::ConvProblem& problem, int threads);
Offers ListOffers(const ops::MatmulProblem& problem, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_OFFERS_H_

// oneDNN's implementations. Each function adds its offers for the problem, if it has any.
#ifndef OPS_CPU_ONEDNN_ALGORITHMS_H_
#define OPS_CPU_ONEDNN_ALGORITHMS_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::cpu {

void OfferOneDnn(const ops::ConvProblem& problem, int threads, Offers& offers);
void OfferOneDnn(const ops::MatmulProblem& problem, int threads, Offers& offers);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_ONEDNN_ALGORITHMS_H_

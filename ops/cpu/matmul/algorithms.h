// Our own matrix products. Each function adds its offers for the problem, if it has any.
#ifndef OPS_CPU_MATMUL_ALGORITHMS_H_
#define OPS_CPU_MATMUL_ALGORITHMS_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::cpu {

// float32 and float64.
void OfferGemm(const ops::MatmulProblem& problem, int threads, Offers& offers);
// Any dtype, with no workspace.
void OfferLoops(const ops::MatmulProblem& problem, int threads, Offers& offers);
// Up to 128 rows, by a transposed b, in float32.
void OfferSwapped(const ops::MatmulProblem& problem, int threads, Offers& offers);
// Up to 32 rows, in float32 and bfloat16.
void OfferThin(const ops::MatmulProblem& problem, int threads, Offers& offers);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_MATMUL_ALGORITHMS_H_

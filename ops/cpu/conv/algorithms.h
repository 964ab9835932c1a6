// Our own convolutions. Each function adds its offers for the problem, if it has any.
#ifndef OPS_CPU_CONV_ALGORITHMS_H_
#define OPS_CPU_CONV_ALGORITHMS_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/conv_problem.h"

namespace kernpick::cpu {

// The float32 forward pass of a plain 3x3 convolution.
void OfferWinograd(const ops::ConvProblem& problem, int threads, Offers& offers);
// Every pass, in float32 and float64.
void OfferGemm(const ops::ConvProblem& problem, int threads, Offers& offers);
// Every pass and dtype, with no workspace.
void OfferLoops(const ops::ConvProblem& problem, int threads, Offers& offers);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_CONV_ALGORITHMS_H_

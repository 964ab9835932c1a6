// Our own convolutions. Each function adds its offers for the problem, if it has any.
#ifndef OPS_CPU_CONV_ALGORITHMS_H_
#define OPS_CPU_CONV_ALGORITHMS_H_

#include "ops/cpu/kernel.h"
#include "ops/problems/conv_problem.h"

namespace kernpick::cpu {

// A plain 3x3 convolution in float32: the forward pass and data gradient, and the filter gradient.
void OfferWinograd(const ops::ConvProblem& problem, int threads, Offers& offers);
void OfferWinogradGradient(const ops::ConvProblem& problem, int threads, Offers& offers);
// Every pass in float32, if the groups are narrow.
void OfferDepthwise(const ops::ConvProblem& problem, int threads, Offers& offers);
// Every pass, in float32 and float64.
void OfferGemm(const ops::ConvProblem& problem, int threads, Offers& offers);
// Every pass and dtype, with no workspace.
void OfferLoops(const ops::ConvProblem& problem, int threads, Offers& offers);

// Runs `inner`'s kernels for one image and thread, on a batch.
using OfferConvolutions = void (*)(const ops::ConvProblem&, int, Offers&);
void OfferByImage(const ops::ConvProblem& problem, int threads, OfferConvolutions inner,
                  Offers& offers);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_CONV_ALGORITHMS_H_

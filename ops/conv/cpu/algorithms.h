// Convolutions on the CPU. Each function adds its algorithms for the problem, if it has any.
#pragma once

#include "ops/backends/cpu/algorithm.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// A plain 3x3 convolution in float32: the forward pass and data gradient, and the filter gradient.
void ListWinograd(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
void ListWinogradGradient(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// The forward pass of a 3-D one, by slices.
void ListWinogradBySlice(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// Every pass in float32, if the groups are narrow.
void ListDepthwise(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// Every pass in float32 with channels last, if each channel is a group.
void ListDepthwiseRows(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// The forward pass and the data gradient in float32 with channels last, if a group has few weights.
void ListDirect(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// Every pass, in float32 and float64.
void ListGemm(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// The forward pass in bfloat16 with channels last, by constant weights, on AVX512-BF16.
void ListBfloat16(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// Every pass and dtype, with no workspace.
void ListLoops(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// oneDNN's implementations.
void ListOneDnn(const ops::ConvProblem& problem, int threads, Algorithms& algorithms);
// Those with the call's epilogue as post-ops.
void ListFusedOneDnn(const ops::ConvProblem& problem, const ops::Description& call, int threads,
                     Algorithms& algorithms);

// Runs `inner`'s kernels for one image and thread, on a batch.
using ConvLister = void (*)(const ops::ConvProblem&, int, Algorithms&);
void ListByImage(const ops::ConvProblem& problem, int threads, ConvLister inner,
                 Algorithms& algorithms);

}  // namespace kernpick::cpu

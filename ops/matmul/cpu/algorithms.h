// Matrix products on the CPU. Each function adds its algorithms for the problem, if it has any.
#pragma once

#include "ops/backends/cpu/algorithm.h"
#include "ops/matmul/problem.h"

namespace kernpick::cpu {

// float32 and float64.
void ListGemm(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// bfloat16 by constant weights, on AVX512-BF16.
void ListBfloat16(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// Any dtype, with no workspace.
void ListLoops(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// Up to 128 rows, by a transposed b, in float32.
void ListSwapped(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// Up to 32 rows, of 32 or 16 bits.
void ListThin(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// oneDNN's implementations.
void ListOneDnn(const ops::MatmulProblem& problem, int threads, Algorithms& algorithms);
// Those with the call's epilogue as post-ops.
void ListFusedOneDnn(const ops::MatmulProblem& problem, const ops::Description& call, int threads,
                     Algorithms& algorithms);

}  // namespace kernpick::cpu

// The families of CPU kernels for attention. Each adds what it has for the problem.
#pragma once

#include "ops/attention/problem.h"
#include "ops/backends/cpu/algorithm.h"

namespace kernpick::cpu {

void ListDecoding(const ops::AttentionProblem& problem, int threads, Algorithms& algorithms);
void ListTiled(const ops::AttentionProblem& problem, int threads, Algorithms& algorithms);
void ListLoops(const ops::AttentionProblem& problem, int threads, Algorithms& algorithms);

}  // namespace kernpick::cpu

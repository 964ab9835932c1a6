// A convolution, without its bias, as cuDNN describes it.
#pragma once

#include <array>
#include <cstdint>

#include "ops/backends/cuda/cudnn/api.h"
#include "ops/conv/problem.h"

namespace kernpick::cuda::cudnn {

// Of the input, the weights and the output, in the roles that ops::Operands gives them.
inline constexpr std::array<int64_t, 3> kOperandIds = {1, 2, 3};

// `handle` may be null.
Descriptor MakeGraph(const ops::ConvProblem& problem, bool sums_in_float16, cudnnHandle_t handle);

}  // namespace kernpick::cuda::cudnn

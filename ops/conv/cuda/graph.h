// A convolution as cuDNN describes it.
#pragma once

#include <array>
#include <cstdint>

#include "ops/backends/cuda/cudnn/api.h"
#include "ops/conv/problem.h"

namespace kernpick::cuda::cudnn {

// Of the input, the weights and the output, in the roles that ops::Operands gives them.
inline constexpr std::array<int64_t, 3> kOperandIds = {1, 2, 3};

// Of an epilogue's bias, scale, shift and residual.
inline constexpr std::array<int64_t, 4> kEpilogueIds = {4, 5, 6, 7};

// Whether a graph with this epilogue is worth asking for.
bool CanFuse(const ops::ConvProblem& problem, const ops::Epilogue& epilogue);

// The problem's own bias is left out. `handle` may be null.
Descriptor MakeGraph(const ops::ConvProblem& problem, bool sums_in_float16, cudnnHandle_t handle,
                     const ops::Epilogue& fused = {});

}  // namespace kernpick::cuda::cudnn

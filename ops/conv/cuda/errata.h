// Where cuDNN is known to be wrong, or its notes are. The check on first use is no defence against
// an engine that faults, or that is wrong only now and then.
#pragma once

#include <algorithm>
#include <cstdint>

#include "algo_cache/candidate.h"
#include "ops/backends/cuda/cudnn/handle.h"
#include "ops/conv/problem.h"

namespace kernpick::cuda::cudnn {

inline bool IsPaddedUnequally(const ops::ConvProblem& problem) {
  return std::ranges::any_of(
      problem.axes, [](const ops::ConvAxis& axis) { return axis.pad_before != axis.pad_after; });
}

// What `kernpick doctor --self-test` and tests/hardware have found in cuDNN 9.19. It holds for
// every version until one is seen to pass.
inline bool WasSeenWrong(const ops::ConvProblem& problem, int64_t engine) {
  if (problem.pass == ops::ConvPass::kBackwardData) return engine == 78 && problem.groups > 1;
  if (problem.pass != ops::ConvPass::kBackwardFilter) return false;
  if (engine == 1 || engine == 20) return IsPaddedUnequally(problem);
  return engine == 70 && ElementBytes(problem.dtype) == 2 && problem.is_pointwise() &&
         !problem.channels_last && problem.in_positions() % 8 != 0;
}

// Corrects `traits`. False if the engine must not run `problem` at all. The numbers are those of
// PyTorch's issues and pull requests.
inline bool ApplyErrata(const Platform& platform, const ops::ConvProblem& problem, int64_t engine,
                        algo_cache::Traits& traits) {
  const auto version_in = [&](int64_t first, int64_t end) {
    return first <= platform.cudnn_version && platform.cudnn_version < end;
  };
  // 188318, 189207, 189483.
  if (problem.pass == ops::ConvPass::kForward && engine == 5 && platform.capability == 86 &&
      version_in(0, 92400)) {
    traits.deterministic = false;
  }
  // 191701: illegal memory accesses, inside cuBLASLt.
  if ((engine == 58 || engine == 63) && platform.capability == 120 &&
      platform.cublaslt_version < 130601) {
    return false;
  }
  if (WasSeenWrong(problem, engine)) return false;
  if (problem.spatial_rank < 3) return true;
  // PyTorch's own errata for three dimensions have this one, in every version.
  if (problem.pass == ops::ConvPass::kBackwardData && engine == 23) return false;
  // 163539 and 167024: wrong results in three dimensions.
  const bool is_channels_last = problem.channels_last && problem.filter_channels_last;
  if (ElementBytes(problem.dtype) == 2 && !is_channels_last && version_in(90800, 91500))
    return false;
  return traits.rounding != algo_cache::Rounding::kTf32 || !version_in(91002, 91600);
}

}  // namespace kernpick::cuda::cudnn

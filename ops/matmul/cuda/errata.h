// Where cuBLASLt is known to be wrong. The numbers are those of the known issues in NVIDIA's CUDA
// release notes, as the sdcguard project quotes them.
#pragma once

#include <cstdint>

#include "cublasLt.h"
#include "ops/matmul/problem.h"

namespace kernpick::cuda::cublaslt {

struct Platform {
  int capability = 0;
  int64_t version = 0;
  bool is_mps_client = false;
};

struct AlgorithmSettings {
  int64_t id = 0;
  int64_t splits = 1;
  int64_t cluster = CUBLASLT_CLUSTER_SHAPE_AUTO;
};

inline bool IsKnownWrong(const Platform& platform, const ops::MatmulProblem& problem,
                         const AlgorithmSettings& algorithm) {
  if (algorithm.id != 66 || platform.version < 120603) return false;
  // 6862950: outputs stay unwritten if a client has a part of the GPU, which it cannot always tell.
  const bool has_small_clusters = algorithm.cluster == CUBLASLT_CLUSTER_SHAPE_1x1x1 ||
                                  algorithm.cluster == CUBLASLT_CLUSTER_SHAPE_2x1x1 ||
                                  algorithm.cluster == CUBLASLT_CLUSTER_SHAPE_1x2x1;
  if (platform.is_mps_client && platform.capability == 90 && ElementBytes(problem.dtype) == 2 &&
      !has_small_clusters) {
    return true;
  }
  // 6580689: an uneven split, whose shares are a multiple of the stage size.
  constexpr int64_t kSmallestStage = 8;
  return platform.version < 130800 && platform.capability >= 90 && platform.capability < 120 &&
         algorithm.splits > 1 && problem.k % algorithm.splits != 0 &&
         problem.k / algorithm.splits % kSmallestStage == 0;
}

}  // namespace kernpick::cuda::cublaslt

// Elementwise functions, reductions and gathers on a GPU.
#ifndef OPS_CUDA_PRIMITIVES_H_
#define OPS_CUDA_PRIMITIVES_H_

#include "absl/status/status.h"
#include "ops/cuda/session.h"
#include "ops/problems/primitives.h"

namespace kernpick::cuda {

absl::Status Run(Session& session, const ops::Map& map);
absl::Status Run(Session& session, const ops::Reduce& reduce);
absl::Status Run(Session& session, const ops::Gather& gather);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_PRIMITIVES_H_

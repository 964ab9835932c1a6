// A prepared call into one of NVIDIA's libraries.
#ifndef OPS_CUDA_PLAN_H_
#define OPS_CUDA_PLAN_H_

#include <cstddef>
#include <cstdint>

#include "absl/status/status.h"
#include "algo_cache/problem.h"
#include "ops/cuda/session.h"
#include "ops/problems/operands.h"

namespace kernpick::cuda {

// Every plan assumes this of its operands, so that no pointer can change a choice. An operand that
// is less aligned is copied, which costs less than the kernels that could read it in place.
inline constexpr int64_t kOperandAlignment = 16;

class Plan : public algo_cache::Plan {
 public:
  virtual int64_t workspace_bytes() const = 0;
  // Enqueues on the session's stream. `workspace` is aligned to kDeviceAlignment.
  virtual absl::Status Run(const Session& session, const ops::Operands& operands,
                           std::byte* workspace) const = 0;
};

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_PLAN_H_

// Device buffers on which GPU plans are checked and timed.
#ifndef OPS_CUDA_TESTBED_H_
#define OPS_CUDA_TESTBED_H_

#include <memory>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/cuda/session.h"
#include "ops/problems/testbed_spec.h"

namespace kernpick::cuda {

// It takes cuda::Plans only, and must not outlive the session.
absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed(const Session& session,
                                                                 const ops::TestbedSpec& spec);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_TESTBED_H_

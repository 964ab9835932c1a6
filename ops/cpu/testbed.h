// Host buffers on which CPU plans are checked and timed.
#ifndef OPS_CPU_TESTBED_H_
#define OPS_CPU_TESTBED_H_

#include <memory>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/problems/testbed_spec.h"

namespace kernpick::cpu {

// It takes cpu::Plans only.
absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed(ops::TestbedSpec spec,
                                                                 int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_TESTBED_H_

// Host buffers on which CPU plans are checked and timed.
#ifndef OPS_CPU_TESTBED_H_
#define OPS_CPU_TESTBED_H_

#include <cstdint>
#include <functional>
#include <memory>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/problems/operands.h"

namespace kernpick::cpu {

struct TestbedSpec {
  ops::OperandLayouts layouts;
  std::function<algo_cache::ReferenceSum(const ops::Operands&, int64_t flat)> reference;
  // How many outputs are compared with the reference; all of them, if there are no more.
  int64_t samples = 0;
  int threads = 1;
  bool constant_weights = false;
};

// It takes cpu::Plans only.
absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed(TestbedSpec spec);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_TESTBED_H_

// A check that sees every output, where samples see a few.
//
// The operators are linear in their weights. So a sum of output channels, each with a random sign,
// equals the output of one filter that is the same sum of the filters: a far smaller problem.
#ifndef OPS_PROBLEMS_CHECKSUMS_H_
#define OPS_PROBLEMS_CHECKSUMS_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "algo_cache/check.h"
#include "ops/problems/operands.h"
#include "ops/problems/reference.h"

namespace kernpick::ops {

class Checksums {
 public:
  explicit Checksums(const ConvProblem& problem);
  explicit Checksums(const MatmulProblem& problem);

  // Of operands on the host, whose inputs are the same in every call.
  std::vector<algo_cache::Sample> Of(const Operands& operands);

 private:
  // The `group`-th sum along `axis` starts at index `group * length_`.
  double SignedSum(const void* data, const Layout& layout, int64_t axis, const Dims& folded_shape,
                   int64_t flat) const;
  void ComputeReference(const Operands& operands);

  OperandLayouts layouts_;
  OperandLayouts folded_;
  std::function<Terms(int64_t flat)> terms_of_;  // Of the folded problem.
  int64_t weights_axis_ = 0;
  int64_t output_axis_ = 0;
  int64_t length_ = 1;
  int64_t reduction_length_ = 1;
  std::vector<std::pair<int64_t, algo_cache::ReferenceSum>> expected_;
};

}  // namespace kernpick::ops

#endif  // OPS_PROBLEMS_CHECKSUMS_H_

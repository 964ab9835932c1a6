// Matrix products on a GPU, by cuBLASLt.
#ifndef OPS_CUDA_CUBLASLT_MATMUL_H_
#define OPS_CUDA_CUBLASLT_MATMUL_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/cuda/problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::cuda {

class MatmulProblem : public Problem<ops::MatmulProblem> {
 public:
  using Problem::Problem;

  absl::StatusOr<std::vector<algo_cache::Candidate>> ListCandidates() const override;
  // An algorithm's bytes never come from a store: a name stands for what this process has listed.
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> PrepareBuiltIn(
      const algo_cache::Candidate& candidate) const override;

 private:
  // Listed on first need, which a cache hit never has. A plan here costs nothing to make.
  mutable std::vector<algo_cache::Candidate> candidates_;
  mutable std::vector<std::shared_ptr<const Plan>> plans_;
};

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_CUBLASLT_MATMUL_H_

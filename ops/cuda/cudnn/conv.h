// Convolutions on a GPU, by cuDNN.
#ifndef OPS_CUDA_CUDNN_CONV_H_
#define OPS_CUDA_CUDNN_CONV_H_

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/cuda/problem.h"
#include "ops/problems/conv_problem.h"

namespace kernpick::cuda {

class ConvProblem : public Problem<ops::ConvProblem> {
 public:
  using Problem::Problem;

  absl::StatusOr<std::vector<algo_cache::Candidate>> ListCandidates() const override;
  absl::StatusOr<std::vector<algo_cache::Candidate>> ListFirstGuesses() const override;
  std::string ListingKey() const override;
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> PrepareBuiltIn(
      const algo_cache::Candidate& candidate) const override;
};

// As JSON. With it, cuDNN plans for this GPU on a machine that has none.
absl::StatusOr<std::string> ExportDeviceProfile(const Session& session);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_CUDNN_CONV_H_

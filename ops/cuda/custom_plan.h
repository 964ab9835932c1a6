// A user's candidate on a GPU.
#ifndef OPS_CUDA_CUSTOM_PLAN_H_
#define OPS_CUDA_CUSTOM_PLAN_H_

#include <utility>

#include "ops/cuda/copy.h"
#include "ops/cuda/plan.h"
#include "ops/custom/offered.h"

namespace kernpick::cuda {

class CustomPlan final : public Plan {
 public:
  explicit CustomPlan(custom::Kernel kernel) : kernel_(std::move(kernel)) {}

  int64_t workspace_bytes() const override { return kernel_.workspace_bytes; }
  absl::Status Run(const Session& session, const ops::Operands& operands,
                   std::byte* workspace) const override {
    KP_RETURN_IF_ERROR(kernel_.Run(operands, workspace, session.stream().handle()));
    if (operands.bias == nullptr || kernel_.host != nullptr) return absl::OkStatus();
    return AddTo(session, kernel_.Bias(operands), kernel_.Output(operands));
  }

 private:
  custom::Kernel kernel_;
};

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_CUSTOM_PLAN_H_

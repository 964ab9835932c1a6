#include "ops/cuda/run.h"

#include <mutex>
#include <optional>
#include <set>

#include "absl/base/no_destructor.h"
#include "algo_cache/selector.h"
#include "config/scope.h"
#include "ops/cuda/cublaslt/matmul.h"
#include "ops/cuda/cudnn/conv.h"

namespace kernpick::cuda {
namespace {

using algo_cache::Selector;

// A graph may launch a plan's kernels at any later time, and nothing tells when it is destroyed.
void KeepForGraphs(std::shared_ptr<const algo_cache::Plan> plan) {
  static constinit std::mutex mutex;
  static absl::NoDestructor<std::set<std::shared_ptr<const algo_cache::Plan>>> kept;
  const config::ForkSafeLock lock(mutex);
  kept->insert(std::move(plan));
}

template <typename Problem, typename Description>
absl::Status SelectAndRun(Session& session, Description description, const ops::Operands& operands,
                          algo_cache::Explanation* explain) {
  description.constant_weights = false;  // NVIDIA's kernels take no packed weights.
  if (explain != nullptr) {
    KP_ASSIGN_OR_RETURN(*explain, Selector::Global().Explain(Problem(description, session)));
    return absl::OkStatus();
  }
  KP_ASSIGN_OR_RETURN(auto selected, Selector::Global().Select(Problem(description, session)));
  const auto plan = [&]() -> const Plan& { return static_cast<const Plan&>(*selected); };
  absl::StatusOr<std::byte*> workspace = session.Scratch(plan().workspace_bytes());
  // A slower algorithm is better than a lost job, unless the job must repeat bit for bit.
  if (absl::IsResourceExhausted(workspace.status()) && !config::kDeterministicKernel.Get() &&
      config::kLockFile.Get() == config::kOff) {
    const config::ScopedOverride no_workspace(config::kWorkspaceLimit, config::Size{0});
    if (auto lean = Selector::Global().Select(Problem(description, session)); lean.ok()) {
      selected = *std::move(lean);
      workspace = nullptr;
    }
  }
  KP_RETURN_IF_ERROR(workspace.status());
  if (session.capturing()) KeepForGraphs(selected);
  return plan().Run(session, operands, *workspace);
}

}  // namespace

absl::Status Run(Session& session, const ops::ConvProblem& problem, const ops::Operands& operands,
                 algo_cache::Explanation* explain) {
  return SelectAndRun<ConvProblem>(session, problem, operands, explain);
}

absl::Status Run(Session& session, const ops::MatmulProblem& problem, const ops::Operands& operands,
                 algo_cache::Explanation* explain) {
  return SelectAndRun<MatmulProblem>(session, problem, operands, explain);
}

}  // namespace kernpick::cuda

#include "ops/cuda/run.h"

#include <mutex>
#include <optional>
#include <set>

#include "absl/base/no_destructor.h"
#include "config/scope.h"
#include "ops/cuda/cublaslt/matmul.h"
#include "ops/cuda/cudnn/conv.h"

namespace kernpick::cuda {
namespace {

using custom::SharedPlan;

// A graph may launch a plan's kernels at any later time, and nothing tells when it is destroyed.
void KeepForGraphs(std::shared_ptr<const algo_cache::Plan> plan) {
  static constinit std::mutex mutex;
  static absl::NoDestructor<std::set<std::shared_ptr<const algo_cache::Plan>>> kept;
  const config::ForkSafeLock lock(mutex);
  kept->insert(std::move(plan));
}

cuda::ConvProblem ProblemOf(const ops::ConvProblem& description, const Session& session) {
  return {description, session};
}

cuda::MatmulProblem ProblemOf(const ops::MatmulProblem& description, const Session& session) {
  return {description, session};
}

// A slower algorithm is better than a lost job, unless the job must repeat bit for bit. A host
// falls back on its own kernel instead.
bool MayChooseAgain(const Session& session) {
  return !config::internal::MustRepeat() && session.host() == nullptr;
}

}  // namespace

template <typename Description>
absl::StatusOr<SharedPlan> Select(const Session& session, const Description& description,
                                  algo_cache::Explanation* explain) {
  return custom::Select(ProblemOf(description, session), explain, session.host());
}

template <typename Description>
absl::Status Run(Session& session, const Description& description, SharedPlan selected,
                 const ops::Operands& operands) {
  const auto plan = [&]() -> const Plan& { return static_cast<const Plan&>(*selected); };
  absl::StatusOr<std::byte*> workspace = session.Scratch(plan().workspace_bytes());
  if (absl::IsResourceExhausted(workspace.status()) && MayChooseAgain(session)) {
    const config::ScopedOverride no_workspace(config::kWorkspaceLimit, config::Size{0});
    if (auto lean = Select(session, description, nullptr); lean.ok()) {
      selected = *std::move(lean);
      workspace = nullptr;
    }
  }
  KP_RETURN_IF_ERROR(workspace.status());
  if (session.capturing()) KeepForGraphs(selected);
  return plan().Run(session, operands, *workspace);
}

template absl::StatusOr<SharedPlan> Select(const Session&, const ops::ConvProblem&,
                                           algo_cache::Explanation*);
template absl::StatusOr<SharedPlan> Select(const Session&, const ops::MatmulProblem&,
                                           algo_cache::Explanation*);
template absl::Status Run(Session&, const ops::ConvProblem&, SharedPlan, const ops::Operands&);
template absl::Status Run(Session&, const ops::MatmulProblem&, SharedPlan, const ops::Operands&);

}  // namespace kernpick::cuda

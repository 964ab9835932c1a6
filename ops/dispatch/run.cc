#include "ops/dispatch/run.h"

#include <array>
#include <optional>
#include <utility>

#include "absl/base/no_destructor.h"
#include "algo_cache/selector.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/scope.h"
#include "ops/dispatch/choice_log.h"
#include "ops/dispatch/op_problem.h"

namespace kernpick::ops {
namespace {

using algo_cache::Selector;
using SharedPlan = std::shared_ptr<const algo_cache::Plan>;

// What a call's own arguments add to the options in force.
class CallScope {
 public:
  explicit CallScope(const CallOptions& call) {
    if (call.compute_mode != config::ComputeMode::kDefault &&
        config::kComputeMode.Get() == config::ComputeMode::kDefault) {
      compute_mode_.emplace(config::kComputeMode, call.compute_mode);
    }
  }

 private:
  config::ForkBarrier no_fork_;
  std::optional<config::ScopedOverride> compute_mode_;
};

std::array<config::Setting, 2> HeuristicOnly() {
  return {config::kBenchmarkKernel.To(false).value(),
          config::kLockFile.To(std::string(config::kOff)).value()};
}

absl::StatusOr<SharedKernel> AsKernel(absl::StatusOr<SharedPlan> plan) {
  if (!plan.ok()) return plan.status();
  return std::static_pointer_cast<const Kernel>(*std::move(plan));
}

absl::StatusOr<SharedPlan> Select(const OpProblem& problem, const CallOptions& call) {
  Selector& selector = Selector::Global();
  FrameworkCall* const framework = call.framework;
  if (call.explain != nullptr) {
    KP_ASSIGN_OR_RETURN(*call.explain, selector.Explain(problem));
    return nullptr;
  }
  SharedPlan plan;
  if (ChoiceLog::IsAnyOpen()) {
    KP_ASSIGN_OR_RETURN(ChoiceLog::Choice choice, ChoiceLog::Select(problem));
    plan = std::move(choice.plan);
    if (framework != nullptr) framework->why = std::move(choice.why);
  } else if (framework == nullptr) {
    return selector.Select(problem);
  } else {
    KP_ASSIGN_OR_RETURN(plan, selector.Select(problem, framework->why));
  }
  if (framework != nullptr && (framework->is_chosen() || framework->only_selects)) plan = nullptr;
  return plan;
}

absl::StatusOr<SharedPlan> SelectFallback(const OpProblem& problem) {
  // The data decides when this runs, so it stays out of races, statistics and lock files.
  static absl::NoDestructor<Selector> selector(algo_cache::Capacity{.lock_entries = 1});
  const config::ScopedOverride guessing(HeuristicOnly());
  if (auto plan = selector->Select(problem); plan.ok() || config::kDenyAlgorithms.Get().empty())
    return plan;
  // With all else denied, our direct kernels still finish the work of the one that is allowed.
  const config::ScopedOverride ours(config::kDenyAlgorithms, {"onednn/*"});
  return selector->Select(problem);
}

}  // namespace

constinit const CallObserver* call_observer = nullptr;

absl::StatusOr<SharedKernel> Prepare(Backend& backend, const Description& description,
                                     const CallOptions& call) {
  const CallScope scope(call);
  if (call.is_step)
    return AsKernel(SelectFallback(OpProblem({description, backend, /*is_fallback=*/true})));
  std::optional<config::ScopedOverride> observed;
  if (call_observer != nullptr && call_observer->is_active()) [[unlikely]] {
    const bool selects =
        custom::IsInsideCandidate() || call_observer->note(description, backend, call.framework);
    if (!selects && call.explain != nullptr) return nullptr;
    observed.emplace(HeuristicOnly());
  }
  return AsKernel(Select(OpProblem({description, backend}, call.framework), call));
}

absl::Status Run(Backend& backend, const Description& description, const SharedKernel& kernel,
                 const Operands& operands, PackedForms* constant, const CallOptions& call) {
  const CallScope scope(call);
  // A slower kernel is better than a lost job, unless the job must repeat bit for bit. A framework
  // falls back on its own instead.
  const auto select_lean = [&]() -> absl::StatusOr<SharedKernel> {
    if (config::internal::MustRepeat() || call.framework != nullptr) return Declined();
    const config::ScopedOverride no_workspace(config::kWorkspaceLimit, config::Size{0});
    return AsKernel(Select(OpProblem({description, backend}), {}));
  };
  absl::Status status = backend.Launch(kernel, operands, constant, select_lean);
  return IsDeclined(status) ? RunFallback(backend, description, operands, constant) : status;
}

absl::Status RunFallback(Backend& backend, const Description& description, const Operands& operands,
                         PackedForms* constant) {
  const OpProblem problem({description, backend, /*is_fallback=*/true});
  KP_ASSIGN_OR_RETURN(const SharedKernel kernel, AsKernel(SelectFallback(problem)));
  return backend.Launch(kernel, operands, constant, Declined);
}

}  // namespace kernpick::ops

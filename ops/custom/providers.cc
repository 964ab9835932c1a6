#include "ops/custom/providers.h"

#include <exception>
#include <new>
#include <optional>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "config/errors.h"
#include "config/fork.h"
#include "fmt/format.h"
#include "ops/core/backend.h"
#include "ops/core/operator.h"
#include "ops/core/text.h"

namespace kernpick::custom {
namespace {

using algo_cache::Candidate;

thread_local bool is_inside = false;

// The selector gives other codes a meaning that a user's status must not get by chance.
absl::Status AsOwnFailure(const absl::Status& status) {
  const bool is_kept = status.ok() || absl::IsCancelled(status) ||
                       absl::IsResourceExhausted(status) || absl::IsDataLoss(status);
  return is_kept ? status : absl::InternalError(status.message());
}

absl::Status CallUser(absl::FunctionRef<absl::Status()> call) {
  const config::ForksAllowed unlocked;
  const absl::Cleanup leave = [outer = std::exchange(is_inside, true)] { is_inside = outer; };
  try {
    return AsOwnFailure(call());
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory");
  } catch (const std::exception& error) {
    return absl::InternalError(fmt::format("threw: {}", error.what()));
  }
}

// The traits are part of it, as a measurement vouches only for the claims that were checked.
std::string RecipeOf(std::string_view version, const algo_cache::Traits& traits) {
  std::string recipe = fmt::format("version {}", version);
  if (traits.deterministic) recipe += ", deterministic";
  if (traits.rounding != algo_cache::Rounding::kNone) {
    recipe += fmt::format(", rounding {}",
                          algo_cache::kRoundingNames.at(static_cast<size_t>(traits.rounding)));
  }
  if (traits.accumulation != algo_cache::Accumulation::kFull) {
    recipe +=
        fmt::format(", accumulation {}",
                    algo_cache::kAccumulationNames.at(static_cast<size_t>(traits.accumulation)));
  }
  return traits.transforms ? recipe + ", transforms" : recipe;
}

CustomProblem ProblemOf(const ops::Target& target) {
  const ops::Description& call = target.description;
  CustomProblem problem = {.op = call.op->name,
                           .device = target.backend.device(),
                           .dtype = call.dtype,
                           .a = call.input(),
                           .b = call.inputs.size() > 1 ? Layout(call.weights()) : Layout(),
                           .out = call.output(),
                           .inputs = {call.inputs.begin(), call.inputs.end()},
                           .outputs = {call.outputs.begin(), call.outputs.end()},
                           .attributes = {call.attributes.begin(), call.attributes.end()}};
  if (call.op->show_attributes != nullptr) call.op->show_attributes(call, problem);
  return problem;
}

Array View(const CustomProblem& problem, const void* data, const Layout& layout) {
  return {const_cast<void*>(data), problem.dtype, layout, problem.device};
}

absl::Status CallOut(ops::Backend& backend, const ops::Description& description,
                     const CustomProblem& problem, const ops::Operands& operands,
                     std::byte* workspace, absl::FunctionRef<absl::Status(const CustomCall&)> run) {
  CustomCall call = {.problem = problem, .workspace = workspace, .stream = backend.stream_handle()};
  const auto view = [&](const void* data, const ops::TensorSpec& tensor) {
    return Array{const_cast<void*>(data), description.TypeOf(tensor), tensor, problem.device};
  };
  for (size_t i = 0; i < problem.inputs.size(); ++i)
    call.inputs.push_back(view(operands.inputs[i], description.inputs[i]));
  for (size_t i = 0; i < problem.outputs.size(); ++i)
    call.outputs.push_back(view(operands.outputs[i], description.outputs[i]));
  call.a = call.inputs[0];
  if (call.inputs.size() > 1) call.b = call.inputs[1];
  call.out = call.outputs[0];
  return backend.CallOut([&] { return CallUser([&] { return run(call); }); });
}

// Nothing if it does not serve the problem; else its workspace.
absl::StatusOr<std::optional<int64_t>> Ask(const CustomCandidate& candidate,
                                           const CustomProblem& problem) {
  std::optional<int64_t> workspace;
  KP_RETURN_IF_ERROR(CallUser([&] {
    if (candidate.when != nullptr) {
      KP_ASSIGN_OR_RETURN(const bool serves, candidate.when(problem));
      if (!serves) return absl::OkStatus();
    }
    workspace = candidate.workspace_bytes != nullptr ? candidate.workspace_bytes(problem) : 0;
    return *workspace >= 0 && *workspace <= kMostElements
               ? absl::OkStatus()
               : absl::InternalError(fmt::format("asked for a workspace of {} bytes", *workspace));
  }));
  return workspace;
}

class UserKernel final : public ops::Kernel {
 public:
  UserKernel(std::shared_ptr<const Registered> registered, const ops::Target& target)
      : registered_(std::move(registered)),
        description_(target.description),
        problem_(ProblemOf(target)) {}

  absl::Status Run(ops::Backend& backend, const ops::Operands& operands,
                   std::byte* workspace) const override {
    const CustomCandidate& candidate = registered_->candidate;
    ops::Operands aligned = operands;
    OwnedArray copy;
    if (description_.unaligned_weights) {
      const Layout line = Layout::RowMajor({problem_.b.span()});
      KP_ASSIGN_OR_RETURN(copy, backend.NewTemporary(problem_.dtype, line));
      KP_RETURN_IF_ERROR(backend.Copy(View(problem_, operands.weights(), line), copy));
      aligned.inputs[1] = copy.array().data;
    }
    const absl::Status status =
        CallOut(backend, description_, problem_, aligned, workspace, candidate.run);
    if (status.ok()) return ops::AddBias(backend, description_, operands);
    return {status.code(), fmt::format("the candidate {:?} {}", candidate.name, status.message())};
  }

 private:
  std::shared_ptr<const Registered> registered_;
  ops::Description description_;
  CustomProblem problem_;
};

class Users final : public ops::Provider {
 public:
  Users(const ops::Target& target, std::shared_ptr<const CandidateList> listed)
      : target_(target), listed_(std::move(listed)) {}

  absl::StatusOr<ops::Candidates> List() override {
    ops::Candidates candidates;
    if (listed_ == nullptr) return candidates;
    const CustomProblem problem = ProblemOf(target_);
    for (const auto& member : listed_->members) {
      const CustomCandidate& candidate = member->candidate;
      const absl::StatusOr<std::optional<int64_t>> answer = Ask(candidate, problem);
      if (absl::IsCancelled(answer.status())) return answer.status();
      if (!answer.ok()) {
        config::Warn(fmt::format(
            "the candidate {:?} is left out of {}: asked whether it serves, it {}", candidate.name,
            ops::ToText(target_.description), answer.status().message()));
      } else if (const std::optional<int64_t>& workspace = *answer) {
        candidates.push_back({.name = candidate.name,
                              .recipe = RecipeOf(candidate.version, candidate.traits),
                              .workspace_bytes = *workspace,
                              .traits = candidate.traits,
                              .needs_check = true,
                              .custom = true,
                              .in_process = candidate.in_process,
                              .origin = candidate.origin});
      }
    }
    return candidates;
  }

  absl::StatusOr<ops::SharedKernel> Build(const Candidate& candidate) override {
    // The second has what a worker has loaded since.
    for (const auto& list : {listed_, CandidatesOf(*target_.description.op)}) {
      if (list == nullptr) continue;
      for (const auto& member : list->members) {
        if (member->candidate.name != candidate.name ||
            RecipeOf(member->candidate.version, member->candidate.traits) != candidate.recipe) {
          continue;
        }
        auto kernel = std::make_shared<UserKernel>(member, target_);
        kernel->memory.scratch_bytes = candidate.workspace_bytes;
        return kernel;
      }
    }
    return absl::NotFoundError(
        fmt::format("no candidate of that name and {} has been added", candidate.recipe));
  }

 private:
  ops::Target target_;
  std::shared_ptr<const CandidateList> listed_;
};

class FrameworkKernel final : public ops::Kernel {
 public:
  FrameworkKernel(ops::FrameworkCall& framework, std::string name, const ops::Target& target)
      : framework_(framework),
        name_(std::move(name)),
        description_(target.description),
        problem_(ProblemOf(target)),
        bias_(Layout::RowMajor({target.description.bias_size()})) {}

  absl::Status Run(ops::Backend& backend, const ops::Operands& operands,
                   std::byte* workspace) const override {
    const Array bias = View(problem_, operands.bias, bias_);
    return CallOut(backend, description_, problem_, operands, workspace,
                   [&](const CustomCall& call) {
                     return framework_.Race(name_, call, bias.data != nullptr ? &bias : nullptr,
                                            !std::exchange(has_run_, true));
                   });
  }

 private:
  ops::FrameworkCall& framework_;
  std::string name_;
  ops::Description description_;
  CustomProblem problem_;
  Layout bias_;
  mutable bool has_run_ = false;
};

class Framework final : public ops::Provider {
 public:
  Framework(const ops::Target& target, ops::FrameworkCall& framework)
      : target_(target), framework_(framework) {}

  absl::StatusOr<ops::Candidates> List() override {
    const algo_cache::Traits traits = framework_.traits.value_or(algo_cache::Traits());
    ops::Candidates candidates;
    for (const std::string_view name : framework_.kernels) {
      candidates.push_back({.name = std::string(name),
                            .recipe = RecipeOf(framework_.version, traits),
                            .traits = traits,
                            .custom = true,
                            .in_process = true,
                            .first_guess = framework_.is_first_guess,
                            .from_framework = true});
    }
    return candidates;
  }

  absl::StatusOr<ops::SharedKernel> Build(const Candidate& candidate) override {
    if (!candidate.from_framework) return absl::NotFoundError("it is not the framework's");
    return std::make_shared<const FrameworkKernel>(framework_, candidate.name, target_);
  }

 private:
  ops::Target target_;
  ops::FrameworkCall& framework_;
};

}  // namespace

bool IsInsideCandidate() { return is_inside; }

std::unique_ptr<ops::Provider> UserProvider(const ops::Target& target,
                                            std::shared_ptr<const CandidateList> listed) {
  return std::make_unique<Users>(target, std::move(listed));
}

std::unique_ptr<ops::Provider> FrameworkProvider(const ops::Target& target,
                                                 ops::FrameworkCall& framework) {
  return std::make_unique<Framework>(target, framework);
}

}  // namespace kernpick::custom

#include "ops/custom/offered.h"

#include <exception>
#include <new>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "config/errors.h"
#include "config/fork.h"
#include "fmt/format.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::custom {
namespace {

constexpr size_t kMatmul = 3;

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

int64_t BiasAxis(const CustomProblem& problem) {
  return problem.op == kOperators[kMatmul] ? problem.out.rank() - 1 : 1;
}

Host* IfCandidate(Host* host) { return host != nullptr && host->traits ? host : nullptr; }

algo_cache::Traits TraitsOf(const Host& host) { return host.traits.value_or(algo_cache::Traits()); }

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

}  // namespace

bool IsInsideCandidate() { return is_inside; }

absl::Status Kernel::Run(const ops::Operands& operands, std::byte* workspace, void* stream) const {
  const auto view = [&](const void* data, const Layout& layout) {
    return Array{const_cast<void*>(data), problem.dtype, layout, problem.device};
  };
  const CustomCall call = {problem,
                           view(operands.input, problem.a),
                           view(operands.weights, problem.b),
                           Output(operands),
                           workspace,
                           stream};
  if (host != nullptr) {
    const int64_t channels = problem.out.shape[BiasAxis(problem)];
    const Array bias = view(operands.bias, {{channels}, {1}});
    const bool is_first = !std::exchange(has_run, true);
    return CallUser(
        [&] { return host->Race(call, bias.data != nullptr ? &bias : nullptr, is_first); });
  }
  absl::Status status = CallUser([&] { return registered->candidate.run(call); });
  if (status.ok()) return status;
  return {status.code(),
          fmt::format("the candidate {:?} {}", registered->candidate.name, status.message())};
}

Array Kernel::Output(const ops::Operands& operands) const {
  return {operands.output, problem.dtype, problem.out, problem.device};
}

Array Kernel::Bias(const ops::Operands& operands) const {
  Layout spread = {problem.out.shape, Dims(problem.out.shape.size(), 0)};
  spread.strides[BiasAxis(problem)] = 1;
  return {const_cast<void*>(operands.bias), problem.dtype, std::move(spread), problem.device};
}

Offered::Offered(const ops::ConvProblem& description, Device device, Host* host)
    : description_(&description),
      op_(static_cast<size_t>(description.pass)),
      device_(device),
      host_(IfCandidate(host)) {}

Offered::Offered(const ops::MatmulProblem& description, Device device, Host* host)
    : description_(&description), op_(kMatmul), device_(device), host_(IfCandidate(host)) {}

void Offered::AppendKey(config::Key& key) const {
  key.push_back(roster_ != nullptr ? 2 * roster_->generation : is_nested_);
  key.push_back(host_ != nullptr);
  if (host_ == nullptr) return;
  const algo_cache::Traits traits = TraitsOf(*host_);
  key.insert(key.end(), {std::hash<std::string_view>()(host_->version), traits.deterministic,
                         static_cast<config::Word>(traits.rounding),
                         static_cast<config::Word>(traits.accumulation)});
}

std::string Offered::Describe() const {
  return std::visit([](const auto* description) { return description->Describe(); }, description_) +
         (is_nested_ ? " nested" : "");
}

CustomProblem Offered::Problem() const {
  const ops::OperandLayouts layouts =
      std::visit([](const auto* description) { return description->layouts(); }, description_);
  CustomProblem problem = {kOperators.at(op_), device_,         layouts.dtype,
                           layouts.input,      layouts.weights, layouts.output};
  if (op_ == kMatmul) return problem;
  const ops::ConvProblem& conv = *std::get<const ops::ConvProblem*>(description_);
  problem.groups = conv.groups;
  for (const ops::ConvAxis& axis : conv.used_axes()) {
    problem.stride.push_back(axis.stride);
    problem.dilation.push_back(axis.dilation);
    problem.padding_before.push_back(axis.pad_before);
    problem.padding_after.push_back(axis.pad_after);
  }
  return problem;
}

absl::StatusOr<std::vector<algo_cache::Candidate>> Offered::List() const {
  std::vector<algo_cache::Candidate> listed;
  if (roster_ == nullptr && host_ == nullptr) return listed;
  const CustomProblem problem = Problem();
  if (host_ != nullptr) {
    listed.push_back({.name = std::string(host_->name),
                      .recipe = RecipeOf(host_->version, TraitsOf(*host_)),
                      .traits = TraitsOf(*host_),
                      .custom = true,
                      .in_process = true,
                      .first_guess = host_->IsFirstGuess(problem),
                      .is_hosts = true});
  }
  if (roster_ == nullptr) return listed;
  for (const auto& member : roster_->members) {
    const CustomCandidate& candidate = member->candidate;
    const absl::StatusOr<std::optional<int64_t>> answer = Ask(candidate, problem);
    if (absl::IsCancelled(answer.status())) return answer.status();
    if (!answer.ok()) {
      config::Warn(
          fmt::format("the candidate {:?} is left out of {}: asked whether it serves, it {}",
                      candidate.name, Describe(), answer.status().message()));
    } else if (const std::optional<int64_t>& workspace = *answer) {
      listed.push_back({.name = candidate.name,
                        .recipe = RecipeOf(candidate.version, candidate.traits),
                        .workspace_bytes = *workspace,
                        .traits = candidate.traits,
                        .needs_check = true,
                        .custom = true,
                        .in_process = candidate.in_process,
                        .origin = candidate.origin});
    }
  }
  return listed;
}

absl::StatusOr<Kernel> Offered::Find(const algo_cache::Candidate& candidate) const {
  if (candidate.is_hosts) return Kernel{.problem = Problem(), .host = host_};
  // The first is what was listed here; the second has what a worker has loaded since.
  for (const std::shared_ptr<const Roster>& roster : {roster_, RosterOf(op_)}) {
    if (roster == nullptr) continue;
    for (const auto& member : roster->members) {
      if (member->candidate.name == candidate.name &&
          RecipeOf(member->candidate.version, member->candidate.traits) == candidate.recipe) {
        return Kernel{member, Problem(), candidate.workspace_bytes};
      }
    }
  }
  return absl::NotFoundError(
      fmt::format("no candidate of that name and {} has been added", candidate.recipe));
}

}  // namespace kernpick::custom

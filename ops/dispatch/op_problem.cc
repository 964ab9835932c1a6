#include "ops/dispatch/op_problem.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>

#include "absl/hash/hash.h"
#include "absl/strings/strip.h"
#include "fmt/format.h"
#include "ops/check/bench.h"
#include "ops/core/operator.h"
#include "ops/core/text.h"
#include "ops/custom/providers.h"
#include "ops/dispatch/run.h"

namespace kernpick::ops {
namespace {

using algo_cache::Candidate;

// A provider whose library is absent, or has nothing for the call, leaves it to the others.
bool IsRefusal(const absl::Status& status) {
  return absl::IsNotFound(status) || absl::IsUnimplemented(status) ||
         absl::IsFailedPrecondition(status);
}

absl::StatusOr<Candidates> ListAll(auto&& providers) {
  Candidates all;
  absl::Status refusal;
  for (const auto& provider : providers) {
    absl::StatusOr<Candidates> listed = provider->List();
    if (listed.ok()) {
      std::ranges::move(*listed, std::back_inserter(all));
    } else if (IsRefusal(listed.status())) {
      refusal.Update(listed.status());
    } else {
      return listed;
    }
  }
  if (all.empty()) KP_RETURN_IF_ERROR(refusal);
  std::ranges::stable_sort(all, {}, &Candidate::first_call_seconds);
  return all;
}

absl::StatusOr<SharedKernel> Build(const std::vector<std::unique_ptr<Provider>>& providers,
                                   const Candidate& candidate) {
  absl::Status refusal = absl::NotFoundError("no provider serves this device");
  // Asking a slow provider would have it list its candidates, so those come last.
  for (const bool is_slow : {false, true}) {
    for (const auto& provider : providers) {
      if ((provider->LeastFirstCallSeconds() != 0) != is_slow) continue;
      absl::StatusOr<SharedKernel> kernel = provider->Build(candidate);
      if (!IsRefusal(kernel.status())) return kernel;
      if (absl::IsNotFound(refusal)) refusal = kernel.status();
    }
  }
  return refusal;
}

// Finishes the output of a kernel that does not. A race times that too.
class FinishedKernel final : public Kernel {
 public:
  FinishedKernel(SharedKernel inner, const Description& description)
      : inner_(std::move(inner)),
        extents_(Extents::Around(description.output(), description.channel_axis())),
        dtype_(description.dtype) {
    memory = inner_->memory;
    finishes = true;
  }

  absl::Status Run(Backend& backend, const Operands& operands,
                   std::byte* workspace) const override {
    Operands unfinished = operands;
    unfinished.finishing = {};
    KP_RETURN_IF_ERROR(inner_->Run(backend, unfinished, workspace));
    if (operands.finishing.empty()) return absl::OkStatus();
    return backend.Run(
        Finish{extents_, dtype_, operands.output(), operands.output(), operands.finishing});
  }
  bool Accepts(const Operands& operands) const override { return inner_->Accepts(operands); }
  absl::Status Pack(const void* weights, std::byte* packed, std::byte* workspace) const override {
    return inner_->Pack(weights, packed, workspace);
  }

 private:
  SharedKernel inner_;
  Extents extents_;
  DType dtype_;
};

}  // namespace

// A kernel belongs to one device, while measurements are shared by all of one model.
void OpProblem::AppendKey(config::Key& key) const {
  using config::Word;
  const Backend& backend = target_.backend;
  target_.description.AppendKey(key);
  key.push_back(Word{std::bit_cast<uint32_t>(backend.device())} << 32 |
                static_cast<Word>(backend.threads()) << 3 | Word{is_nested_} << 2 |
                Word{users_ != nullptr} << 1 | Word{framework_ != nullptr});
  if (users_ != nullptr) key.push_back(users_->generation);
  // Its selector is never cleared, and so outlives a change of instruction set.
  if (target_.is_fallback) key.push_back(std::hash<std::string>()(Environment()));
  if (framework_ == nullptr) return;
  const algo_cache::Traits traits = framework_->traits.value_or(algo_cache::Traits());
  key.push_back(absl::HashOf(framework_->version, framework_->kernels));
  key.push_back(static_cast<Word>(traits.rounding) << 16 |
                static_cast<Word>(traits.accumulation) << 8 | Word{traits.deterministic});
}

absl::Status OpProblem::OnMiss() const {
  if (caller_ != nullptr) caller_->WillSelect();
  return target_.backend.Activate();
}

std::string OpProblem::Describe() const {
  return ToText(target_.description).append(is_nested_ ? kNestedSuffix : "");
}

// Saving a model again can move its weights, which must not break a lock file.
std::string OpProblem::DescribeTwin() const {
  Description twin = target_.description;
  twin.unaligned_weights = !twin.unaligned_weights;
  return ToText(twin).append(is_nested_ ? kNestedSuffix : "");
}

algo_cache::Numerics OpProblem::numerics() const {
  return NumericsOf(target_.description, target_.backend.kind());
}

config::Precision OpProblem::precision() const { return target_.description.op->precision->Get(); }

std::optional<algo_cache::Family> OpProblem::FamilyOf(std::string_view text) const {
  const Operator& op = *target_.description.op;
  if (op.family == nullptr || text.substr(0, text.find(' ')) != op.name) return std::nullopt;
  const bool is_nested = absl::ConsumeSuffix(&text, kNestedSuffix);
  const absl::StatusOr<Description> call = FromText(op, text);
  if (!call.ok()) return std::nullopt;
  algo_cache::Family family = op.family(*call);
  const std::string kind = fmt::format(" {} {} {:d}{:d}{}", op.name, DTypeName(call->dtype),
                                       call->constant_weights, is_nested, call->epilogue.Text());
  family.name += kind;
  for (algo_cache::Family& other : family.others) other.name += kind;
  return family;
}

Target OpProblem::ForProviders() const {
  const Description& call = target_.description;
  if (!call.epilogue.finishes()) return target_;
  if (unfinished_ == nullptr) unfinished_ = std::make_unique<Description>(call.Unfinished());
  return {*unfinished_, target_.backend, target_.is_fallback, call.epilogue};
}

const OpProblem::Providers& OpProblem::BuiltIn() const {
  if (!built_in_.empty()) return built_in_;
  for (const ProviderEntry& entry : target_.description.op->providers) {
    if (entry.device_kind == target_.backend.kind().name)
      built_in_.push_back(entry.make(ForProviders()));
  }
  return built_in_;
}

OpProblem::Providers OpProblem::Custom() const {
  Providers providers;
  if (framework_ != nullptr)
    providers.push_back(custom::FrameworkProvider(ForProviders(), *framework_));
  providers.push_back(custom::UserProvider(ForProviders(), users_));
  return providers;
}

absl::StatusOr<Candidates> OpProblem::ListCandidates() const { return ListAll(BuiltIn()); }

absl::StatusOr<Candidates> OpProblem::ListCustomCandidates() const { return ListAll(Custom()); }

absl::StatusOr<Candidates> OpProblem::ListFirstGuesses() const {
  std::vector<Provider*> quick;
  double least = std::numeric_limits<double>::infinity();
  for (const auto& provider : BuiltIn()) {
    const double seconds = provider->LeastFirstCallSeconds();
    if (seconds == 0) quick.push_back(provider.get());
    if (seconds != 0) least = std::min(least, seconds);
  }
  if (std::isinf(least)) return quick.empty() ? Candidates() : quick.front()->ListFirstGuesses();
  Candidates guesses = ListAll(quick).value_or(Candidates());
  std::erase_if(guesses, [&](const Candidate& one) { return one.first_call_seconds() >= least; });
  return guesses;
}

std::string OpProblem::ListingKey() const {
  std::string key;
  for (const auto& provider : BuiltIn()) key += provider->ListingKey();
  return key;
}

absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> OpProblem::Prepare(
    const Candidate& candidate) const {
  KP_ASSIGN_OR_RETURN(SharedKernel kernel,
                      candidate.custom ? Build(Custom(), candidate) : Build(BuiltIn(), candidate));
  const Description& call = target_.description;
  if (kernel->memory.packed_bytes != 0 && !call.constant_weights)
    return absl::InternalError("asks for packed weights, but they are not constant");
  if (kernel->finishes || !call.epilogue.finishes()) return kernel;
  return std::make_shared<const FinishedKernel>(std::move(kernel), call);
}

absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> OpProblem::MakeTestbed() const {
  return MakeBench(target_.description, target_.backend,
                   [target = target_](const Operands& operands, PackedForms* constant) {
                     return RunFallback(target.backend, target.description, operands, constant);
                   });
}

std::optional<algo_cache::Parcel> OpProblem::Pack() const {
  algo_cache::Parcel parcel = target_.backend.Serialize();
  parcel.type = kParcelType;
  parcel.texts.insert(parcel.texts.end(), {std::string(target_.backend.kind().name), Describe()});
  return parcel;
}

}  // namespace kernpick::ops

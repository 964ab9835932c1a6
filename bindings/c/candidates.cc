// Callers' kernels as candidates.
#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/container/inlined_vector.h"
#include "bindings/c/boundary.h"
#include "bindings/c/handles.h"
#include "bindings/c/operators/binding.h"
#include "bindings/c/tensors.h"
#include "bindings/c/thread_state.h"
#include "config/text.h"
#include "fmt/ranges.h"
#include "ops/custom/candidate.h"
#include "ops/operators/table.h"

namespace kernpick::c {
namespace {

// What one of a kernel's functions is shown, for as long as that runs.
class ShownCall {
 public:
  explicit ShownCall(const CustomProblem& problem, const CustomCall* call = nullptr) {
    const ops::Operator& op = *ops::FindOperator(problem.op);
    for (size_t i = 0; i < problem.inputs.size(); ++i) {
      void* const data = call != nullptr ? call->inputs[i].data : nullptr;
      inputs_.push_back(ToTensor(data, problem.dtype, problem.inputs[i], problem.device));
    }
    for (size_t i = 0; i < problem.outputs.size(); ++i) {
      void* const data = call != nullptr ? call->outputs[i].data : nullptr;
      outputs_.push_back(ToTensor(data, problem.dtype, problem.outputs[i], problem.device));
    }
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): the names are literals.
    for (size_t i = 0; i < problem.attributes.size(); ++i) {
      const Dims& numbers = problem.attributes[i];
      const char* const name = op.attributes[i].name.data();
      attributes_.push_back(op.attributes[i].kind == ops::Attribute::Kind::kReal
                                ? kp_attribute{name, nullptr, 0, std::bit_cast<double>(numbers[0])}
                                : kp_attribute{name, numbers.data(), numbers.size()});
    }
    shown_ = {.op = op.name.data(),
              .inputs = inputs_.data(),
              .input_count = inputs_.size(),
              .outputs = outputs_.data(),
              .output_count = outputs_.size(),
              .attributes = attributes_.data(),
              .attribute_count = attributes_.size(),
              .workspace = call != nullptr ? call->workspace : nullptr,
              .stream = call != nullptr ? call->stream : nullptr};
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
  }

  const kp_call* get() const { return &shown_; }

 private:
  ScopeFence fence_;
  absl::InlinedVector<DLTensor, kMostInputs> inputs_;
  absl::InlinedVector<DLTensor, kMostOutputs> outputs_;
  absl::InlinedVector<kp_attribute, 4> attributes_;
  kp_call shown_ = {};
};

// The candidate's functions share it, and so do the plans that were made from them.
class CallersKernel {
 public:
  explicit CallersKernel(const kp_kernel& kernel) : kernel_(kernel) {}
  ~CallersKernel() {
    if (owns_data_ && kernel_.release != nullptr) kernel_.release(kernel_.data);
  }
  CallersKernel(const CallersKernel&) = delete;
  CallersKernel& operator=(const CallersKernel&) = delete;

  void OwnData() { owns_data_ = true; }

  bool Serves(const CustomProblem& problem) const {
    return kernel_.serves == nullptr || kernel_.serves(kernel_.data, ShownCall(problem).get()) != 0;
  }

  int64_t WorkspaceBytes(const CustomProblem& problem) const {
    if (kernel_.workspace_bytes == nullptr) return 0;
    return kernel_.workspace_bytes(kernel_.data, ShownCall(problem).get());
  }

  absl::Status Run(const CustomCall& call) const {
    std::string& error = ThreadState::Get().error;
    error.clear();
    const kp_status status = kernel_.run(kernel_.data, ShownCall(call.problem, &call).get());
    if (status == KP_OK) return absl::OkStatus();
    const std::string message = error.empty()
                                    ? fmt::format("returned status {}", static_cast<int>(status))
                                    : fmt::format("failed: {}", config::Quote(error));
    return status == KP_OUT_OF_MEMORY ? absl::ResourceExhaustedError(message)
                                      : absl::InternalError(message);
  }

 private:
  kp_kernel kernel_;
  bool owns_data_ = false;
};

// Each handle's number for RemoveCandidate.
Handles<uint64_t>& Candidates() {
  static absl::NoDestructor<Handles<uint64_t>> handles("candidate");
  return *handles;
}

template <typename Enum>
absl::Status ReadChoice(std::string_view field, const char* text,
                        std::span<const std::string_view> names, Enum& choice) {
  if (text == nullptr) return absl::OkStatus();
  const auto found = std::ranges::find(names, text);
  if (found == names.end())
    return Invalid("{} must be one of {}, not {}", field, fmt::join(names, ", "),
                   config::Quote(text));
  choice = static_cast<Enum>(found - names.begin());
  return absl::OkStatus();
}

absl::Status AddKernel(const kp_kernel* kernel, kp_candidate** handle) {
  if (handle != nullptr) *handle = nullptr;
  KP_RETURN_IF_ERROR(NotNull("kernel", kernel));
  if (kernel->size != sizeof(kp_kernel))
    return Invalid("size must be sizeof(kp_kernel), {}, not {}", sizeof(kp_kernel), kernel->size);
  KP_RETURN_IF_ERROR(NotNull("op", kernel->op));
  KP_RETURN_IF_ERROR(FindBinding(kernel->op).status());
  KP_RETURN_IF_ERROR(NotNull("name", kernel->name));
  if (kernel->run == nullptr) return Invalid("run is NULL");

  const auto shared = std::make_shared<CallersKernel>(*kernel);
  CustomCandidate candidate = {
      .op = kernel->op,
      .name = kernel->name,
      .version = kernel->version != nullptr ? kernel->version : "1",
      .traits = {.deterministic = kernel->deterministic != 0},
      .when = std::bind_front(&CallersKernel::Serves, shared),
      .workspace_bytes = std::bind_front(&CallersKernel::WorkspaceBytes, shared),
      .run = std::bind_front(&CallersKernel::Run, shared),
      .in_process = true,
      .on_calling_thread = true};
  algo_cache::Traits& traits = candidate.traits;
  KP_RETURN_IF_ERROR(
      ReadChoice("rounding", kernel->rounding, algo_cache::kRoundingNames, traits.rounding));
  KP_RETURN_IF_ERROR(ReadChoice("accumulation", kernel->accumulation,
                                algo_cache::kAccumulationNames, traits.accumulation));
  KP_ASSIGN_OR_RETURN(const uint64_t number, AddCandidate(std::move(candidate)));
  shared->OwnData();
  if (handle == nullptr) return absl::OkStatus();
  *handle = static_cast<kp_candidate*>(NewHandle());
  Candidates().Add(*handle, std::make_shared<const uint64_t>(number));
  return absl::OkStatus();
}

}  // namespace
}  // namespace kernpick::c

const kp_attribute* kp_call_attribute(const kp_call* call, const char* name) {
  for (size_t i = 0; call != nullptr && name != nullptr && i < call->attribute_count; ++i) {
    if (std::strcmp(call->attributes[i].name, name) == 0) return &call->attributes[i];
  }
  return nullptr;
}

kp_status kp_candidate_add(const kp_kernel* kernel, kp_candidate** candidate) {
  return kernpick::c::Guarded([&] { return kernpick::c::AddKernel(kernel, candidate); });
}

kp_status kp_candidate_remove(kp_candidate* candidate) {
  using namespace kernpick;
  if (candidate == nullptr) return KP_OK;
  return c::Guarded([&] {
    KP_ASSIGN_OR_RETURN(const auto number, c::Candidates().Take(candidate));
    RemoveCandidate(*number);
    return absl::OkStatus();
  });
}

#include "ops/eager/submit.h"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "config/errors.h"
#include "config/registry.h"
#include "ops/backends/cpu/threads.h"
#include "ops/backends/table.h"
#include "ops/core/invalid.h"
#include "ops/custom/registry.h"
#include "ops/dispatch/invoke.h"
#include "ops/eager/caller.h"
#include "ops/streams.h"

namespace kernpick::eager {
namespace {

using Kind = Operation::Kind;

// Up to this many elements in all, handing the work over would take longer than doing it.
constexpr int64_t kMostInlineElements = 16384;
constexpr std::array<std::string_view, 5> kOperandNames = {
    "the first operand", "the second operand", "the third operand", "the fourth operand",
    "the fifth operand"};

class Resolved {
 public:
  explicit Resolved(std::span<const View> views) : count_(views.size()) {
    arrays_.reserve(count_);
    for (size_t i = 0; i < count_; ++i)
      pointers_.at(i) = views[i] ? &arrays_.emplace_back(views[i].Resolve()) : nullptr;
  }

  Arrays get() const { return {pointers_.data(), count_}; }
  std::span<Array> present() { return {arrays_.data(), arrays_.size()}; }

 private:
  size_t count_;
  absl::InlinedVector<Array, 2> arrays_;
  std::array<const Array*, kOperandNames.size()> pointers_;
};

absl::StatusOr<std::unique_ptr<ops::Backend>> OpenFor(const Operation& operation, Arrays inputs) {
  const Device device = operation.outputs[0].device;
  if (ops::HasHostMemory(device) || operation.kind == Kind::kTuned) return ops::Open(device);
  absl::InlinedVector<ops::NamedArray, kOperandNames.size()> named;
  for (size_t i = 0; i < inputs.size(); ++i) named.push_back({kOperandNames.at(i), inputs[i]});
  KP_RETURN_IF_ERROR(ops::CheckWellFormed(named));
  return ops::Open(ops::DeviceFor(named, nullptr), {named});
}

absl::Status Execute(const Operation& operation) try {
  Resolved inputs(operation.inputs);
  KP_ASSIGN_OR_RETURN(const auto backend, OpenFor(operation, inputs.get()));
  Calculator calculator(*backend);
  if (!backend->kind().has_host_memory && operation.kind != Kind::kTuned) {
    for (Array& input : inputs.present()) input = calculator.Here(input);
  }
  for (const View& output : operation.outputs) {
    Storage& storage = *output.storage;
    if (storage.is_allocated) continue;
    KP_ASSIGN_OR_RETURN(storage.memory, backend->NewArray(output.dtype, output.layout));
    storage.is_allocated = true;
  }
  operation.run(calculator, inputs.get(), Resolved(operation.outputs).get());
  return calculator.status();
} catch (const std::bad_alloc&) {
  return absl::ResourceExhaustedError("out of memory");
}

// An output that is written in place is read too.
template <typename Predicate>
const View* FindOperand(const Operation& operation, Predicate predicate) {
  for (const std::span<const View> views :
       {std::span<const View>(operation.inputs), std::span<const View>(operation.outputs)}) {
    for (const View& view : views) {
      if (view && predicate(view)) return &view;
    }
  }
  return nullptr;
}

std::shared_ptr<Failure> InheritedFailure(const Operation& operation) {
  const View* const poisoned =
      FindOperand(operation, [](const View& view) { return view.storage->failure != nullptr; });
  return poisoned != nullptr ? poisoned->storage->failure : nullptr;
}

void Poison(const Operation& operation, const std::shared_ptr<Failure>& failure) {
  for (const View& output : operation.outputs) output.storage->failure = failure;
}

void Defer(const Operation& operation, const absl::Status& error, uint64_t order,
           std::string_view line) {
  std::string operands;
  for (const View& input : operation.inputs) {
    if (!input) continue;
    operands += fmt::format("{}{} {}", operands.empty() ? "" : ", ", DTypeName(input.dtype),
                            ShowShape(input.shape()));
  }
  const bool has_selected = operation.algorithm && operation.outputs[0].storage->is_allocated;
  const std::string algorithm = has_selected ? operation.algorithm(Resolved(operation.inputs).get())
                                : operation.kind == Kind::kTuned ? "none"
                                                                 : "built-in";
  const std::string call =
      fmt::format("{} of {} on {} (algorithm: {}), submitted at {},", operation.name, operands,
                  operation.outputs[0].device.Name(), algorithm, line);
  Poison(operation, Failure::Record(order, call, ops::Named(operation.name, error)));
}

void RaiseTo(std::atomic<queue::Ticket>& latest, queue::Ticket ticket) {
  for (queue::Ticket seen = latest; seen < ticket && !latest.compare_exchange_weak(seen, ticket);) {
  }
}

// Options seldom change between submissions, and comparing them costs less than copying them.
std::shared_ptr<const config::Overlay> OptionsInForce() {
  thread_local std::shared_ptr<const config::Overlay> last;
  const config::Overlay* const scopes = config::ActiveOverlay();
  const auto holds = [&](const config::Setting& setting) {
    return setting.option->WordUnder(scopes) == setting.word;
  };
  const auto is_known = [&](const config::Setting& setting) {
    return last->Find(setting.option) != nullptr;
  };
  if (last == nullptr || !std::ranges::all_of(last->settings(), holds) ||
      (scopes != nullptr && !std::ranges::all_of(scopes->settings(), is_known))) {
    last = std::make_shared<const config::Overlay>(config::TakeSnapshot().values);
  }
  return last;
}

absl::Status Enqueue(Operation& operation, const Where& where) {
  const auto shared = std::make_shared<const Operation>(
      Operation{operation.name, operation.kind, std::move(operation.inputs), operation.outputs,
                std::move(operation.run), std::move(operation.algorithm)});
  // OpenMP's thread count belongs to a thread, as the scopes do.
  auto task = [shared, options = OptionsInForce(), threads = cpu::AllowedThreads(),
               order = Failure::NextOrder(), line = Caller::LineOf(where.location)] {
    if (const auto failure = InheritedFailure(*shared)) return Poison(*shared, failure);
    if (queue::IsAbandoned()) {
      return Poison(*shared, std::make_shared<Failure>(
                                 order, absl::AbortedError("its work was abandoned at exit")));
    }
    const config::OverlayGuard submitted(options.get());
    const cpu::OpenMpThreads limit(threads);
    if (const absl::Status status = Execute(*shared); !status.ok())
      Defer(*shared, status, order, line);
  };
  KP_ASSIGN_OR_RETURN(const queue::Ticket ticket, queue::Push(std::move(task)));
  FindOperand(*shared, [&](const View& view) {
    RaiseTo(view.storage->used, ticket);
    return false;
  });
  for (const View& output : shared->outputs) RaiseTo(output.storage->written, ticket);
  return absl::OkStatus();
}

// What must have run before the operation may.
queue::Ticket Prerequisite(const Operation& operation) {
  queue::Ticket ticket = 0;
  for (const View& input : operation.inputs) {
    if (input) ticket = std::max<queue::Ticket>(ticket, input.storage->written);
  }
  for (const View& output : operation.outputs)
    ticket = std::max<queue::Ticket>(ticket, output.storage->used);
  return ticket;
}

bool IsSmall(const Operation& operation) {
  int64_t elements = 0;
  return FindOperand(operation, [&](const View& view) {
           return (elements += view.layout.elements()) > kMostInlineElements;
         }) == nullptr;
}

// Another library's memory or stream may be gone when the call returns, and a misplaced operand is
// an error, or a warning, of the call. A user's candidate may itself be running in the queue.
bool MustFinishInCall(const Operation& operation) {
  const Device device = operation.outputs[0].device;
  return (ops::HasStreams(device) && StreamScope::Current() != nullptr) || queue::IsClosed() ||
         custom::IsInsideCandidate() || FindOperand(operation, [&](const View& view) {
                                          return view.is_foreign() || view.device != device;
                                        }) != nullptr;
}

}  // namespace

Device DeviceOf(const Views& inputs) {
  const auto* const found = std::ranges::find_if(
      inputs, [](const View& view) { return !ops::HasHostMemory(view.device); });
  return found != inputs.end() ? found->device : Device();
}

absl::Status Submit(Operation& operation, const Where& where) {
  const int64_t level = config::kAsyncLevel.Get();
  const Device device = operation.outputs[0].device;
  const bool reports_all = level == 0 || MustFinishInCall(operation);
  const bool reports_indices = level == 1 && operation.kind == Kind::kIndexed;
  const bool is_small = IsSmall(operation);
  // A GPU's indices are checked on the host, which takes a wait.
  const bool is_quick = is_small && !(ops::HasStreams(device) && operation.kind == Kind::kIndexed);
  if (!reports_all && !reports_indices && !(is_quick && queue::HasRun(Prerequisite(operation)))) {
    absl::Status status;
    if (ops::HasStreams(device))
      Caller::RunUnlocked([&] { status = RefuseIfMissingFromGraph(device); });
    return status.ok() ? Enqueue(operation, where) : ops::Named(operation.name, status);
  }

  KP_RETURN_IF_ERROR(queue::Wait(Prerequisite(operation)));
  if (const std::shared_ptr<Failure> failure = InheritedFailure(operation)) {
    if (reports_all) return failure->Report();
    Poison(operation, failure);
    return absl::OkStatus();
  }
  absl::Status status;
  if (is_small && !ops::HasStreams(device) && operation.kind != Kind::kTuned) {
    status = Execute(operation);
  } else {
    Caller::RunUnlocked([&] { status = Execute(operation); });
  }
  if (status.ok()) status = FinishAtLevelZero(device);
  if (status.ok() || reports_all || absl::IsCancelled(status) ||
      (reports_indices && absl::IsOutOfRange(status))) {
    return ops::Named(operation.name, std::move(status));
  }
  const std::string line = Caller::LineOf(where.location);
  Caller::RunUnlocked([&] { Defer(operation, status, Failure::NextOrder(), line); });
  return absl::OkStatus();
}

absl::StatusOr<View> Submit(Operation operation, DType dtype, Layout layout, const Where& where) {
  operation.outputs.push_back(View::Fresh(dtype, std::move(layout), DeviceOf(operation.inputs)));
  KP_RETURN_IF_ERROR(Submit(operation, where));
  return std::move(operation.outputs[0]);
}

absl::Status FinishAtLevelZero(Device device) {
  absl::Status status;
  if (!ops::HasStreams(device) || config::kAsyncLevel.Get() != 0) return status;
  Caller::RunUnlocked([&] {
    const absl::StatusOr<Fence> fence = Fence::Record(device);
    status = fence.ok() ? fence->Wait() : fence.status();
  });
  return status;
}

absl::StatusOr<View> Forward(std::string_view name, View view, const Where& where) {
  if (!view.is_foreign() && !config::kDisableMemoryForwarding.Get()) return view;
  const DType dtype = view.dtype;
  Layout layout = Layout::DenseLike(view.layout);
  return Copied(name, std::move(view), dtype, std::move(layout), where);
}

absl::StatusOr<View> Copied(std::string_view name, View view, DType dtype, Layout layout,
                            const Where& where) {
  Operation copy = {.name = name,
                    .run = [](Calculator& c, Arrays in, Arrays out) { c.Copy(*in[0], *out[0]); }};
  copy.inputs.push_back(std::move(view));
  return Submit(std::move(copy), dtype, std::move(layout), where);
}

}  // namespace kernpick::eager

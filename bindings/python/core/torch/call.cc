#include "bindings/python/core/torch/call.h"

#include <functional>
#include <map>
#include <memory>

#include "absl/cleanup/cleanup.h"
#include "algo_cache/errors.h"
#include "bindings/python/core/export.h"
#include "bindings/python/core/scopes.h"
#include "bindings/python/core/torch/caller_scopes.h"
#include "bindings/python/core/torch/flags.h"
#include "bindings/python/core/torch/frozen.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/scope.h"
#include "fmt/format.h"
#include "ops/dispatch/choice_log.h"
#include "ops/dispatch/invoke.h"
#include "ops/record/replay.h"
#include "ops/runtime/stream.h"

namespace kernpick::python::torch {
namespace {

// PyTorch's caching allocator, for one call on its current stream. It takes the GIL.
class Allocator final : public DeviceAllocator {
 public:
  explicit Allocator(const Bridge& bridge) : bridge_(bridge) {}

  void* Allocate(Device device, int64_t bytes, void* /*stream*/) override {
    const config::ForksAllowed unlocked;
    const nb::gil_scoped_acquire gil;
    const nb::error_scope pending;
    try {
      nb::object block = bridge_.Empty(DType::kFloat32, {{CeilDiv(bytes, 4)}, {1}}, device);
      void* const data = bridge_.Read(block).value_or(Array()).data;
      if (data != nullptr) blocks_[data] = std::move(block);
      return data;
    } catch (const nb::python_error&) {
      return nullptr;
    }
  }

  void Free(Device /*device*/, void* data, int64_t /*bytes*/, void* /*stream*/) override {
    const config::ForksAllowed unlocked;
    const nb::gil_scoped_acquire gil;
    const nb::error_scope pending;
    blocks_.erase(data);
  }

 private:
  const Bridge& bridge_;
  std::map<void*, nb::object> blocks_;
};

double Seconds(std::chrono::steady_clock::duration duration) {
  return config::Duration(duration).count();
}

nb::object Lend(const Array* array) {
  if (array == nullptr) return nb::none();
  return ToCapsule(OwnedArray::Borrow(*array), nb::none(), /*is_copy=*/false);
}

}  // namespace

nb::object TorchCall::Refuse(std::string_view reason) {
  if (!is_refused()) refusal_ = reason;
  return {};
}

Array TorchCall::Operand(nb::handle tensor, std::optional<DType> also) {
  nb::object frozen;
  return Take(tensor, &frozen, also);
}

Array TorchCall::Take(nb::handle tensor, nb::object* frozen, std::optional<DType> also) {
  const nb::object storage = is_refused() ? nb::object() : bridge().StorageOf(tensor);
  std::optional<Array> array;
  if (storage) {
    if (frozen != nullptr) *frozen = Frozen::Of(storage);
    array = frozen != nullptr && *frozen ? bridge().Peek(tensor) : bridge().Read(tensor);
  }
  if (!array || (array->dtype == DType::kBool && also != DType::kBool)) {
    Refuse("an operand is not a plain tensor of float32, float16, bfloat16 or float64");
    return {};
  }
  if (!std::exchange(has_operand_, true)) {
    dtype_ = array->dtype;
    device_ = array->device;
  }
  if ((array->dtype != dtype_ && array->dtype != also) || array->device != device_)
    Refuse("dtypes or devices are mixed");
  if (std::ranges::count(array->shape(), 0) != 0) Refuse("an operand is empty");
  if (!is_refused() && !bridge().IsInStorage(tensor, storage, *array))
    Refuse("an operand's storage is freed or too small");
  return *std::move(array);
}

const Array& TorchCall::Weights(nb::handle tensor) {
  nb::object found;
  weights_ = Take(tensor, &found);
  Frozen* const frozen = found ? nb::inst_ptr<Frozen>(found) : nullptr;
  if (is_refused() || frozen == nullptr || !frozen->Has(weights_)) return weights_;
  Frozen::WatchThoseDue(frozen);
  packed_ = frozen->FormsOf(tensor, weights_);
  frozen_ = std::move(found);
  return weights_;
}

const Flags& TorchCall::flags() {
  if (std::exchange(has_flags_, true)) return flags_;
  const auto reader = op_.readers.find(ops::KindOf(device_).name);
  if (reader == op_.readers.end())
    Raise(PyExc_ValueError, "PyTorch has no such kernel on this device");
  flags_ = reader->second(bridge(), dtype_);
  if (!flags_.refusal.empty()) Refuse(flags_.refusal);
  return flags_;
}

void TorchCall::DescribeOwnKernel() {
  kernels = flags_.kernels;
  version_ = bridge().version() + flags_.switches;
  version = version_;
  traits = OwnTraits(flags_, dtype_);
  is_first_guess = flags_.is_first_guess || prefers_own_kernel;
  threads = flags_.threads;
  if (!ops::HasHostMemory(device_)) allocator = std::make_shared<Allocator>(bridge());
}

algo_cache::Explanation TorchCall::Explain(const ops::Description& description, Device device,
                                           int recorded_threads) {
  dtype_ = description.dtype;
  device_ = device;
  const StreamScope stream(bridge().CurrentStream(device));
  const CallerScopes scopes;
  const ScopeIfAny denying(Deny(flags(), is_depthwise));
  DescribeOwnKernel();
  // PyTorch's kernel would run on another number of threads than it is measured for.
  if (recorded_threads != 0 && std::exchange(threads, recorded_threads) != recorded_threads)
    traits.reset();
  return Unwrap([&] {
    const absl::Cleanup lock = [&] { unlocked_.reset(); };
    WillSelect();
    return ExplainDescription(description, device, threads, this);
  }());
}

nb::object TorchCall::Run(Compute run, nb::handle out) {
  std::optional<Array> target;
  if (out) {
    target = Take(out, /*frozen=*/nullptr);
    results_ = {nb::borrow(out)};
  }
  if (is_refused() || !flags().refusal.empty()) return {};
  const StreamScope stream(bridge().CurrentStream(device_));
  const BackwardScopes scopes(bridge());
  const ScopeIfAny following(Follow(flags_, *op_.operators.front()->precision));
  const ScopeIfAny denying(Deny(flags_, is_depthwise));
  DescribeOwnKernel();
  why = nullptr;
  serving_ = {};
  CallOptions options = options_;
  options.out = target ? &*target : nullptr;
  const absl::Status status = RunWithWeights(options, run);
  const auto results = std::exchange(results_, {});
  if (no_result_) std::rethrow_exception(no_result_);
  if (!status.ok() && MayFallBack(status)) {
    Check(absl::OkStatus());
    if (algo_cache::IsLockError(status)) return Refuse("the lock file does not know the operator");
    return Refuse(status.message());
  }
  Check(status);
  if (why == nullptr) return Refuse("the result is empty");
  const Clock::time_point now = Clock::now();
  serving_.why = why;
  serving_.seconds = Seconds(now - std::exchange(lap_, now));
  serving_.is_pytorchs = is_chosen();
  served_.push_back(std::move(serving_));
  if (is_chosen() || only_selects) return {};
  is_finished_ = true;
  if (results.size() == 1) return results[0];
  nb::list all;
  for (const nb::object& result : results) all.append(result);
  return nb::tuple(all);
}

Array TorchCall::ReadCompiled(nb::handle tensor) const {
  const nb::object storage = bridge().StorageOf(tensor);
  std::optional<Array> array = storage ? bridge().Read(tensor) : std::nullopt;
  if (!array || !bridge().IsInStorage(tensor, storage, *array))
    Raise(PyExc_TypeError, "the compiled graph was given something else than a plain tensor");
  return *std::move(array);
}

void TorchCall::SetFinishing(nb::handle scale, nb::handle shift, nb::handle residual,
                             Activation activation) {
  finishing_arrays_.reserve(3);
  const auto read = [&](nb::handle tensor) {
    return tensor.is_none() ? nullptr : &finishing_arrays_.emplace_back(ReadCompiled(tensor));
  };
  options_.scale = read(scale);
  options_.shift = read(shift);
  options_.residual = read(residual);
  options_.activation = activation;
}

void TorchCall::Finish(nb::handle result, int64_t channel_axis) {
  if (is_finished_ || (finishing_arrays_.empty() && !options_.activation)) return;
  const Array array = ReadCompiled(result);
  const StreamScope stream(bridge().CurrentStream(array.device));
  const CallerScopes scopes;
  if (!ops::HasHostMemory(array.device)) allocator = std::make_shared<Allocator>(bridge());
  Check([&] {
    const GilReleased unlocked;
    return ops::FinishInPlace(array, (channel_axis + array.rank()) % array.rank(), options_);
  }());
}

void TorchCall::KeepKernels(absl::FunctionRef<bool(std::string_view)> accepts) {
  flags();
  auto& names = flags_.kernels;
  names.erase(std::ranges::remove_if(names, std::not_fn(accepts)).begin(), names.end());
}

bool TorchCall::IsSelectionWanted() const {
  const CallerScopes scopes;
  return config::kBenchmarkKernel.Get() || config::kLockFile.Get() != config::kOff ||
         !config::kDenyAlgorithms.Get().empty() ||
         (ops::call_observer != nullptr && ops::call_observer->is_active());
}

// The time since the last selection is PyTorch's kernels', if any were chosen.
void TorchCall::Count() {
  if (served_.empty()) return;
  const double rest = Seconds(Clock::now() - lap_);
  const auto shares = std::ranges::count_if(served_, &ServedCall::is_pytorchs);
  if (shares == 0) served_.back().seconds += rest;
  for (ServedCall& call : served_) {
    if (call.is_pytorchs) call.seconds += rest / static_cast<double>(shares);
    if (ops::HasStreams(device_)) call.seconds = 0;
    adapter_.counts.Count(call);
  }
}

void TorchCall::WillSelect() {
  serving_.was_cached = false;
  if (!unlocked_) unlocked_.emplace();
}

void TorchCall::WillRun() {
  if (!unlocked_ && !adapter_.gil.Keeps(adapter_.counts.KernelSeconds(why.get())))
    unlocked_.emplace();
  // On a stream, a launch may have to wait for any amount of earlier work.
  if (!ops::HasStreams(device_)) kernel_start_ = Clock::now();
}

absl::Status TorchCall::RunOnce(const CallOptions& options, Compute run) {
  const absl::Cleanup lock = [&] { unlocked_.reset(); };
  absl::Status status = run(options).status();
  const std::optional<Clock::time_point> start = std::exchange(kernel_start_, {});
  if (!start) return status;
  const Clock::time_point end = Clock::now();
  serving_.kernel_seconds = Seconds(end - *start);
  if (!unlocked_) return status;
  unlocked_.reset();
  adapter_.gil.NoteWait(Seconds(Clock::now() - end));
  return status;
}

// Constant weights make another problem, with its own algorithm. Where the bits must repeat, it
// must not matter whether a frozen weight can be watched just now: if not, it is packed for this
// call.
absl::Status TorchCall::RunWithWeights(const CallOptions& options, Compute run) {
  const auto run_as = [&](bool is_constant) {
    if (is_constant && packed_ == nullptr) packed_ = std::make_shared<PackedForms>();
    weights_.packed_forms = is_constant ? packed_.get() : nullptr;
    return RunOnce(options, run);
  };
  if (!frozen_) return run_as(false);
  if (config::kLockFile.Get() == config::kOff) {
    return run_as(packed_ != nullptr || config::kDeterministicKernel.Get() ||
                  ops::ChoiceLog::IsAnyOpen());
  }
  bool& is_live = nb::inst_ptr<Frozen>(frozen_)->is_locked_as_live;
  const bool was_live = is_live;
  absl::Status first = run_as(!was_live);
  if (!algo_cache::IsLockError(first)) return first;
  absl::Status second = run_as(was_live);
  if (algo_cache::IsLockError(second)) return first;
  is_live = !was_live;
  return second;
}

// PyTorch has its own words for a wrong call, and its own ways with a device that kernpick cannot
// use. But what the options forbid stays forbidden.
bool TorchCall::MayFallBack(const absl::Status& failure) const {
  if (op_.is_optional_in_locks && algo_cache::IsUnlistedOperatorError(failure)) return true;
  if (absl::IsCancelled(failure) || algo_cache::IsLockError(failure) ||
      algo_cache::IsNoAlgorithmError(failure)) {
    return false;
  }
  if (absl::IsResourceExhausted(failure)) return !config::internal::MustRepeat();
  return why == nullptr;
}

std::string TorchCall::DescribeFlags() const {
  const auto& precisions = config::kFloat32ConvPrecision.domain().choices;
  return fmt::format("deterministic={} float16_sums={} library={} precision={}",
                     traits && traits->deterministic, flags_.float16_sums, flags_.uses_library,
                     precisions.at(static_cast<size_t>(flags_.precision)));
}

absl::Status TorchCall::Race(std::string_view kernel, const CustomCall& call, const Array* bias,
                             bool is_first) {
  return WithGil([&] {
    if (!is_first) {
      Call(race_again_.find(kernel)->second, nb::tuple());
      return absl::OkStatus();
    }
    nb::list arguments;
    arguments.append(argument(-1));
    arguments.append(ToPython(kernel));
    arguments.append(CustomProblem(call.problem));
    for (const Array& input : call.inputs) arguments.append(Lend(&input));
    arguments.append(Lend(bias));
    for (const Array& output : call.outputs) arguments.append(Lend(&output));
    race_again_[std::string(kernel)] = Call(bridge().Helper("race"), nb::tuple(arguments));
    return absl::OkStatus();
  });
}

absl::StatusOr<Array> TorchCall::NewResult(DType dtype, const Layout& layout) {
  return MakeResult(bridge(), dtype, layout, device_, results_.emplace_back(), no_result_);
}

absl::StatusOr<Array> MakeResult(const Bridge& bridge, DType dtype, const Layout& layout,
                                 Device device, nb::object& tensor, std::exception_ptr& error) {
  std::optional<Array> made;
  const absl::Status status = WithGil([&] {
    try {
      tensor = bridge.Empty(dtype, layout, device);
      made = bridge.Read(tensor);
    } catch (const nb::python_error&) {
      error = std::current_exception();
    }
    return absl::OkStatus();
  });
  if (made) return *std::move(made);
  return absl::IsCancelled(status) ? status : absl::ResourceExhaustedError(status.message());
}

}  // namespace kernpick::python::torch

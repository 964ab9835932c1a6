// One call of PyTorch's that has come to kernpick.
#pragma once

#include <chrono>
#include <exception>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bindings/python/core/scopes.h"
#include "bindings/python/core/torch/call_counts.h"
#include "bindings/python/core/torch/gil_policy.h"
#include "bindings/python/core/torch/operators.h"
#include "ops/call.h"
#include "ops/core/framework_call.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::python::torch {

struct Adapter {
  Bridge bridge;
  CallCounts counts;
  GilPolicy gil;
  bool is_enabled = false;
};

// Takes the GIL. If PyTorch has no room for the tensor, `error` gets its own exception.
absl::StatusOr<Array> MakeResult(const Bridge& bridge, DType dtype, const Layout& layout,
                                 Device device, nb::object& tensor, std::exception_ptr& error);

class TorchCall final : private ops::FrameworkCall {
 public:
  // `arguments` start with the dispatch keys.
  TorchCall(Adapter& adapter, const TorchOperator& op, nb::handle own_kernel, nb::handle arguments,
            nb::handle keywords)
      : adapter_(adapter),
        op_(op),
        own_kernel_(own_kernel),
        arguments_(arguments),
        keywords_(keywords) {}

  Bridge& bridge() const { return adapter_.bridge; }
  // As the operator's schema counts them.
  nb::handle argument(int index) const { return NB_TUPLE_GET_ITEM(arguments_.ptr(), index + 1); }
  // PyTorch leaves out the last ones if they have their defaults. They are then None.
  nb::handle optional_argument(int index) const {
    return index + 1 < NB_TUPLE_GET_SIZE(arguments_.ptr()) ? argument(index) : Py_None;
  }
  nb::tuple arguments() const { return nb::borrow<nb::tuple>(arguments_); }
  nb::handle keyword(const char* keyword_name) const {
    return keywords_ ? PyDict_GetItemString(keywords_.ptr(), keyword_name) : nullptr;
  }

  // Leaves the whole call to PyTorch. Only the first reason is kept.
  nb::object Refuse(std::string_view reason);
  const std::string& refusal() const { return refusal_; }
  bool is_refused() const { return !refusal_.empty(); }

  // Refuses the call unless all its operands are readable, not empty, and of one dtype and device.
  // A later one may have the dtype `also` instead.
  Array Operand(nb::handle tensor, std::optional<DType> also = std::nullopt);
  // As an operand, but packed only once if it is frozen. A run decides that, and changes the array.
  const Array& Weights(nb::handle tensor);

  // These two are for the operands taken so far, of which there must be one.
  DType dtype() const { return dtype_; }
  // They may refuse the call.
  const Flags& flags();

  // Leaves out those of PyTorch's kernels that cannot take this call.
  void KeepKernels(absl::FunctionRef<bool(std::string_view name)> accepts);
  // Whether the options ask for anything but the heuristic's first guess.
  bool IsSelectionWanted() const;

  // Gives the result, a tuple of several, or null if PyTorch is to compute it. `run` must not use
  // Python.
  using Compute = absl::FunctionRef<absl::StatusOr<OwnedArray>(const CallOptions&)>;
  nb::object Run(Compute run, nb::handle out = {});
  // For a compiled graph's call: the scale, the shift, the residual and the activation, which Run's
  // result then has. Any of the tensors may be None.
  void SetFinishing(nb::handle scale, nb::handle shift, nb::handle residual, Activation activation);
  // Gives them to PyTorch's result, unless it is Run's. A negative axis counts from the end.
  void Finish(nb::handle result, int64_t channel_axis);
  using FrameworkCall::channels_last;
  using FrameworkCall::only_selects;
  // After a run that was not refused.
  std::string_view algorithm() const { return why->algorithm; }
  bool is_depthwise = false;
  bool prefers_own_kernel = false;  // As the first guess, whatever the device.

  // Puts what has run in the report, once all of the call is over.
  void Count();

  // Selects for a recorded call, under the options in force. `arguments` are the keys alone.
  algo_cache::Explanation Explain(const ops::Description& description, Device device,
                                  int recorded_threads);

  // With the call's own arguments, or with others.
  nb::object RunOwnKernel(nb::handle other = {}) const {
    return Call(own_kernel_, other ? other : arguments_, keywords_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  // `frozen` gets the storage's Frozen, if it has one. Without it, the tensor is to be written.
  Array Take(nb::handle tensor, nb::object* frozen, std::optional<DType> also = std::nullopt);
  Array ReadCompiled(nb::handle tensor) const;
  absl::Status RunWithWeights(const CallOptions& options, Compute run);
  absl::Status RunOnce(const CallOptions& options, Compute run);
  // Describes PyTorch's kernel, as the flags have it.
  void DescribeOwnKernel();
  bool MayFallBack(const absl::Status& failure) const;

  std::string DescribeFlags() const override;
  absl::Status Race(std::string_view kernel, const CustomCall& call, const Array* bias,
                    bool is_first) override;
  absl::StatusOr<Array> NewResult(DType dtype, const Layout& layout) override;
  void WillSelect() override;
  void WillRun() override;

  Adapter& adapter_;
  const TorchOperator& op_;
  nb::handle own_kernel_;
  nb::handle arguments_;
  nb::handle keywords_;
  Clock::time_point lap_ = Clock::now();  // Up to which the time is in `served_`.
  std::optional<Clock::time_point> kernel_start_;
  ServedCall serving_;
  absl::InlinedVector<ServedCall, 2> served_;
  std::optional<GilReleased> unlocked_;
  std::string refusal_;
  // Of the first operand.
  bool has_operand_ = false;
  DType dtype_ = DType::kFloat32;
  Device device_;
  bool has_flags_ = false;
  Flags flags_;
  std::string version_;
  std::vector<Array> finishing_arrays_;
  CallOptions options_ = {.framework = this};
  bool is_finished_ = false;
  Array weights_;
  nb::object frozen_;                    // Null unless the weights are.
  std::shared_ptr<PackedForms> packed_;  // Null unless they are to be taken as constant.
  absl::InlinedVector<nb::object, 3> results_;
  std::exception_ptr no_result_;  // PyTorch's own error, if it had no room for one.
  std::map<std::string, nb::object, std::less<>> race_again_;  // By kernel.
};

}  // namespace kernpick::python::torch

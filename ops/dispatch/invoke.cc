#include "ops/dispatch/invoke.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "ops/backends/table.h"
#include "ops/backends/transfer.h"
#include "ops/core/framework_call.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"
#include "ops/dispatch/conform.h"
#include "ops/dispatch/run.h"

namespace kernpick::ops {
namespace {

absl::Status CheckOut(const Array& out, DType dtype, const Dims& shape,
                      absl::Span<const NamedArray> others) {
  KP_RETURN_IF_ERROR(CheckWellFormed({{"out", &out}}));
  if (out.dtype != dtype) {
    return config::TypeError(
        fmt::format("out must be {}, not {}", DTypeName(dtype), DTypeName(out.dtype)));
  }
  if (out.shape() != shape) {
    return Invalid("out must have shape {}, not {}", ShowShape(shape), ShowShape(out.shape()));
  }
  if (out.packed_forms != nullptr) return Invalid("out must be writable, but it is a constant");
  if (!HasDistinctElements(out.layout)) {
    return Invalid("out's elements must not overlap each other, but its strides are {}",
                   ShowShape(out.layout.strides));
  }
  for (const NamedArray& other : others) {
    if (other.array == nullptr || !Overlap(out, *other.array)) continue;
    if (other.name == "out") return Invalid("out's arrays must not overlap each other");
    return Invalid("out must not overlap an input, but it overlaps {}", other.name);
  }
  return absl::OkStatus();
}

bool HasFinishing(const CallOptions& call) {
  return call.residual != nullptr || call.activation || call.scale != nullptr ||
         call.shift != nullptr;
}

absl::Status CheckFinishing(const CallOptions& call, NamedArray first, const Dims& shape,
                            int64_t channels) {
  const NamedArray residual = {"residual", call.residual};
  const NamedArray scale = {"scale", call.scale};
  const NamedArray shift = {"shift", call.shift};
  KP_RETURN_IF_ERROR(CheckInputs({first, residual}));
  if ((call.scale == nullptr) != (call.shift == nullptr))
    return Invalid("a scale and a shift must be given together");
  if (call.scale != nullptr) {
    KP_RETURN_IF_ERROR(CheckInputs({scale, shift}));
    if (const DType wanted = Finishing::ScaleType(first.array->dtype); call.scale->dtype != wanted)
      return config::TypeError(fmt::format("scale must be {}", DTypeName(wanted)));
  }
  for (const NamedArray& part : {residual, scale, shift}) {
    const Dims wanted = part.name == residual.name ? shape : Dims{channels};
    if (part.array == nullptr || part.array->shape() == wanted) continue;
    return Invalid("{} must have shape {}, not {}", part.name, ShowShape(wanted),
                   ShowShape(part.array->shape()));
  }
  const Activation& activation = call.activation;
  if (activation.kind == Activation::Kind::kLeakyRelu && !std::isfinite(activation.slope))
    return Invalid("leaky_relu needs a finite slope");
  return absl::OkStatus();
}

class Call {
 public:
  Call(Description& description, const Invocation& invocation, const CallOptions& options,
       absl::Span<OwnedArray> results)
      : description_(description), given_(invocation), options_(options), results_(results) {}

  absl::Status Run() {
    if (has_finishing()) KP_RETURN_IF_ERROR(DescribeFinishing());
    if (options_.result_layout != nullptr) {
      for (size_t i = 0; i < results_.size(); ++i) options_.result_layout[i] = OutputLayout(i);
      return absl::OkStatus();
    }
    KP_RETURN_IF_ERROR(OpenDevice());
    if (options_.explain == nullptr && options_.framework == nullptr)
      KP_RETURN_IF_ERROR(MakeResults());
    if (IsEmpty()) return RunEmpty();
    description_.constant_weights = IsPackable();
    KP_ASSIGN_OR_RETURN(const SharedKernel kernel, Prepare(*backend_, description_, options_));
    if (kernel == nullptr) return absl::OkStatus();

    KP_RETURN_IF_ERROR(TakeOverFromFramework());
    Operands operands;
    for (size_t i = 0; i < description_.inputs.size(); ++i) {
      const void*& data = operands.inputs.emplace_back(Input(i).data);
      if (i == 1 && description_.unaligned_weights) continue;
      KP_RETURN_IF_ERROR(
          Input(i).dtype == DType::kBool
              ? arrays_.ConformMask(Input(i), description_.dtype, InputLayout(i), data)
              : arrays_.Conform(Input(i), InputLayout(i), data));
    }
    for (const OwnedArray& result : results_) operands.outputs.push_back(result.array().data);
    if (description_.epilogue.bias) KP_RETURN_IF_ERROR(ConformBias(operands.bias));
    if (description_.epilogue.finishes())
      KP_RETURN_IF_ERROR(arrays_.ConformFinishing(options_, OutputLayout(0), operands.finishing));
    PackedForms* const constant = description_.constant_weights ? Input(1).packed_forms : nullptr;
    KP_RETURN_IF_ERROR(ops::Run(*backend_, description_, kernel, operands, constant, options_));
    if (adds_bias_afterwards()) {
      KP_RETURN_IF_ERROR(AddFrom(*backend_, *given_.bias, results_[0]));
      KP_RETURN_IF_ERROR(FinishAfterwards());
    }
    return Deliver();
  }

 private:
  const Array& Input(size_t i) const {
    return given_.inputs.empty() ? *given_.arguments[i].array : *given_.inputs[i];
  }
  const Layout& InputLayout(size_t i) const {
    return given_.layouts.empty() ? description_.inputs[i] : *given_.layouts[i];
  }
  const Layout& OutputLayout(size_t i) const {
    return given_.layouts.empty() ? description_.outputs[i]
                                  : *given_.layouts[description_.inputs.size() + i];
  }
  DType OutputType(size_t i) const { return description_.TypeOf(description_.outputs[i]); }

  bool adds_bias_afterwards() const {
    return given_.bias != nullptr && !description_.epilogue.bias;
  }
  bool has_finishing() const { return HasFinishing(options_); }

  absl::Status DescribeFinishing() {
    if (!description_.op->bias_axis) return Invalid("it takes no scale, residual or activation");
    KP_RETURN_IF_ERROR(CheckFinishing(options_, given_.arguments[0], OutputLayout(0).shape,
                                      description_.output().shape[description_.channel_axis()]));
    if (options_.scale != nullptr && given_.bias != nullptr)
      return Invalid("with a scale there is no bias; make it part of the shift");
    if (adds_bias_afterwards()) return absl::OkStatus();
    Activation activation = options_.activation;
    if (activation.kind != Activation::Kind::kLeakyRelu) activation.slope = 0;
    description_.epilogue = {description_.epilogue.bias, options_.scale != nullptr,
                             options_.residual != nullptr, activation};
    return absl::OkStatus();
  }

  // Where no kernel has added the bias, which the residual and the activation must follow.
  absl::Status FinishAfterwards() {
    const Array& result = results_[0];
    if (!has_finishing() || result.layout.elements() == 0) return absl::OkStatus();
    Finish finish = {Extents::Around(description_.output(), description_.channel_axis()),
                     result.dtype, result.data, result.data};
    KP_RETURN_IF_ERROR(arrays_.ConformFinishing(options_, OutputLayout(0), finish.steps));
    return backend_->Run(finish);
  }

  bool IsEmpty() const {
    const auto is_empty = [](const Layout& layout) { return layout.elements() == 0; };
    return std::ranges::any_of(description_.inputs, is_empty) ||
           std::ranges::any_of(description_.outputs, is_empty);
  }

  bool IsPackable() const {
    return description_.op->describe_weights != nullptr && Input(1).packed_forms != nullptr &&
           backend_->kind().has_host_memory && arrays_.Fits(Input(1), InputLayout(1));
  }

  absl::Status OpenDevice() {
    absl::InlinedVector<NamedArray, 8> operands(given_.arguments.begin(), given_.arguments.end());
    // The operator has laid its operands out for this one.
    const Device device = DeviceFor(operands, options_.out);
    if (has_finishing())
      operands.insert(
          operands.end(),
          {{"residual", options_.residual}, {"scale", options_.scale}, {"shift", options_.shift}});
    for (size_t i = 0; i < results_.size() && options_.out != nullptr; ++i) {
      KP_RETURN_IF_ERROR(CheckOut(options_.out[i], OutputType(i), OutputLayout(i).shape, operands));
      operands.push_back({"out", &options_.out[i]});
    }
    const FrameworkCall* const framework = options_.framework;
    KP_ASSIGN_OR_RETURN(
        backend_,
        Open(device, {operands, framework != nullptr ? framework->threads : 0, framework}));
    arrays_ = Conformer(*backend_);
    return absl::OkStatus();
  }

  // Where the kernel writes: the caller's `out` if it fits, else a new array.
  absl::Status MakeResults() {
    for (size_t i = 0; i < results_.size(); ++i) {
      const Layout& layout = OutputLayout(i);
      if (options_.out == nullptr) {
        KP_ASSIGN_OR_RETURN(results_[i], backend_->NewArray(OutputType(i), layout));
      } else if (arrays_.Fits(options_.out[i], layout)) {
        KP_RETURN_IF_ERROR(backend_->WillWrite(options_.out[i]));
        results_[i] = OwnedArray::Borrow(options_.out[i]);
      } else {
        KP_ASSIGN_OR_RETURN(results_[i], backend_->NewTemporary(OutputType(i), layout));
      }
    }
    return absl::OkStatus();
  }

  // None of this is needed if the framework's own kernel is chosen.
  absl::Status TakeOverFromFramework() {
    FrameworkCall* const framework = options_.framework;
    if (framework == nullptr) return absl::OkStatus();
    for (size_t i = 0; i < results_.size() && options_.out == nullptr; ++i) {
      KP_ASSIGN_OR_RETURN(const Array made, framework->NewResult(OutputType(i), OutputLayout(i)));
      results_[i] = OwnedArray::Borrow(made);
    }
    framework->WillRun();
    KP_RETURN_IF_ERROR(backend_->Activate());
    return options_.out != nullptr ? MakeResults() : absl::OkStatus();
  }

  absl::Status ConformBias(const void*& data) {
    // It varies along one axis at most.
    const Dims& strides = given_.bias->layout.strides;
    const int64_t stride = std::reduce(strides.begin(), strides.end());
    const int64_t size = description_.bias_size();
    return arrays_.Conform(given_.bias->Viewed({{size}, {stride}}), {{size}, {1}}, data);
  }

  absl::Status RunEmpty() {
    if (options_.explain != nullptr) {
      *options_.explain = {.problem = "an operand is empty", .algorithm = "none"};
      return absl::OkStatus();
    }
    KP_RETURN_IF_ERROR(TakeOverFromFramework());
    for (const Array& result : results_)
      KP_RETURN_IF_ERROR(backend_->FillBytes(result.data, 0, result.bytes()));
    if (given_.bias != nullptr) KP_RETURN_IF_ERROR(Transfer(*backend_, *given_.bias, results_[0]));
    KP_RETURN_IF_ERROR(FinishAfterwards());
    return Deliver();
  }

  absl::Status Deliver() {
    for (size_t i = 0; i < results_.size() && options_.out != nullptr; ++i) {
      if (options_.out[i].data == results_[i].array().data) continue;
      KP_RETURN_IF_ERROR(Transfer(*backend_, results_[i], options_.out[i]));
      results_[i] = OwnedArray::Borrow(options_.out[i]);
    }
    return absl::OkStatus();
  }

  Description& description_;
  const Invocation& given_;
  const CallOptions& options_;
  absl::Span<OwnedArray> results_;
  std::unique_ptr<Backend> backend_;
  Conformer arrays_;  // Once the device is open.
};

}  // namespace

absl::Status CheckWellFormed(absl::Span<const NamedArray> arrays) {
  for (const auto [name, array] : arrays) {
    if (array == nullptr) continue;
    if (array->layout.strides.size() != array->shape().size()) {
      return Invalid("{} has {} dimensions but {} strides", name, array->rank(),
                     array->layout.strides.size());
    }
    KP_RETURN_IF_ERROR(CheckShape(name, array->shape()));
    if (array->data == nullptr && array->layout.elements() != 0)
      return Invalid("{} has no data", name);
    if (!array->aligned() && !HasHostMemory(array->device))
      return Invalid("{} is on a GPU, so its address must be a multiple of its element size", name);
  }
  return absl::OkStatus();
}

absl::Status CheckInputs(absl::Span<const NamedArray> inputs) {
  KP_RETURN_IF_ERROR(CheckWellFormed(inputs));
  const NamedArray& first = inputs.front();
  for (const auto [name, array] : inputs) {
    if (array == nullptr) continue;
    if (IsInteger(array->dtype)) {
      return config::TypeError(
          fmt::format("{} must be float32, float16, bfloat16 or float64, not {}", name,
                      DTypeName(array->dtype)));
    }
    if (array->dtype != first.array->dtype) {
      return config::TypeError(fmt::format("{} is {} and {} is {}, but they must have one dtype",
                                           first.name, DTypeName(first.array->dtype), name,
                                           DTypeName(array->dtype)));
    }
  }
  return absl::OkStatus();
}

Device DeviceFor(absl::Span<const NamedArray> inputs, const Array* out) {
  for (const NamedArray& input : inputs) {
    if (input.array != nullptr && !HasHostMemory(input.array->device)) return input.array->device;
  }
  return out != nullptr ? out->device : Device();
}

absl::Status FinishInPlace(const Array& result, int64_t channel_axis, const CallOptions& call) {
  if (!HasFinishing(call)) return absl::OkStatus();
  KP_RETURN_IF_ERROR(
      CheckFinishing(call, {"the result", &result}, result.shape(), result.shape()[channel_axis]));
  const std::array<NamedArray, 4> operands = {{{"the result", &result},
                                               {"residual", call.residual},
                                               {"scale", call.scale},
                                               {"shift", call.shift}}};
  KP_ASSIGN_OR_RETURN(const std::unique_ptr<Backend> backend,
                      Open(result.device, {operands, call.framework->threads, call.framework}));
  KP_RETURN_IF_ERROR(backend->Activate());
  Conformer arrays(*backend);
  if (!arrays.Fits(result, Layout::DenseLike(result.layout)))
    return Invalid("the result must be dense and aligned");
  Finish finish = {Extents::Around(result.layout, channel_axis), result.dtype, result.data,
                   result.data};
  KP_RETURN_IF_ERROR(arrays.ConformFinishing(call, result.layout, finish.steps));
  return backend->Run(finish);
}

absl::Status Invoke(Description& description, const Invocation& invocation, const CallOptions& call,
                    absl::Span<OwnedArray> results) {
  return Call(description, invocation, call, results).Run();
}

absl::StatusOr<OwnedArray> OneResult(std::string_view op,
                                     absl::FunctionRef<absl::Status(absl::Span<OwnedArray>)> run) {
  absl::StatusOr<OwnedArray> result(std::in_place);
  if (absl::Status status = run({&*result, 1}); !status.ok()) result = Named(op, std::move(status));
  return result;
}

}  // namespace kernpick::ops

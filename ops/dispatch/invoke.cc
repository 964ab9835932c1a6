#include "ops/dispatch/invoke.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <vector>

#include "ops/backends/table.h"
#include "ops/backends/transfer.h"
#include "ops/core/framework_call.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"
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
      KP_RETURN_IF_ERROR(Conform(Input(i), InputLayout(i), data));
    }
    for (const OwnedArray& result : results_) operands.outputs.push_back(result.array().data);
    if (description_.epilogue.bias) KP_RETURN_IF_ERROR(ConformBias(operands.bias));
    if (description_.epilogue.finishes()) KP_RETURN_IF_ERROR(ConformFinishing(operands.finishing));
    if (description_.epilogue.scale) operands.finishing.shift = std::exchange(operands.bias, {});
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
  bool has_finishing() const {
    return options_.scale != nullptr || options_.residual != nullptr || options_.activation;
  }

  absl::Status DescribeFinishing() {
    if (!description_.op->bias_axis) return Invalid("it takes no scale, residual or activation");
    const NamedArray scale = {"scale", options_.scale};
    const NamedArray residual = {"residual", options_.residual};
    KP_RETURN_IF_ERROR(CheckInputs({given_.arguments[0], scale, residual}));
    for (const auto& [part, shape] :
         {std::pair(scale, Dims{channels()}), std::pair(residual, OutputLayout(0).shape)}) {
      if (part.array == nullptr || part.array->shape() == shape) continue;
      return Invalid("{} must have shape {}, not {}", part.name, ShowShape(shape),
                     ShowShape(part.array->shape()));
    }
    Activation activation = options_.activation;
    if (activation.kind != Activation::Kind::kLeakyRelu) activation.slope = 0;
    if (!std::isfinite(activation.slope)) return Invalid("leaky_relu needs a finite slope");
    if (!adds_bias_afterwards()) {
      description_.epilogue = {description_.epilogue.bias, scale.array != nullptr,
                               residual.array != nullptr, activation};
    } else if (scale.array != nullptr) {
      return Invalid("with a scale, the bias must have shape {}", ShowShape({channels()}));
    }
    return absl::OkStatus();
  }

  int64_t channels() const { return description_.output().shape[description_.channel_axis()]; }

  absl::Status ConformFinishing(Finishing& steps) {
    steps.activation = options_.activation;
    if (options_.scale != nullptr)
      KP_RETURN_IF_ERROR(Conform(*options_.scale, Layout::RowMajor({channels()}), steps.scale));
    if (options_.residual == nullptr) return absl::OkStatus();
    return Conform(*options_.residual, OutputLayout(0), steps.residual);
  }

  // Where no kernel has added the bias, which the residual and the activation must follow.
  absl::Status FinishAfterwards() {
    const Array& result = results_[0];
    if (!has_finishing() || result.layout.elements() == 0) return absl::OkStatus();
    Finish finish = {{.inner = result.layout.elements()}, result.dtype, result.data, result.data};
    KP_RETURN_IF_ERROR(ConformFinishing(finish.steps));
    finish.steps.scale = nullptr;  // It has met no terms.
    return backend_->Run(finish);
  }

  bool Fits(const Array& array, const Layout& layout) const {
    return IsUsableOn(backend_->device(), array) && array.layout.SameOffsets(layout);
  }

  bool IsEmpty() const {
    const auto is_empty = [](const Layout& layout) { return layout.elements() == 0; };
    return std::ranges::any_of(description_.inputs, is_empty) ||
           std::ranges::any_of(description_.outputs, is_empty);
  }

  bool IsPackable() const {
    return description_.op->describe_weights != nullptr && Input(1).packed_forms != nullptr &&
           backend_->kind().has_host_memory && Fits(Input(1), InputLayout(1));
  }

  absl::Status OpenDevice() {
    absl::InlinedVector<NamedArray, 8> operands(given_.arguments.begin(), given_.arguments.end());
    // The operator has laid its operands out for this one.
    const Device device = DeviceFor(operands, options_.out);
    if (has_finishing())
      operands.insert(operands.end(), {{"scale", options_.scale}, {"residual", options_.residual}});
    for (size_t i = 0; i < results_.size() && options_.out != nullptr; ++i) {
      KP_RETURN_IF_ERROR(CheckOut(options_.out[i], OutputType(i), OutputLayout(i).shape, operands));
      operands.push_back({"out", &options_.out[i]});
    }
    const FrameworkCall* const framework = options_.framework;
    KP_ASSIGN_OR_RETURN(
        backend_,
        Open(device, {operands, framework != nullptr ? framework->threads : 0, framework}));
    return absl::OkStatus();
  }

  // Where the kernel writes: the caller's `out` if it fits, else a new array.
  absl::Status MakeResults() {
    for (size_t i = 0; i < results_.size(); ++i) {
      const Layout& layout = OutputLayout(i);
      if (options_.out == nullptr) {
        KP_ASSIGN_OR_RETURN(results_[i], backend_->NewArray(OutputType(i), layout));
      } else if (Fits(options_.out[i], layout)) {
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

  // Gives the array's own memory if it fits, else that of a copy.
  absl::Status Conform(const Array& array, const Layout& layout, const void*& data) {
    data = array.data;
    if (array.dtype == DType::kBool) return ConformMask(array, layout, data);
    if (Fits(array, layout)) return backend_->WillRead(array);
    KP_ASSIGN_OR_RETURN(copies_.emplace_back(), backend_->NewTemporary(array.dtype, layout));
    data = copies_.back().array().data;
    return Transfer(*backend_, array, copies_.back());
  }

  // Kernels take a mask as what to add: 1 - 1 / x is 0 for true, and minus infinity for false.
  absl::Status ConformMask(const Array& mask, const Layout& layout, const void*& data) {
    KP_ASSIGN_OR_RETURN(copies_.emplace_back(), backend_->NewTemporary(description_.dtype, layout));
    const Array& added = copies_.back();
    data = added.data;
    KP_RETURN_IF_ERROR(Transfer(*backend_, mask, added));
    KP_RETURN_IF_ERROR(backend_->Run(Map{MapFunction::kDivide, {.scalar = 1}, {&added}, added}));
    return backend_->Run(Map{MapFunction::kSubtract, {.scalar = 1}, {&added}, added});
  }

  absl::Status ConformBias(const void*& data) {
    // It varies along one axis at most.
    const Dims& strides = given_.bias->layout.strides;
    const int64_t stride = std::reduce(strides.begin(), strides.end());
    const int64_t size = description_.bias_size();
    return Conform(given_.bias->Viewed({{size}, {stride}}), {{size}, {1}}, data);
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
  std::vector<OwnedArray> copies_;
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

bool IsUsableOn(Device device, const Array& array) {
  return array.device == device && array.aligned() &&
         (std::bit_cast<uintptr_t>(array.data) & (KindOf(device).operand_alignment - 1)) == 0;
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

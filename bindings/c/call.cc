#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "bindings/c/boundary.h"
#include "bindings/c/op.h"
#include "bindings/c/tensors.h"
#include "fmt/ranges.h"
#include "ops/runtime/stream.h"

namespace kernpick::c {
namespace {

// Stands for memory that the caller has yet to allocate. It is aligned, and overlaps nothing real.
constexpr uintptr_t kUnallocated = uintptr_t{1} << 60;
constexpr size_t kWeights = 1;

class OpCall {
 public:
  OpCall(const Op& op, const kp_operands& operands, const CallOptions& call)
      : op_(op),
        operands_(operands),
        computes_(call.explain == nullptr && call.result_layout == nullptr),
        arguments_{.call = call} {}

  absl::Status Run() {
    KP_RETURN_IF_ERROR(ReadInputs());
    if (computes_ || operands_.output_count != 0) KP_RETURN_IF_ERROR(ReadOutputs());
    const StreamScope stream(operands_.stream);
    return op_.function(arguments_);
  }

 private:
  absl::Status ReadInputs() {
    const Binding& binding = *op_.binding;
    const size_t count = operands_.input_count;
    if (count > binding.inputs.size()) {
      return Invalid("input_count is {}, but the inputs are {}", count,
                     fmt::join(binding.inputs, ", "));
    }
    if (count != 0)
      KP_RETURN_IF_ERROR(NotNull("inputs", static_cast<const void*>(operands_.inputs)));
    for (size_t i = 0; i < std::max(count, binding.required_inputs); ++i) {
      const DLTensor* const tensor = i < count ? operands_.inputs[i] : nullptr;
      const std::string_view name = binding.inputs[i];
      if (i == kWeights && op_.weights) {
        if (tensor != nullptr) return Invalid("{} must be NULL, as this op has its own", name);
        arguments_.inputs[i] = &op_.weights->array();
      } else if (tensor != nullptr) {
        Array& array = inputs_[i];
        KP_RETURN_IF_ERROR(ReadTensor(name, *tensor, array));
        if (!computes_ && array.data == nullptr) array.data = std::bit_cast<void*>(kUnallocated);
        arguments_.inputs[i] = &array;
      } else if (i < binding.required_inputs) {
        return Invalid("the input {} is missing", name);
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadOutputs() {
    const auto& names = op_.binding->outputs;
    if (operands_.output_count != names.size()) {
      return Invalid("output_count is {}, but it writes {}", operands_.output_count,
                     fmt::join(names, ", "));
    }
    KP_RETURN_IF_ERROR(NotNull("outputs", static_cast<const void*>(operands_.outputs)));
    for (size_t i = 0; i < names.size(); ++i) {
      KP_RETURN_IF_ERROR(NotNull(names[i], operands_.outputs[i]));
      KP_RETURN_IF_ERROR(ReadTensor(names[i], *operands_.outputs[i], outputs_[i]));
      if (!computes_ && outputs_[i].data == nullptr)
        outputs_[i].data = std::bit_cast<void*>(kUnallocated * (i + 2));
    }
    arguments_.output_shape = &outputs_[0].shape();
    arguments_.call.out = outputs_.data();
    return absl::OkStatus();
  }

  const Op& op_;
  const kp_operands& operands_;
  bool computes_;
  std::array<Array, kMostInputs> inputs_;
  std::array<Array, kMostOutputs> outputs_;
  Arguments arguments_;
};

}  // namespace

absl::Status CallOp(const Op& op, const kp_operands* operands, const CallOptions& call) {
  KP_RETURN_IF_ERROR(NotNull("operands", operands));
  return ops::Named(op.binding->name, OpCall(op, *operands, call).Run());
}

}  // namespace kernpick::c

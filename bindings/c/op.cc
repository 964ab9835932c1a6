#include "bindings/c/op.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "absl/base/no_destructor.h"
#include "bindings/c/boundary.h"
#include "bindings/c/explanation.h"
#include "bindings/c/handles.h"
#include "bindings/c/tensors.h"
#include "ops/backends/table.h"
#include "ops/dispatch/invoke.h"
#include "ops/operators/table.h"
#include "ops/tensors.h"

namespace kernpick::c {
namespace {

Handles<Op>& Ops() {
  static absl::NoDestructor<Handles<Op>> handles("op");
  return *handles;
}

kp_op* HandOut(Op op) {
  auto* const handle = static_cast<kp_op*>(NewHandle());
  Ops().Add(handle, std::make_shared<const Op>(std::move(op)));
  return handle;
}

absl::Status CreateOp(const char* name, const kp_setting* settings, size_t count, kp_op** op) {
  KP_RETURN_IF_ERROR(Reset("op", op));
  KP_RETURN_IF_ERROR(NotNull("name", name));
  KP_ASSIGN_OR_RETURN(const Binding* const binding, FindBinding(name));
  KP_ASSIGN_OR_RETURN(const auto given, ReadSettings("attributes", settings, count));
  Attributes attributes(given);
  absl::StatusOr<Binding::Function> function = binding->bind(attributes);
  KP_RETURN_IF_ERROR(ops::Named(name, function.ok() ? attributes.CheckNames() : function.status()));
  *op = HandOut({binding, *std::move(function)});
  return absl::OkStatus();
}

absl::Status WithWeights(const kp_op* handle, const DLTensor* weights, kp_op** layer) {
  KP_RETURN_IF_ERROR(Reset("layer", layer));
  KP_ASSIGN_OR_RETURN(const auto op, Ops().Find(handle));
  if (ops::FindOperator(op->binding->name)->describe_weights == nullptr)
    return Invalid("{} has no weights", op->binding->name);
  KP_RETURN_IF_ERROR(NotNull("weights", weights));
  Array array;
  KP_RETURN_IF_ERROR(ReadTensor("weights", *weights, array));
  if (!ops::HasHostMemory(array.device))
    return Invalid("no GPU kernel packs weights, so pass them as an input of each call");
  KP_RETURN_IF_ERROR(ops::CheckInputs({{"weights", &array}}));
  KP_ASSIGN_OR_RETURN(OwnedArray constant, Constant(array));
  *layer = HandOut({op->binding, op->function, std::move(constant)});
  return absl::OkStatus();
}

absl::Status GetOutputLayout(const kp_op* handle, const kp_operands* operands, size_t index,
                             kp_layout* layout) {
  KP_ASSIGN_OR_RETURN(const auto op, Ops().Find(handle));
  KP_RETURN_IF_ERROR(NotNull("layout", layout));
  if (index >= op->binding->outputs.size())
    return Invalid("{} has no output of index {}", op->binding->name, index);
  std::array<Layout, kMostOutputs> layouts;
  KP_RETURN_IF_ERROR(CallOp(*op, operands, {.result_layout = layouts.data()}));
  *layout = {.ndim = static_cast<int32_t>(layouts[index].rank())};
  std::ranges::copy(layouts[index].shape, layout->shape);
  std::ranges::copy(layouts[index].strides, layout->strides);
  return absl::OkStatus();
}

absl::StatusOr<algo_cache::Explanation> ExplainOp(const kp_op* handle,
                                                  const kp_operands* operands) {
  KP_ASSIGN_OR_RETURN(const auto op, Ops().Find(handle));
  algo_cache::Explanation why;
  KP_RETURN_IF_ERROR(CallOp(*op, operands, {.explain = &why}));
  return why;
}

}  // namespace
}  // namespace kernpick::c

const char* kp_op_name(size_t index) {
  using namespace kernpick::c;
  const char* name = nullptr;
  Guarded([&] {
    if (index < Bindings().size()) name = Bindings()[index].name;
    return absl::OkStatus();
  });
  return name;
}

kp_status kp_op_create(const char* name, const kp_setting* attributes, size_t count, kp_op** op) {
  using namespace kernpick::c;
  return Guarded([&] { return CreateOp(name, attributes, count, op); });
}

kp_status kp_op_with_weights(const kp_op* op, const DLTensor* weights, kp_op** layer) {
  using namespace kernpick::c;
  return UnderScopes([&] { return WithWeights(op, weights, layer); });
}

kp_status kp_op_destroy(kp_op* op) {
  using namespace kernpick::c;
  if (op == nullptr) return KP_OK;
  return Guarded([&] { return Ops().Take(op).status(); });
}

kp_status kp_op_run(const kp_op* op, const kp_operands* operands) {
  using namespace kernpick::c;
  return UnderScopes([&] {
    KP_ASSIGN_OR_RETURN(const auto found, Ops().Find(op));
    return CallOp(*found, operands);
  });
}

kp_status kp_op_output_layout(const kp_op* op, const kp_operands* operands, size_t index,
                              kp_layout* layout) {
  using namespace kernpick::c;
  return UnderScopes([&] { return GetOutputLayout(op, operands, index, layout); });
}

kp_status kp_op_prepare(const kp_op* op, const kp_operands* operands) {
  using namespace kernpick::c;
  return UnderScopes([&] { return ExplainOp(op, operands).status(); });
}

kp_status kp_op_explain(const kp_op* op, const kp_operands* operands,
                        const kp_explanation** explanation) {
  using namespace kernpick::c;
  return UnderScopes([&] {
    KP_RETURN_IF_ERROR(Reset("explanation", explanation));
    KP_ASSIGN_OR_RETURN(auto why, ExplainOp(op, operands));
    *explanation = HandOut(std::move(why));
    return absl::OkStatus();
  });
}

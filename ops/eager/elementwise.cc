// Arithmetic, relu and astype, and writing into a tensor.
#include <array>
#include <utility>

#include "ops/backends/table.h"
#include "ops/eager/checks.h"
#include "ops/eager/slicing.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {
namespace {

using ops::MapFunction;

std::string_view NameOf(Arithmetic arithmetic) {
  constexpr std::array<std::string_view, 4> kNames = {"add", "subtract", "multiply", "divide"};
  return kNames.at(static_cast<size_t>(arithmetic));
}

// An absent input stands for the number.
Operation Binary(Arithmetic arithmetic, View a, View b, double number) {
  Operation operation = {.name = NameOf(arithmetic),
                         .run = [arithmetic, number](Calculator& c, Arrays in, Arrays out) {
                           const auto term = [&](const Array* array) {
                             return array != nullptr ? Calculator::Term(*array) : number;
                           };
                           // Only another library's alias of the target can overlap it.
                           const bool is_in_place = in[0] != nullptr && in[0]->data == out[0]->data;
                           if (is_in_place && in[1] != nullptr) {
                             return c.Map(static_cast<MapFunction>(arithmetic), *in[0],
                                          c.ApartFrom(*in[1], *out[0]), *out[0]);
                           }
                           c.Map(static_cast<MapFunction>(arithmetic), term(in[0]), term(in[1]),
                                 *out[0]);
                         }};
  operation.inputs.push_back(std::move(a));
  operation.inputs.push_back(std::move(b));
  return operation;
}

absl::StatusOr<Layout> ResultLayout(std::string_view op, const View& a, const View& b) {
  if (!a || !b || a.shape() == b.shape()) return Layout::DenseLike((a ? a : b).layout);
  const Dims& shorter = (a.rank() < b.rank() ? a : b).shape();
  Dims shape = (a.rank() < b.rank() ? b : a).shape();
  for (size_t i = 1; i <= shorter.size(); ++i) {
    int64_t& size = shape[shape.size() - i];
    const int64_t other = shorter[shorter.size() - i];
    if (size != other && size != 1 && other != 1) {
      return Invalid("{}: the shapes {} and {} do not broadcast", op, ShowShape(a.shape()),
                     ShowShape(b.shape()));
    }
    if (size == 1) size = other;
  }
  KP_RETURN_IF_ERROR(ops::Named(op, CheckShape("the result", shape)));
  if (a.shape() == shape || b.shape() == shape)
    return Layout::DenseLike((a.shape() == shape ? a : b).layout);
  return Layout::RowMajor(shape);
}

DType ResultType(const View& a, const View& b) {
  if (!a || !b || a.dtype == b.dtype) return (a ? a : b).dtype;
  return a.dtype == DType::kFloat64 || b.dtype == DType::kFloat64 ? DType::kFloat64
                                                                  : DType::kFloat32;
}

absl::Status CheckWritable(std::string_view op, const Tensor& target, const View& value) {
  if (target.is_constant()) return Invalid("{}: a constant cannot be changed", op);
  if (target.stored().is_foreign() && !HasDistinctElements(target.stored().layout)) {
    return Invalid("{}: the target's elements overlap each other", op);
  }
  if (ops::HasHostMemory(value.device) || !ops::HasHostMemory(target.device()))
    return absl::OkStatus();
  return Invalid("{}: the target is on the CPU, but the value is on {}", op, value.device.Name());
}

// Another library's alias must see the write, whatever the options say.
bool WritesInPlace(const Tensor& target) {
  return target.stored().is_foreign() ||
         (target.is_alone() && !config::kDisableMemoryForwarding.Get());
}

}  // namespace

absl::StatusOr<Tensor> Compute(Operand a, Arithmetic arithmetic, Operand b, Where where) {
  const std::string_view op = NameOf(arithmetic);
  if (a.tensor == nullptr && b.tensor == nullptr)
    return config::TypeError(fmt::format("{}: one operand must be an array", op));
  const Order order = Order::Shown();
  View left = SeeIfGiven(order, a.tensor);
  View right = SeeIfGiven(order, b.tensor);
  KP_RETURN_IF_ERROR(CheckFloating(op, "a", left));
  KP_RETURN_IF_ERROR(CheckFloating(op, "b", right));
  KP_ASSIGN_OR_RETURN(Layout layout, ResultLayout(op, left, right));
  const DType dtype = ResultType(left, right);
  const auto is_tagged = [](const Tensor* tensor) {
    return tensor != nullptr && tensor->format() == Format::kNhwc;
  };
  const Format format = is_tagged(a.tensor) || is_tagged(b.tensor) ? Format::kNhwc : Format::kNchw;
  KP_ASSIGN_OR_RETURN(View result, Submit(Binary(arithmetic, std::move(left), std::move(right),
                                                 a.tensor != nullptr ? b.number : a.number),
                                          dtype, std::move(layout), where));
  return order.Tag(std::move(result), format);
}

absl::Status Update(Tensor& target, Arithmetic arithmetic, Operand value, Where where) {
  const std::string_view op = NameOf(arithmetic);
  const Order order = Order::Shown();
  View left = order.See(target);
  View right = SeeIfGiven(order, value.tensor);
  KP_RETURN_IF_ERROR(CheckFloating(op, "the target", left));
  KP_RETURN_IF_ERROR(CheckFloating(op, "the value", right));
  KP_RETURN_IF_ERROR(CheckBroadcasts(op, right.shape(), left.shape()));
  KP_RETURN_IF_ERROR(CheckWritable(op, target, right));
  Operation operation = Binary(arithmetic, left, std::move(right), value.number);
  if (WritesInPlace(target)) {
    operation.outputs.push_back(std::move(left));
    return Submit(operation, where);
  }
  KP_ASSIGN_OR_RETURN(
      View result, Submit(std::move(operation), left.dtype, Layout::DenseLike(left.layout), where));
  target = order.Tag(std::move(result), target.format());
  return absl::OkStatus();
}

absl::Status Assign(Tensor& target, std::span<const Index> indices, Operand value, Where where) {
  constexpr std::string_view kOp = "setitem";
  const Order order = Order::Shown();
  View whole = order.See(target);
  View source = SeeIfGiven(order, value.tensor);
  KP_ASSIGN_OR_RETURN(View part, Sliced(whole, indices));
  // As in NumPy, the value may have extra leading dimensions of size 1.
  while (source.rank() > part.rank() && source.shape()[0] == 1) {
    source.layout.shape.erase(source.layout.shape.begin());
    source.layout.strides.erase(source.layout.strides.begin());
  }
  KP_RETURN_IF_ERROR(CheckBroadcasts(kOp, source.shape(), part.shape()));
  KP_RETURN_IF_ERROR(CheckWritable(kOp, target, source));
  const bool is_in_place = WritesInPlace(target);
  if (!is_in_place) {
    KP_ASSIGN_OR_RETURN(whole,
                        Copied(kOp, whole, whole.dtype, Layout::DenseLike(whole.layout), where));
    KP_ASSIGN_OR_RETURN(part, Sliced(whole, indices));
  }
  Operation operation = {.name = kOp,
                         .inputs = {part, std::move(source)},
                         .outputs = {part},
                         .run = [number = value.number](Calculator& c, Arrays in, Arrays out) {
                           if (in[1] != nullptr)
                             return c.Copy(c.ApartFrom(*in[1], *out[0]), *out[0]);
                           const Array scalar = c.Temporary(DType::kFloat64, {});
                           c.Map(MapFunction::kMultiply, number, 1.0, scalar);
                           c.Copy(scalar, *out[0]);
                         }};
  KP_RETURN_IF_ERROR(Submit(operation, where));
  if (!is_in_place) target = order.Tag(std::move(whole), target.format());
  return absl::OkStatus();
}

absl::StatusOr<Tensor> Relu(const Tensor& a, Where where) {
  const View& view = a.stored();
  KP_RETURN_IF_ERROR(CheckFloating("relu", "a", view));
  Operation operation = {.name = "relu", .run = [](Calculator& c, Arrays in, Arrays out) {
                           c.Map(MapFunction::kRelu, *in[0], 0.0, *out[0]);
                         }};
  operation.inputs.push_back(view);
  KP_ASSIGN_OR_RETURN(
      View result, Submit(std::move(operation), view.dtype, Layout::DenseLike(view.layout), where));
  return Tensor(std::move(result), a.format());
}

absl::StatusOr<Tensor> AsType(const Tensor& a, DType dtype, Where where) {
  const View& view = a.stored();
  KP_ASSIGN_OR_RETURN(View result,
                      dtype == view.dtype
                          ? Forward("astype", view, where)
                          : Copied("astype", view, dtype, Layout::DenseLike(view.layout), where));
  return Tensor(std::move(result), a.format());
}

}  // namespace kernpick::eager

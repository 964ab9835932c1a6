// Arithmetic, and the other operators that NumPy has too.
#include <array>

#include "bindings/python/core/arguments.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/tensor_argument.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using eager::Arithmetic;
using nb::handle;

Tensor Compute(handle a, Arithmetic arithmetic, handle b) {
  GpuCall gpu({a, b});
  const TensorArgument left(gpu, "a", a, kOrNumber);
  const TensorArgument right(gpu, "b", b, kOrNumber);
  return Unwrap(
      gpu.Run([&] { return eager::Compute(left.operand(), arithmetic, right.operand()); }));
}

template <Arithmetic kArithmetic>
Tensor Forwards(handle a, handle b) {
  return Compute(a, kArithmetic, b);
}

template <Arithmetic kArithmetic>
Tensor Backwards(handle b, handle a) {
  return Compute(a, kArithmetic, b);
}

template <Arithmetic kArithmetic>
nb::object InPlace(handle self, handle value) {
  GpuCall gpu;
  const TensorArgument target(gpu, "the target", self);
  const TensorArgument operand(gpu, "the value", value, kOrNumber);
  Check(gpu.Run([&] { return eager::Update(*target, kArithmetic, operand.operand()); }));
  return nb::borrow(self);
}

template <Arithmetic kArithmetic>
void BindArithmetic(nb::module_& module, nb::class_<Tensor>& tensor,
                    const std::array<const char*, 4>& names) {
  module.def(names[0], Forwards<kArithmetic>, "a"_a.none(), "b"_a.none(), "As NumPy's.");
  tensor.def(names[1], Forwards<kArithmetic>)
      .def(names[2], Backwards<kArithmetic>)
      .def(names[3], InPlace<kArithmetic>);
}

Tensor Negative(handle a) { return Compute(a, Arithmetic::kMultiply, nb::float_(-1.0)); }

Tensor AsType(handle a, handle dtype) {
  const DType wanted = ToDType(dtype);
  return CallOn(a, [&](const Tensor& tensor) { return eager::AsType(tensor, wanted); });
}

template <bool kAverages>
Tensor Total(handle a, handle axis, handle dtype, handle out, bool keep_dims) {
  if (!out.is_none()) Raise(PyExc_TypeError, "sum and mean take `out` only as None");
  const nb::object converted = dtype.is_none() ? nb::borrow(a) : nb::cast(AsType(a, dtype));
  const std::optional<Dims> axes = ToOptionalDims("axis", axis);
  return CallOn(converted, [&](const Tensor& tensor) {
    return kAverages ? eager::Mean(tensor, axes, keep_dims) : eager::Sum(tensor, axes, keep_dims);
  });
}

Tensor Take(handle a, handle indices, handle axis) {
  const std::optional<int64_t> along =
      axis.is_none() ? std::nullopt : std::optional(ToInteger("axis", axis));
  GpuCall gpu({a, indices});
  const TensorArgument source(gpu, "a", a);
  const nb::object array = IndicesOn((*source).device(), indices);
  const TensorArgument picked(gpu, "indices", array);
  return Unwrap(gpu.Run([&] { return eager::Take(*source, *picked, along); }));
}

}  // namespace

void BindArithmetic(nb::module_& module, nb::class_<Tensor>& tensor) {
  BindArithmetic<Arithmetic::kAdd>(module, tensor, {"add", "__add__", "__radd__", "__iadd__"});
  BindArithmetic<Arithmetic::kSubtract>(module, tensor,
                                        {"subtract", "__sub__", "__rsub__", "__isub__"});
  BindArithmetic<Arithmetic::kMultiply>(module, tensor,
                                        {"multiply", "__mul__", "__rmul__", "__imul__"});
  BindArithmetic<Arithmetic::kDivide>(module, tensor,
                                      {"divide", "__truediv__", "__rtruediv__", "__itruediv__"});
  module.def("negative", Negative, "a"_a.none(), "As NumPy's.");
  tensor.def("__neg__", Negative);
  const auto both = [&](const char* name, auto function, const char* doc,
                        const auto&... arguments) {
    module.def(name, function, "a"_a.none(), arguments..., doc);
    tensor.def(name, function, arguments..., doc);
  };
  both("astype", AsType, "As NumPy's. Floats round to nearest even.", "dtype"_a.none());
  const auto total = [&](const char* name, auto function) {
    both(name, function, "As NumPy's.", "axis"_a = nb::none(), "dtype"_a = nb::none(),
         "out"_a = nb::none(), "keepdims"_a = false);
  };
  total("sum", Total<false>);
  total("mean", Total<true>);
  both("take", Take, "As NumPy's.", "indices"_a.none(), "axis"_a = nb::none());
}

}  // namespace kernpick::python

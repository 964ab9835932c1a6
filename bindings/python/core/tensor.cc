// kp.Tensor: making one, and asking what it is.
#include "ops/runtime/tensor.h"

#include "bindings/python/core/arguments.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/tensor_argument.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using nb::handle;

Dims ShownShape(const Tensor& tensor) {
  const CallerScopes scopes;
  return tensor.shape();
}

nb::tuple ShapeOf(const Tensor& tensor) {
  nb::list sizes;
  for (const int64_t size : ShownShape(tensor)) sizes.append(size);
  return nb::tuple(sizes);
}

int64_t Length(const Tensor& tensor) {
  if (tensor.stored().rank() == 0) Raise(PyExc_TypeError, "a scalar tensor has no length");
  return ShownShape(tensor)[0];
}

nb::object Item(handle self) {
  const Tensor& tensor = nb::cast<const Tensor&>(self);
  if (tensor.stored().layout.elements() != 1) {
    Raise(PyExc_ValueError,
          fmt::format("only a tensor of one element is a number, not one of shape {}",
                      ShowShape(ShownShape(tensor))));
  }
  return self.attr("numpy")().attr("item")();
}

nb::str Describe(const Tensor& tensor) {
  return ToPython(fmt::format("Tensor(shape={}, dtype={}, device={}{}{})",
                              ShowShape(ShownShape(tensor)), DTypeName(tensor.dtype()),
                              tensor.device().Name(),
                              tensor.format() == Format::kNhwc ? ", format=nhwc" : "",
                              tensor.is_constant() ? ", constant" : ""));
}

Tensor CopyArray(handle data, handle dtype, handle device, bool is_nhwc) {
  const Device target = ToDevice(device);
  GpuCall gpu;
  if (ops::HasStreams(target)) gpu.UseGpu();
  const TensorArgument source(gpu, "data", data);
  const DType wanted = dtype.is_none() ? (*source).dtype() : ToDType(dtype);
  return Unwrap(gpu.Run([&]() -> absl::StatusOr<Tensor> {
    // A tagged tensor is N, H, W, C already, whatever it shows.
    const View view = is_nhwc ? (*source).stored() : Order::Shown().See(*source);
    KP_ASSIGN_OR_RETURN(const Array array, view.Read());
    return eager::FromArray(array, wanted, target, is_nhwc ? Format::kNhwc : Format::kNchw);
  }));
}

Tensor Copy(handle self) {
  return CallOn(self, [](const Tensor& tensor) { return eager::AsType(tensor, tensor.dtype()); });
}

}  // namespace

void BindTensor(nb::module_& module) {
  nb::class_<Tensor> tensor(
      module, "Tensor",
      "An array that kernpick owns. It is a value: no write to another changes it.");
  tensor.attr("__module__") = "kernpick";
  tensor.def_prop_ro("shape", ShapeOf)
      .def_prop_ro("ndim", [](const Tensor& self) { return self.stored().rank(); })
      .def_prop_ro("size", [](const Tensor& self) { return self.stored().layout.elements(); })
      .def_prop_ro("dtype", [](const Tensor& self) { return ToPython(DTypeName(self.dtype())); })
      .def_prop_ro("device", [](const Tensor& self) { return ToPython(self.device().Name()); })
      .def_prop_ro(
          "format",
          [](const Tensor& self) { return self.format() == Format::kNhwc ? "nhwc" : "nchw"; })
      .def("item", Item, "Waits, and gives the one element.")
      .def("copy", Copy)
      .def("__copy__", Copy)
      .def("__deepcopy__", [](handle self, handle /*memo*/) { return Copy(self); })
      .def("__float__", [](handle self) { return nb::float_(Item(self)); })
      .def("__bool__", [](handle self) { return nb::bool_(Item(self)); })
      .def("__len__", Length)
      .def("__repr__", Describe);
  BindExport(tensor);
  BindViews(module, tensor);
  BindArithmetic(module, tensor);
  module.def("copy_array", CopyArray, "data"_a.none(), "dtype"_a.none(), "device"_a.none(),
             "is_nhwc"_a);
  module.def(
      "constant", [](handle w) { return CallOn(w, eager::Constant); }, "w"_a.none(),
      "An immutable copy of `w`. As weights it is packed once, not on every call.");
  module.def(
      "sync",
      [] {
        GpuCall gpu;
        gpu.UseGpu();
        Check(gpu.Run(eager::Sync));
      },
      "Waits for all submitted work, and raises the earliest error that nothing has reported yet.");
  module.def("finish", [] {
    const PythonCaller caller;
    queue::Close();
    PyErr_Clear();  // An interruption has had its effect.
    Failure::WarnOfUnreported();
    Check(absl::OkStatus());
  });
}

}  // namespace kernpick::python

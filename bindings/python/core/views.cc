// Reshaping, transposing, broadcasting and indexing.
#include <vector>

#include "bindings/python/core/arguments.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/temporaries.h"
#include "bindings/python/core/tensor_argument.h"
#include "config/errors.h"
#include "config/scope.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using nb::handle;

// Clamped, so that one past any size is out of range too.
int64_t ToPosition(handle key) {
  const Py_ssize_t value = PyNumber_AsSsize_t(key.ptr(), nullptr);
  if (value == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return value;
}

bool IsIndexArray(handle key) {
  return PyList_Check(key.ptr()) ||
         (!TensorArgument::IsNumber(key) && nb::hasattr(key, "__dlpack__"));
}

eager::Index ToIndex(handle key) {
  if (key.is_none()) return eager::NewAxis();
  if (key.ptr() == Py_Ellipsis) return eager::Ellipsis();
  if (PySlice_Check(key.ptr())) {
    Py_ssize_t start = 0;
    Py_ssize_t stop = 0;
    Py_ssize_t step = 0;
    if (PySlice_Unpack(key.ptr(), &start, &stop, &step) != 0) throw nb::python_error();
    return eager::Range{start, stop, step};
  }
  if (PyBool_Check(key.ptr()) || PyIndex_Check(key.ptr()) == 0 || IsIndexArray(key)) {
    Raise(PyExc_TypeError,
          fmt::format("an index is an integer, a slice, None or ..., not {}; an array of "
                      "indices works only alone, for reading, and in take",
                      TypeName(key)));
  }
  return ToPosition(key);
}

std::vector<eager::Index> ToIndices(handle key) {
  if (!PyTuple_Check(key.ptr())) return {ToIndex(key)};
  std::vector<eager::Index> indices;
  for (const handle item : nb::borrow<nb::tuple>(key)) indices.push_back(ToIndex(item));
  return indices;
}

nb::object GetItem(handle self, handle key) {
  if (!PyLong_Check(key.ptr()) && !PySlice_Check(key.ptr()) && !PyTuple_Check(key.ptr()) &&
      IsIndexArray(key)) {
    const nb::object taken = self.attr("take")(key, 0);
    return PartOf(self, nb::cast<Tensor>(taken));
  }
  const std::vector<eager::Index> indices = ToIndices(key);
  return PartOf(self, CallOn(self, [&](const Tensor& a) { return eager::Slice(a, indices); }));
}

// Lists become tensors beside the target, and so do integers, which a double could not all hold.
nb::object ValueFor(handle target, handle value) {
  const bool is_for_integers =
      IsInteger(nb::cast<const Tensor&>(target).dtype()) && TensorArgument::IsNumber(value);
  if (!is_for_integers && !PyList_Check(value.ptr()) && !PyTuple_Check(value.ptr()))
    return nb::borrow(value);
  return nb::module_::import_("kernpick")
      .attr("tensor")(value, target.attr("dtype"), target.attr("device"));
}

// In `t[0] = t[1]`, the view would make all of `t` be copied. Moving the view costs less, and under
// the GIL nobody can tell.
absl::Status MoveOutOfTheWay(Tensor* value, const Tensor& target) {
  if (value == nullptr || value->stored().storage != target.stored().storage ||
      value->stored().storage->tensors != 2 || value->stored().storage->is_constant ||
      value->stored().layout.elements() >= target.stored().layout.elements()) {
    return absl::OkStatus();
  }
  const config::ScopedOverride copying(config::kDisableMemoryForwarding, true);
  KP_ASSIGN_OR_RETURN(*value, eager::AsType(*value, value->dtype()));
  return absl::OkStatus();
}

void SetItem(handle self, handle key, handle value) {
  RefuseTemporary(self);
  const std::vector<eager::Index> indices = ToIndices(key);
  const nb::object array = ValueFor(self, value);
  GpuCall gpu;
  const TensorArgument target(gpu, "the target", self);
  const TensorArgument source(gpu, "the value", array, kOrNumber);
  Check(gpu.Run([&] {
    KP_RETURN_IF_ERROR(MoveOutOfTheWay(source.get(), *target));
    return eager::Assign(*target, indices, source.operand());
  }));
}

nb::object Reshape(handle a, handle shape) {
  const Dims dims = ToDims("shape", shape);
  return PartOf(a, CallOn(a, [&](const Tensor& tensor) { return eager::Reshape(tensor, dims); }));
}

nb::object Transpose(handle a, handle axes) {
  const std::optional<Dims> order = ToOptionalDims("axes", axes);
  return PartOf(a,
                CallOn(a, [&](const Tensor& tensor) { return eager::Transpose(tensor, order); }));
}

nb::object BroadcastTo(handle a, handle shape) {
  const Dims dims = ToDims("shape", shape);
  return PartOf(a,
                CallOn(a, [&](const Tensor& tensor) { return eager::BroadcastTo(tensor, dims); }));
}

// `t.reshape(2, 3)` is `t.reshape((2, 3))`.
nb::object Gathered(const nb::args& arguments) {
  return arguments.size() == 1 ? nb::borrow(arguments[0]) : nb::borrow(arguments);
}

bool SharesMemory(handle a, handle b) {
  GpuCall gpu;
  const TensorArgument first(gpu, "a", a);
  const TensorArgument second(gpu, "b", b);
  return eager::SharesMemory(*first, *second);
}

}  // namespace

void BindViews(nb::module_& module, nb::class_<Tensor>& tensor) {
  module.def("reshape", Reshape, "a"_a.none(), "shape"_a.none(), "As NumPy's.");
  module.def("transpose", Transpose, "a"_a.none(), "axes"_a = nb::none(), "As NumPy's.");
  module.def("broadcast_to", BroadcastTo, "a"_a.none(), "shape"_a.none(), "As NumPy's.");
  module.def("shares_memory", SharesMemory, "a"_a.none(), "b"_a.none(),
             "Whether any byte belongs to both.");
  tensor
      .def("reshape",
           [](handle self, const nb::args& shape) { return Reshape(self, Gathered(shape)); })
      .def("transpose",
           [](handle self, const nb::args& axes) {
             return Transpose(self, axes.empty() ? nb::none() : Gathered(axes));
           })
      .def_prop_ro("T", [](handle self) { return Transpose(self, nb::none()); })
      .def("broadcast_to", BroadcastTo, "shape"_a.none())
      .def("__getitem__", GetItem, "key"_a.none())
      .def("__setitem__", SetItem, "key"_a.none(), "value"_a.none());
}

}  // namespace kernpick::python

// kp.Tensor, and its export to other libraries.
#include "ops/runtime/tensor.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/dlpack_types.h"
#include "bindings/python/core/import_array.h"
#include "bindings/python/core/scopes.h"
#include "fmt/format.h"
#include "nanobind/ndarray.h"
#include "ops/tensors.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;

Tensor CopyOf(const Array& array, DType dtype, Device device, GpuCall call = {}) {
  if (array.device.is_cuda() || device.is_cuda()) call.UseGpu();
  return Unwrap(call.Run([&] { return CopyAs(array, dtype, device); }));
}

DLDevice ToDlpack(Device device) {
  return device.is_cuda() ? DLDevice{kDLCUDA, device.gpu} : DLDevice{kDLCPU, 0};
}

nb::tuple ShapeOf(const Tensor& tensor) {
  nb::list sizes;
  for (const int64_t size : tensor.array().shape()) sizes.append(size);
  return nb::tuple(sizes);
}

nb::object ToNumpy(const Tensor& tensor) {
  const DType dtype =
      tensor.array().dtype == DType::kBfloat16 ? DType::kFloat32 : tensor.array().dtype;
  auto* const copy = new Tensor(CopyOf(tensor, dtype, Device()));
  const nb::capsule owner(copy, [](void* held) noexcept { delete static_cast<Tensor*>(held); });
  const Layout& layout = copy->array().layout;
  const absl::InlinedVector<size_t, 6> shape(layout.shape.begin(), layout.shape.end());
  const DLDataType type = python::ToDlpack(dtype);
  return nb::cast(nb::ndarray<nb::numpy>(copy->array().data, shape.size(), shape.data(), owner,
                                         layout.strides.data(),
                                         {type.code, type.bits, type.lanes}));
}

template <typename Managed>
nb::object ToCapsule(Tensor tensor, bool is_copy) {
  struct Export {
    Tensor tensor;
    Managed managed = {.dl_tensor = {.device = {kDLCPU, 0}}};
  };
  auto owned = std::make_unique<Export>(std::move(tensor));
  const Array& array = owned->tensor.array();
  Managed& managed = owned->managed;
  managed.dl_tensor = {.data = array.data,
                       .device = ToDlpack(array.device),
                       .ndim = static_cast<int32_t>(array.rank()),
                       .dtype = python::ToDlpack(array.dtype),
                       .shape = const_cast<int64_t*>(array.layout.shape.data()),
                       .strides = const_cast<int64_t*>(array.layout.strides.data())};
  managed.manager_ctx = owned.get();
  managed.deleter = [](Managed* self) { delete static_cast<Export*>(self->manager_ctx); };
  if constexpr (std::is_same_v<Managed, DLManagedTensorVersioned>) {
    managed.version = {1, 0};
    managed.flags = is_copy ? DLPACK_FLAG_BITMASK_IS_COPIED : 0;
  }
  nb::object capsule = Own(PyCapsule_New(&managed, kCapsuleName<Managed>, [](PyObject* self) {
    // A consumer renames the capsule, and then calls the deleter itself.
    if (PyCapsule_IsValid(self, kCapsuleName<Managed>) == 0) return;
    auto* const unused = static_cast<Managed*>(PyCapsule_GetPointer(self, kCapsuleName<Managed>));
    unused->deleter(unused);
  }));
  std::ignore = owned.release();
  return capsule;
}

nb::tuple DlpackDevice(Device device) {
  return nb::make_tuple(static_cast<int>(ToDlpack(device).device_type), ToDlpack(device).device_id);
}

// Nothing for -1, by which a consumer takes the ordering upon itself.
std::optional<void*> ConsumersStream(nb::handle stream) {
  if (stream.equal(nb::int_(-1))) return std::nullopt;
  return stream.is_none() ? nullptr : ToStream(stream);
}

nb::object ExportDlpack(const Tensor& tensor, nb::handle stream, nb::handle max_version,
                        nb::handle wanted_device, nb::handle copy) {
  const Device home = tensor.array().device;
  Device device = home;
  if (!wanted_device.is_none() && !nb::tuple(wanted_device).equal(DlpackDevice(home))) {
    device = Device();
    if (!nb::tuple(wanted_device).equal(DlpackDevice(device))) {
      Raise(PyExc_BufferError,
            fmt::format("this tensor is on {}, and can be exported only there or to the CPU",
                        home.Name()));
    }
  }
  const bool needs_copy = tensor.is_constant() || device != home;
  if (needs_copy && copy.ptr() == Py_False) {
    Raise(
        PyExc_BufferError,
        "copy=False was asked for, but a constant, or a tensor on another device, must be copied");
  }
  const bool is_copy = needs_copy || copy.ptr() == Py_True;
  Tensor exported = is_copy ? CopyOf(tensor, tensor.array().dtype, device) : tensor;
  if (device.is_cuda()) {
    const std::optional<void*> consumer = ConsumersStream(stream);
    Check(RunUnlocked([&] { return LendTo(exported, consumer); }));
  }
  if (!max_version.is_none() && nb::cast<int>(max_version[0]) >= 1) {
    return ToCapsule<DLManagedTensorVersioned>(std::move(exported), is_copy);
  }
  return ToCapsule<DLManagedTensor>(std::move(exported), is_copy);
}

nb::object AsNumpyArray(const Tensor& tensor, nb::handle dtype, nb::handle copy) {
  if (copy.ptr() == Py_False) {
    Raise(PyExc_ValueError, "this conversion copies; numpy.from_dlpack(tensor) does not");
  }
  const nb::object array = ToNumpy(tensor);
  return dtype.is_none() ? array : array.attr("astype")(dtype, "copy"_a = false);
}

DType DTypeNamed(std::string_view name) {
  const auto* const found = std::ranges::find(kDTypeNames, name);
  if (found == kDTypeNames.end()) {
    Raise(PyExc_ValueError,
          fmt::format("dtype must be float32, float16, bfloat16 or float64, not {:?}", name));
  }
  return static_cast<DType>(found - kDTypeNames.begin());
}

Tensor CopyArray(nb::handle data, nb::handle dtype, nb::handle device) {
  const Device target = ToDevice(device);
  GpuCall call;
  const ImportedArray array(call, "data", data);
  return CopyOf(array.get(), dtype.is_none() ? array.get().dtype : DTypeNamed(FromPython(dtype)),
                target, std::move(call));
}

Tensor MakeConstant(nb::handle data) {
  GpuCall call;
  const ImportedArray array(call, "w", data);
  if (array.get().packed_forms != nullptr) return nb::cast<Tensor>(data);
  return Unwrap(call.Run([&] { return Constant(array.get()); }));
}

}  // namespace

void BindTensor(nb::module_& module) {
  nb::class_<Tensor> tensor(module, "Tensor", "An array that kernpick owns.");
  tensor.attr("__module__") = "kernpick";
  tensor.def_prop_ro("shape", ShapeOf)
      .def_prop_ro("ndim", [](const Tensor& self) { return self.array().rank(); })
      .def_prop_ro("dtype",
                   [](const Tensor& self) { return ToPython(DTypeName(self.array().dtype)); })
      .def_prop_ro("device",
                   [](const Tensor& self) { return ToPython(self.array().device.Name()); })
      .def("numpy", ToNumpy, "A copy as a NumPy array; bfloat16 becomes float32.")
      .def("__array__", AsNumpyArray, "dtype"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack__", ExportDlpack, nb::kw_only(), "stream"_a = nb::none(),
           "max_version"_a = nb::none(), "dl_device"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack_device__",
           [](const Tensor& self) { return DlpackDevice(self.array().device); })
      .def("__repr__", [](const Tensor& self) {
        return ToPython(fmt::format("Tensor(shape={}, dtype={}, device={}{})",
                                    ShowShape(self.array().shape()), DTypeName(self.array().dtype),
                                    self.array().device.Name(),
                                    self.is_constant() ? ", constant" : ""));
      });
  module.def("copy_array", CopyArray, "data"_a.none(), "dtype"_a.none(), "device"_a.none());
  module.def("constant", MakeConstant, "w"_a.none(),
             "An immutable copy of `w`. As weights it is packed once, not on every call.");
}

}  // namespace kernpick::python

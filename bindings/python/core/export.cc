#include "bindings/python/core/export.h"

#include <memory>
#include <optional>
#include <utility>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/tensor_argument.h"
#include "bindings/shared/dlpack_types.h"
#include "fmt/format.h"
#include "nanobind/ndarray.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;

nb::object ToNumpy(nb::handle self) {
  auto* const copy = new OwnedArray(CallOn(self, [](const Tensor& tensor) {
    return eager::ToArray(tensor,
                          tensor.dtype() == DType::kBfloat16 ? DType::kFloat32 : tensor.dtype());
  }));
  const nb::capsule owner(copy, [](void* held) noexcept { delete static_cast<OwnedArray*>(held); });
  const Layout& layout = copy->array().layout;
  const absl::InlinedVector<size_t, 6> shape(layout.shape.begin(), layout.shape.end());
  const DLDataType type = kernpick::ToDlpack(copy->array().dtype);
  return nb::cast(nb::ndarray<nb::numpy>(copy->array().data, shape.size(), shape.data(), owner,
                                         layout.strides.data(),
                                         {type.code, type.bits, type.lanes}));
}

template <typename Managed>
nb::object MakeCapsule(OwnedArray tensor, bool is_copy) {
  struct Export {
    OwnedArray tensor;
    Managed managed = {.dl_tensor = {.device = {kDLCPU, 0}}};
  };
  auto owned = std::make_unique<Export>(std::move(tensor));
  const Array& array = owned->tensor.array();
  Managed& managed = owned->managed;
  managed.dl_tensor = {.data = array.data,
                       .device = ToDlpack(array.device),
                       .ndim = static_cast<int32_t>(array.rank()),
                       .dtype = kernpick::ToDlpack(array.dtype),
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

nb::object ExportDlpack(nb::handle self, nb::handle stream, nb::handle max_version,
                        nb::handle wanted_device, nb::handle copy) {
  const Tensor& tensor = nb::cast<const Tensor&>(self);
  const Device home = tensor.device();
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
  const std::optional<void*> consumer =
      ops::HasStreams(device) ? ConsumersStream(stream) : std::nullopt;
  OwnedArray exported = CallOn(self, [&](Tensor& own) {
    return is_copy ? eager::ToArray(own, own.dtype(), device) : eager::Export(own);
  });
  if (ops::HasStreams(device)) Check(RunUnlocked([&] { return LendTo(exported, consumer); }));
  return ToCapsule(std::move(exported), max_version, is_copy);
}

nb::object AsNumpyArray(nb::handle tensor, nb::handle dtype, nb::handle copy) {
  if (copy.ptr() == Py_False) {
    Raise(PyExc_ValueError, "this conversion copies; numpy.from_dlpack(tensor) does not");
  }
  const nb::object array = ToNumpy(tensor);
  return dtype.is_none() ? array : array.attr("astype")(dtype, "copy"_a = false);
}

}  // namespace

nb::tuple DlpackDevice(Device device) {
  return nb::make_tuple(static_cast<int>(ToDlpack(device).device_type), ToDlpack(device).device_id);
}

std::optional<void*> ConsumersStream(nb::handle stream) {
  if (stream.equal(nb::int_(-1))) return std::nullopt;
  return stream.is_none() ? nullptr : ToStream(stream);
}

nb::object ToCapsule(OwnedArray array, nb::handle max_version, bool is_copy) {
  if (!max_version.is_none() && nb::cast<int>(max_version[0]) >= 1) {
    return MakeCapsule<DLManagedTensorVersioned>(std::move(array), is_copy);
  }
  return MakeCapsule<DLManagedTensor>(std::move(array), is_copy);
}

void BindExport(nb::class_<Tensor>& tensor) {
  tensor
      .def("numpy", ToNumpy, "Waits, and gives a copy as a NumPy array; bfloat16 becomes float32.")
      .def("__array__", AsNumpyArray, "dtype"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack__", ExportDlpack, nb::kw_only(), "stream"_a = nb::none(),
           "max_version"_a = nb::none(), "dl_device"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack_device__", [](const Tensor& self) { return DlpackDevice(self.device()); });
}

}  // namespace kernpick::python

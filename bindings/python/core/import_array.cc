#include "bindings/python/core/import_array.h"

#include <algorithm>
#include <bit>

#include "bindings/python/core/export.h"
#include "bindings/python/core/stable_abi.h"
#include "bindings/shared/dlpack_types.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

// The leading fields of NumPy's array and dtype objects, the same in NumPy 1 and 2. Reading them is
// tens of times faster than __dlpack__, and needs neither NumPy's headers nor its import.
struct NumpyDType {
  PyObject head;
  PyObject* scalar_type;
  char kind;
  char code;
  char byte_order;
};
struct NumpyArray {
  PyObject head;
  char* data;
  int rank;
  const Py_ssize_t* shape;
  const Py_ssize_t* byte_strides;
  PyObject* base;
  NumpyDType* dtype;
  int flags;
};
constexpr int kNumpyWritable = 0x400;

// Linux maps nothing here, so such an address is a null pointer plus a view's offset.
constexpr uintptr_t kFirstPageBytes = 4096;

constexpr std::string_view kMaskName = "mask";  // The one argument that may be boolean.

}  // namespace

ImportedArray::ImportedArray(GpuCall& call, std::string_view name, nb::handle object, Access access)
    : name_(name), object_(nb::borrow(object)) {
  if (numpy_array.HasInstance(object)) {
    FromNumpy(access);
  } else if (!nb::hasattr(object, "__dlpack__")) {
    Raise(PyExc_TypeError,
          fmt::format("{} must be an array with __dlpack__, such as NumPy's or PyTorch's, not {}",
                      name, TypeName(object)));
  } else if (torch_tensor.HasInstance(object)) {
    FromPytorch(call, access);
  } else {
    if (access == Access::kWrite) {
      // JAX's arrays are immutable, though their capsules do not say so.
      const std::string module = FromPython(nb::object(object.type().attr("__module__")));
      if (module.starts_with("jax")) RefuseReadOnly();
    }
    ReadDlpack(call, access);
  }
}

void ImportedArray::NoteWrite() const {
  if (!torch_tensor.HasInstance(object_)) return;
  const nb::error_scope interruption;
  nb::module_::import_("torch.autograd.graph").attr("increment_version")(object_);
}

// __dlpack__ refuses a Parameter, and a lazy negation is not in the memory.
void ImportedArray::FromPytorch(GpuCall& call, Access access) {
  const bool is_tracked = nb::cast<bool>(object_.attr("requires_grad"));
  const bool is_negated = nb::cast<bool>(object_.attr("is_neg")());
  if (access == Access::kWrite && (is_tracked || is_negated)) RefuseReadOnly();
  if (is_tracked) object_ = object_.attr("detach")();
  if (is_negated) object_ = object_.attr("_neg_view")();
  ReadDlpack(call, access);
  CheckPytorchStorage();
  if (!is_negated) return;
  object_ = object_.attr("neg")();
  ReadDlpack(call, access);
}

void ImportedArray::ReadDlpack(GpuCall& call, Access access) {
  if (!FromExchangeApi(call, access)) FromCapsule(call, access);
}

// PyTorch exports the storage's address plus the view's offset, whatever has become of the storage.
void ImportedArray::CheckPytorchStorage() const {
  const Layout& layout = foreign_.layout;
  if (layout.elements() == 0) return;
  const int64_t size = ElementBytes(foreign_.dtype);
  const auto first = nb::cast<int64_t>(object_.attr("storage_offset")());
  if (std::bit_cast<intptr_t>(foreign_.data) == first * size) RefuseWithoutMemory();
  int64_t last = first;
  for (int64_t i = 0; i < layout.rank(); ++i) last += (layout.shape[i] - 1) * layout.strides[i];
  const auto held = nb::cast<int64_t>(object_.attr("untyped_storage")().attr("nbytes")());
  if (last < held / size) return;
  Raise(PyExc_ValueError, fmt::format("{} needs {} bytes of its storage, which has shrunk to {}",
                                      name_, (last + 1) * size, held));
}

void ImportedArray::FromNumpy(Access access) {
  const auto& numpy = *reinterpret_cast<const NumpyArray*>(object_.ptr());
  if (numpy.dtype->code == 'f') {
    foreign_.dtype = DType::kFloat32;
  } else if (numpy.dtype->code == 'd') {
    foreign_.dtype = DType::kFloat64;
  } else if (numpy.dtype->code == 'e') {
    foreign_.dtype = DType::kFloat16;
  } else if (numpy.dtype->code == 'i') {
    foreign_.dtype = DType::kInt32;
  } else if (numpy.dtype->code == 'l' || numpy.dtype->code == 'q') {
    foreign_.dtype = DType::kInt64;
  } else if (numpy.dtype->code == '?' && name_ == kMaskName) {
    foreign_.dtype = DType::kBool;
  } else if (FromPython(nb::type_name(numpy.dtype->scalar_type)).ends_with("bfloat16")) {
    foreign_.dtype = DType::kBfloat16;  // From the ml_dtypes package.
  } else {
    RefuseDType(FromPython(nb::str(nb::object(object_.attr("dtype")))));
  }
  if (access == Access::kWrite && (numpy.flags & kNumpyWritable) == 0) RefuseReadOnly();

  const int64_t size = ElementBytes(foreign_.dtype);
  bool is_plain = numpy.dtype->byte_order != '>';
  foreign_.data = numpy.data;
  foreign_.layout = {Dims(numpy.shape, numpy.shape + numpy.rank), Dims(numpy.rank)};
  for (int i = 0; i < numpy.rank; ++i) {
    foreign_.layout.strides[i] = numpy.byte_strides[i] >> std::countr_zero<uint64_t>(size);
    if (numpy.shape[i] > 1 && (numpy.byte_strides[i] & (size - 1)) != 0) is_plain = false;
  }
  if (is_plain || foreign_.layout.elements() == 0) return;
  if (access == Access::kWrite) {
    Raise(PyExc_ValueError,
          fmt::format("{} must be in native byte order, with strides of whole elements", name_));
  }
  object_ = object_.attr("astype")(object_.attr("dtype").attr("newbyteorder")("="));
  FromNumpy(access);
}

bool ImportedArray::FromExchangeApi(GpuCall& call, Access access) {
  const DLPackExchangeAPI* const api = ExchangeApiOf(object_);
  if (api == nullptr) return false;
  DLManagedTensorVersioned* managed = nullptr;
  if (api->managed_tensor_from_py_object_no_sync(object_.ptr(), &managed) != 0) {
    PyErr_Clear();  // __dlpack__ explains the refusal better.
    return false;
  }
  Adopt(managed, access);
  if (ops::HasStreams(foreign_.device)) {
    void* stream = nullptr;
    const DLDevice where = ToDlpack(foreign_.device);
    if (api->current_work_stream(where.device_type, where.device_id, &stream) != 0)
      throw nb::python_error();
    call.Borrow({foreign_.device, access, stream, managed_});
  }
  return true;
}

nb::object ImportedArray::AskForCapsule(GpuCall& call) const {
  nb::dict arguments;
  if (nb::hasattr(object_, "__dlpack_device__")) {
    const nb::object pair = object_.attr("__dlpack_device__")();
    const auto number = [&](int i) { return static_cast<int>(nb::int_(nb::object(pair[i]))); };
    const std::optional<Device> device =
        FromDlpack(DLDevice{static_cast<DLDeviceType>(number(0)), number(1)});
    if (device && ops::HasStreams(*device)) {
      // DLPack's number for the legacy default stream is 1; it forbids 0.
      void* const stream = call.StreamFor(*device);
      arguments["stream"] = std::max<uintptr_t>(std::bit_cast<uintptr_t>(stream), 1);
    }
  }
  try {
    return object_.attr("__dlpack__")(nb::arg("max_version") = nb::make_tuple(1, 0), **arguments);
  } catch (const nb::python_error& error) {
    if (error.matches(PyExc_BufferError)) {
      Raise(PyExc_TypeError, fmt::format("{} cannot be read through DLPack: {}", name_,
                                         FromPython(nb::str(ExceptionOf(error)))));
    }
    if (!error.matches(PyExc_TypeError)) throw;
    return object_.attr("__dlpack__")(**arguments);  // A producer from before DLPack 1.0.
  }
}

void ImportedArray::FromCapsule(GpuCall& call, Access access) {
  const nb::object capsule = AskForCapsule(call);
  const auto take = [&]<typename Managed>(Managed*, const char* used_name) -> Managed* {
    if (PyCapsule_IsValid(capsule.ptr(), kCapsuleName<Managed>) == 0) return nullptr;
    void* const managed = PyCapsule_GetPointer(capsule.ptr(), kCapsuleName<Managed>);
    PyCapsule_SetName(capsule.ptr(), used_name);
    return static_cast<Managed*>(managed);
  };
  if (auto* versioned =
          take(static_cast<DLManagedTensorVersioned*>(nullptr), "used_dltensor_versioned")) {
    Adopt(versioned, access);
  } else if (auto* legacy = take(static_cast<DLManagedTensor*>(nullptr), "used_dltensor")) {
    Adopt(legacy, access);
  } else {
    Raise(PyExc_TypeError, fmt::format("{}.__dlpack__() gave no DLPack capsule", name_));
  }
  if (!ops::HasStreams(foreign_.device)) return;
  call.UseGpu();
  call.Borrow({foreign_.device, access, std::nullopt, managed_});
}

template <typename Managed>
void ImportedArray::Adopt(Managed* managed, Access access) {
  managed_ = std::shared_ptr<Managed>(managed, [](Managed* owned) {
    if (owned->deleter != nullptr) owned->deleter(owned);
  });
  if constexpr (std::is_same_v<Managed, DLManagedTensorVersioned>) {
    // Of another major version, only the deleter is sure to be in its place.
    if (managed->version.major != DLPACK_MAJOR_VERSION) {
      Raise(PyExc_TypeError,
            fmt::format("{} comes in DLPack {}.{}, but kernpick reads only version {}", name_,
                        managed->version.major, managed->version.minor, DLPACK_MAJOR_VERSION));
    }
    constexpr uint64_t kNotWritable = DLPACK_FLAG_BITMASK_READ_ONLY | DLPACK_FLAG_BITMASK_IS_COPIED;
    if (access == Access::kWrite && (managed->flags & kNotWritable) != 0) RefuseReadOnly();
  }
  Read(managed->dl_tensor);
}

void ImportedArray::Read(const DLTensor& tensor) {
  const DLDevice device = tensor.device;
  if (const std::optional<Device> known = FromDlpack(device)) {
    foreign_.device = *known;
  } else {
    Raise(PyExc_ValueError,
          fmt::format("{} must be on the CPU or a CUDA device, but its DLPack device type is {}",
                      name_, static_cast<int>(device.device_type)));
  }
  const std::optional<DType> dtype = FromDlpack(tensor.dtype);
  if (!dtype || (dtype == DType::kBool && name_ != kMaskName)) {
    RefuseDType(FromPython(nb::str(nb::getattr(object_, "dtype", nb::str("another dtype")))));
  }
  foreign_.dtype = *dtype;
  foreign_.data = static_cast<char*>(tensor.data) + tensor.byte_offset;
  const Dims shape(tensor.shape, tensor.shape + tensor.ndim);
  Check(CheckShape(name_, shape));
  foreign_.layout = tensor.strides == nullptr
                        ? Layout::RowMajor(shape)
                        : Layout{shape, Dims(tensor.strides, tensor.strides + tensor.ndim)};
  if (std::bit_cast<uintptr_t>(tensor.data) < kFirstPageBytes && foreign_.layout.elements() != 0)
    RefuseWithoutMemory();
}

void ImportedArray::RefuseDType(std::string_view dtype) const {
  const bool are_indices = name_ == "indices" || name_ == "target";
  const std::string_view also = name_ == kMaskName ? "boolean, " : "";
  Raise(
      PyExc_TypeError,
      fmt::format("{} must be {}{}, not {}", name_, also,
                  are_indices ? "int32 or int64" : "float32, float16, bfloat16 or float64", dtype));
}

void ImportedArray::RefuseReadOnly() const {
  Raise(PyExc_ValueError,
        fmt::format("{} must be writable, but it is read-only or tracked by autograd", name_));
}

void ImportedArray::RefuseWithoutMemory() const {
  Raise(PyExc_ValueError,
        fmt::format("{} has no data: its storage was freed, or it only stands for other tensors, "
                    "as a DTensor or a FakeTensor does",
                    name_));
}

}  // namespace kernpick::python

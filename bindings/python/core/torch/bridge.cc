#include "bindings/python/core/torch/bridge.h"

#include <array>
#include <bit>
#include <cstring>

#include "bindings/python/core/candidate_operands.h"
#include "bindings/python/core/gpu_call.h"
#include "bindings/python/core/stable_abi.h"
#include "bindings/shared/dlpack_types.h"

namespace kernpick::python::torch {
namespace {

nb::object Ask(nb::handle function, nb::handle argument) {
  return Own(CallOneArg(function, argument));
}

Dims ToDims(nb::handle tuple) {
  Dims dims;
  for (const nb::handle item : nb::borrow<nb::tuple>(tuple))
    dims.push_back(nb::cast<int64_t>(item));
  return dims;
}

constexpr std::array kFloatingTypes = {DType::kFloat32, DType::kFloat16, DType::kBfloat16,
                                       DType::kFloat64};

std::optional<DType> ReadableType(DLDataType type) {
  if (type.code == kDLBool) return DType::kBool;
  for (const DType dtype : kFloatingTypes) {
    const DLDataType known = ToDlpack(dtype);
    if (std::memcmp(&known, &type, sizeof(known)) == 0) return dtype;
  }
  return std::nullopt;
}

}  // namespace

Bridge::Bridge(nb::handle module)
    : module_(nb::borrow(module)),
      api_(ExchangeApiOf(nb::object(module.attr("sample")))),
      version_(FromPython(nb::object(module.attr("version")))) {
  if (api_ == nullptr || api_->dltensor_from_py_object_no_sync == nullptr) {
    Check(absl::FailedPreconditionError("this PyTorch has no DLPack exchange API of version 1"));
  }
}

std::optional<Array> Bridge::Read(nb::handle tensor) const {
  DLTensor read = {.device = {kDLCPU, 0}};
  if (api_->dltensor_from_py_object_no_sync(tensor.ptr(), &read) != 0) {
    PyErr_Clear();
    return std::nullopt;
  }
  const std::optional<DType> dtype = ReadableType(read.dtype);
  const std::optional<Device> device = FromDlpack(read.device);
  if (!dtype || !device || HasHiddenFlag(tensor)) return std::nullopt;
  const Dims shape(read.shape, read.shape + read.ndim);
  return Array{static_cast<char*>(read.data) + read.byte_offset, *dtype,
               read.strides == nullptr
                   ? Layout::RowMajor(shape)
                   : Layout{shape, Dims(read.strides, read.strides + read.ndim)},
               *device};
}

std::optional<Array> Bridge::Peek(nb::handle tensor) const {
  const auto ask = [&](int question) {
    return Ask(NB_TUPLE_GET_ITEM(peek_.ptr(), question), tensor);
  };
  const nb::object type = ask(0);
  for (const DType dtype : kFloatingTypes) {
    if (!type.is(NB_TUPLE_GET_ITEM(dtypes_.ptr(), static_cast<int>(dtype))) ||
        HasHiddenFlag(tensor))
      continue;
    return Array{
        std::bit_cast<char*>(nb::cast<uintptr_t>(ask(1))), dtype, {ToDims(ask(2)), ToDims(ask(3))}};
  }
  return std::nullopt;
}

bool Bridge::HasHiddenFlag(nb::handle tensor) const {
  bool has_one = false;
  for (const nb::handle flag : nb::borrow<nb::tuple>(hidden_flags_))
    has_one |= Ask(flag, tensor).ptr() == Py_True;
  return has_one;
}

nb::object Bridge::StorageOf(nb::handle tensor) const {
  PyObject* const storage = CallOneArg(storage_of_, tensor);
  if (storage == nullptr) PyErr_Clear();
  return nb::steal(storage);
}

bool Bridge::IsInStorage(nb::handle tensor, nb::handle storage, const Array& array) const {
  const int64_t size = ElementBytes(array.dtype);
  const auto first = nb::cast<int64_t>(Ask(storage_offset_, tensor));
  return std::bit_cast<intptr_t>(array.data) > first * size &&
         first + array.layout.span() <= nb::cast<int64_t>(Ask(storage_bytes_, storage)) / size;
}

bool Bridge::IsCopyOnWrite(nb::handle tensor) const {
  return Ask(is_copy_on_write_, tensor).ptr() == Py_True;
}

nb::object Bridge::Parameter(nb::handle module, nb::handle name) const {
  const nb::object parameters = nb::getattr(module, parameters_name_, nb::none());
  // A scripted module's are not in a dict.
  PyObject* const parameter = PyObject_GetItem(parameters.ptr(), name.ptr());
  if (parameter != nullptr) return nb::steal(parameter);
  for (PyObject* const absent : {PyExc_TypeError, PyExc_KeyError}) {
    if (PyErr_ExceptionMatches(absent) == 0) continue;
    PyErr_Clear();
    return {};
  }
  throw nb::python_error();
}

int64_t Bridge::VersionOf(nb::handle tensor) const {
  return nb::cast<int64_t>(nb::getattr(tensor, version_name_, nb::int_(0)));
}

nb::object Bridge::Empty(DType dtype, const Layout& layout, Device device) const {
  const nb::tuple shape = ToTuple(layout.shape);
  const nb::tuple strides = ToTuple(layout.strides);
  const nb::object where =
      device == Device() ? cpu_
                         : module_.attr("device")(ToPython(ops::KindOf(device).name), device.gpu);
  const std::array arguments = {shape.ptr(), strides.ptr(),
                                NB_TUPLE_GET_ITEM(dtypes_.ptr(), static_cast<int>(dtype)),
                                where.ptr()};
  return Own(StopIfExiting([&] {
    return PyObject_Vectorcall(empty_strided_.ptr(), arguments.data(), 2, empty_keywords_.ptr());
  }));
}

nb::object Bridge::Convolve(std::span<PyObject* const, 9> arguments) const {
  std::array<PyObject*, 13> all = {};
  all.fill(Py_False);  // The last four are cuDNN's flags.
  std::ranges::copy(arguments, all.begin());
  return Own(StopIfExiting(
      [&] { return PyObject_Vectorcall(convolve_.ptr(), all.data(), all.size(), nullptr); }));
}

void* Bridge::CurrentStream(Device device) const {
  void* stream = nullptr;
  const DLDevice where = ToDlpack(device);
  if (ops::HasStreams(device) &&
      api_->current_work_stream(where.device_type, where.device_id, &stream) != 0)
    throw nb::python_error();
  return stream;
}

bool Bridge::IsTracing() const { return IsOn(is_tracing_); }

nb::object Bridge::BackwardContext() const {
  if (has_stashed_(context_name_).ptr() != Py_True) return {};
  return module_.attr("get_stashed")(context_name_);
}

nb::object Bridge::OuterContext(nb::handle context) const {
  const nb::object outer = context.attr("get")(module_.attr("outer_context"));
  return outer.is_none() ? nb::object() : outer;
}

// Importing the compiler takes seconds, and until somebody has, there is nothing to hide from.
nb::handle Bridge::Helper(const char* name) const {
  const nb::object plain = module_.attr(name);
  if (PyDict_GetItemString(PyImport_GetModuleDict(), "torch._dynamo") == nullptr)
    return plain.ptr();
  if (!hidden_.contains(name)) hidden_[name] = module_.attr("hide")(plain);
  return PyDict_GetItemString(hidden_.ptr(), name);
}

}  // namespace kernpick::python::torch

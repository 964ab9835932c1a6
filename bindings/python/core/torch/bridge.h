// PyTorch, as the Python objects that kernpick/torch/_bridge.py hands over. Nothing is built
// against it. Everything in this folder needs the GIL, unless it says otherwise.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "bindings/python/core/callback.h"
#include "config/registry.h"
#include "dlpack/dlpack.h"
#include "ops/runtime/array.h"

namespace kernpick::python::torch {

inline nb::object Call(nb::handle function, nb::handle arguments, nb::handle keywords = {}) {
  return Own(StopIfExiting(
      [&] { return PyObject_Call(function.ptr(), arguments.ptr(), keywords.ptr()); }));
}

inline bool IsOn(nb::handle flag) { return Own(PyObject_CallNoArgs(flag.ptr())).ptr() == Py_True; }

// Of PyTorch's flags.
struct Getters {
  nb::handle module;
  nb::object threads = module.attr("threads");
  nb::object deterministic = module.attr("deterministic");
  nb::object precision = module.attr("precision");
  nb::object uses_mkldnn = module.attr("uses_mkldnn");
  nb::object mkldnn_deterministic = module.attr("mkldnn_deterministic");
  nb::object uses_cudnn = module.attr("uses_cudnn");
  nb::object cudnn_deterministic = module.attr("cudnn_deterministic");
  nb::object cudnn_benchmark = module.attr("cudnn_benchmark");
  nb::object depthwise_kernel = module.attr("depthwise_kernel");
  nb::object float16_sums = module.attr("float16_sums");
  nb::object reductions = module.attr("reductions");
  nb::object switches = module.attr("switches");
};

class Bridge {
 public:
  explicit Bridge(nb::handle module);

  const std::string& version() const { return version_; }
  // torch.jit.trace records a convolution below the hooks, and would miss kernpick's.
  bool IsTracing() const;

  // Nothing unless it is a plain floating or boolean tensor on the CPU or a CUDA device. PyTorch
  // takes this for a write.
  std::optional<Array> Read(nb::handle tensor) const;
  // The same for a tensor on the CPU, and slower, but its storage stays copy-on-write.
  std::optional<Array> Peek(nb::handle tensor) const;
  // Null if it has none.
  nb::object StorageOf(nb::handle tensor) const;
  // A view keeps its offset and shape when its storage is freed or shrunk.
  bool IsInStorage(nb::handle tensor, nb::handle storage, const Array& array) const;
  bool IsCopyOnWrite(nb::handle tensor) const;
  bool IsParameter(nb::handle tensor) const { return tensor.type().is(parameter_type_); }
  // Null if the module, which may be None, has no such parameter now.
  nb::object Parameter(nb::handle module, nb::handle name) const;
  // 0 if it has no version counter.
  int64_t VersionOf(nb::handle tensor) const;

  nb::object Empty(DType dtype, const Layout& layout, Device device) const;
  // PyTorch's own, on the CPU, given aten::convolution's nine arguments.
  nb::object Convolve(std::span<PyObject* const, 9> arguments) const;
  void* CurrentStream(Device device) const;

  nb::handle module() const { return module_; }
  const Getters& getters() const { return getters_; }
  // That of the thread which called backward(), during a backward pass; else null.
  nb::object BackwardContext() const;
  // That of the backward pass within which `context` called backward(), or null.
  nb::object OuterContext(nb::handle context) const;

  // One of the bridge's Python functions, hidden from torch.compile.
  nb::handle Helper(const char* name) const;

  // PyTorch's layout for the results of the convolutions seen so far; see conv.cc.
  std::map<config::Key, std::optional<bool>> channels_last;

 private:
  bool HasHiddenFlag(nb::handle tensor) const;

  nb::object module_;
  Getters getters_ = {module_};
  const DLPackExchangeAPI* api_;
  std::string version_;
  nb::object hidden_flags_ = module_.attr("hidden_flags");
  nb::object empty_strided_ = module_.attr("empty_strided");
  nb::object convolve_ = module_.attr("convolve");
  nb::object dtypes_ = module_.attr("dtypes");
  nb::object has_stashed_ = module_.attr("has_stashed");
  nb::object is_tracing_ = module_.attr("is_tracing");
  nb::object storage_of_ = module_.attr("storage_of");
  nb::object storage_bytes_ = module_.attr("storage_bytes");
  nb::object storage_offset_ = module_.attr("storage_offset");
  nb::object is_copy_on_write_ = module_.attr("is_copy_on_write");
  nb::object parameter_type_ = module_.attr("parameter_type");
  nb::object peek_ = module_.attr("peek");
  nb::object cpu_ = module_.attr("device")("cpu");
  nb::object parameters_name_ = nb::str("_parameters");
  nb::object version_name_ = nb::str("_version");
  nb::object context_name_ = nb::str("context");
  nb::object empty_keywords_ = nb::make_tuple("dtype", "device");
  mutable nb::dict hidden_;
};

}  // namespace kernpick::python::torch

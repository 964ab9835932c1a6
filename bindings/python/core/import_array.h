// Reads another library's array, without a copy.
#pragma once

#include <memory>
#include <string_view>

#include "bindings/python/core/errors.h"
#include "bindings/python/core/gpu_call.h"
#include "dlpack/dlpack.h"
#include "ops/runtime/array.h"

namespace kernpick::python {

// Keeps the memory alive. Create and destroy it with the GIL held.
class ImportedArray {
 public:
  // `name` is the argument's, for messages.
  ImportedArray(GpuCall& call, std::string_view name, nb::handle object,
                Access access = Access::kRead);
  ImportedArray(const ImportedArray&) = delete;
  ImportedArray& operator=(const ImportedArray&) = delete;

  const Array& get() const { return foreign_; }
  // Moves a PyTorch tensor's version counter, by which autograd finds that a saved value changed.
  void NoteWrite() const;

 private:
  void FromPytorch(GpuCall& call, Access access);
  void ReadDlpack(GpuCall& call, Access access);
  void CheckPytorchStorage() const;
  void FromNumpy(Access access);
  bool FromExchangeApi(GpuCall& call, Access access);
  void FromCapsule(GpuCall& call, Access access);
  nb::object AskForCapsule(GpuCall& call) const;
  template <typename Managed>
  void Adopt(Managed* managed, Access access);
  void Read(const DLTensor& tensor);
  [[noreturn]] void RefuseDType(std::string_view dtype) const;
  [[noreturn]] void RefuseReadOnly() const;
  [[noreturn]] void RefuseWithoutMemory() const;

  std::string_view name_;
  nb::object object_;
  std::shared_ptr<void> managed_;
  Array foreign_;
};

}  // namespace kernpick::python

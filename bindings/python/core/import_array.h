// Reads any library's array, without a copy.
#ifndef BINDINGS_PYTHON_CORE_IMPORT_ARRAY_H_
#define BINDINGS_PYTHON_CORE_IMPORT_ARRAY_H_

#include <memory>
#include <string_view>

#include "bindings/python/core/errors.h"
#include "dlpack/dlpack.h"
#include "ops/runtime/array.h"

namespace kernpick::python {

enum class Access { kRead, kWrite };

// Keeps the memory alive. Create and destroy it with the GIL held.
class ImportedArray {
 public:
  // `name` is the argument's, for messages.
  ImportedArray(std::string_view name, nb::handle object, Access access = Access::kRead);
  ImportedArray(const ImportedArray&) = delete;
  ImportedArray& operator=(const ImportedArray&) = delete;

  const Array& get() const { return *array_; }

 private:
  void FromNumpy(Access access);
  bool FromExchangeApi();
  void FromCapsule(Access access);
  template <typename Managed>
  void Adopt(Managed* managed);
  void Read(const DLTensor& tensor);
  [[noreturn]] void RefuseDType(std::string_view dtype) const;
  [[noreturn]] void RefuseReadOnly() const;

  std::string_view name_;
  nb::object object_;
  std::unique_ptr<void, void (*)(void*)> managed_{nullptr, nullptr};
  Array foreign_;
  const Array* array_ = &foreign_;
};

}  // namespace kernpick::python

#endif  // BINDINGS_PYTHON_CORE_IMPORT_ARRAY_H_

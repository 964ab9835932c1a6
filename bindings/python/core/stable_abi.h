// What Python's stable ABI lacks, from what it has.
#pragma once

#include "bindings/python/core/errors.h"

namespace kernpick::python {

// As the C API's: a new reference, or null with an error set.
inline PyObject* CallOneArg(nb::handle function, nb::handle argument) {
  PyObject* const only = argument.ptr();
  return PyObject_Vectorcall(function.ptr(), &only, 1, nullptr);
}

// A contextvars.ContextVar whose default is None. It is never freed.
class ContextVariable {
 public:
  void Create(const char* name);

  nb::handle object() const { return variable_; }
  nb::object Get() const;
  void Set(nb::handle value) const;

 private:
  nb::handle variable_;
  // The C functions are outside the stable ABI, but save a scope a third of its time.
  int (*get_)(PyObject*, PyObject*, PyObject**) = nullptr;
  PyObject* (*set_)(PyObject*, PyObject*) = nullptr;
};

// A type of a module that kernpick does not import. Until someone has, nothing is an instance.
class ForeignType {
 public:
  constexpr ForeignType(const char* module, const char* name) : module_(module), name_(name) {}

  // Needs the GIL.
  bool HasInstance(nb::handle object);

 private:
  const char* module_;
  const char* name_;
  PyObject* module_key_ = nullptr;
  PyTypeObject* type_ = nullptr;
};

inline constinit ForeignType numpy_array("numpy", "ndarray");
inline constinit ForeignType numpy_bool("numpy", "bool_");
inline constinit ForeignType numpy_floating("numpy", "floating");
inline constinit ForeignType numpy_integer("numpy", "integer");
inline constinit ForeignType torch_tensor("torch._C", "TensorBase");

}  // namespace kernpick::python

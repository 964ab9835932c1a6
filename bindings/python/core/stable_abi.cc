#include "bindings/python/core/stable_abi.h"

#include <dlfcn.h>

namespace kernpick::python {

void ContextVariable::Create(const char* name) {
  const nb::object type = nb::module_::import_("contextvars").attr("ContextVar");
  variable_ = type(name, nb::arg("default") = nb::none()).release();
  get_ = reinterpret_cast<decltype(get_)>(dlsym(RTLD_DEFAULT, "PyContextVar_Get"));
  set_ = reinterpret_cast<decltype(set_)>(dlsym(RTLD_DEFAULT, "PyContextVar_Set"));
}

nb::object ContextVariable::Get() const {
  if (get_ == nullptr) return variable_.attr("get")();
  PyObject* value = nullptr;
  get_(variable_.ptr(), nullptr, &value);
  return Own(value);
}

void ContextVariable::Set(nb::handle value) const {
  Own(set_ != nullptr ? set_(variable_.ptr(), value.ptr())
                      : CallOneArg(variable_.attr("set"), value));
}

bool ForeignType::HasInstance(nb::handle object) {
  if (type_ == nullptr) {
    if (module_key_ == nullptr) module_key_ = nb::str(module_).release().ptr();
    const nb::handle module = PyDict_GetItem(PyImport_GetModuleDict(), module_key_);
    nb::object type = module.is_valid() ? nb::getattr(module, name_, nb::none()) : nb::none();
    if (!type.is_type()) return false;
    type_ = reinterpret_cast<PyTypeObject*>(type.release().ptr());
  }
  return PyObject_TypeCheck(object.ptr(), type_) != 0;
}

}  // namespace kernpick::python

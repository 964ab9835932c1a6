#include "bindings/python/core/errors.h"

#include <vector>

#include "config/errors.h"

namespace kernpick::python {
namespace {

PyObject* error_type = nullptr;
PyObject* warning_type = nullptr;

// Warnings arise without the GIL, so they wait here for the call to return.
thread_local std::vector<std::string> pending_warnings;

nb::object Decode(std::string_view text, const char* on_error) {
  return Own(PyUnicode_DecodeUTF8(text.begin(), std::ssize(text), on_error));
}

nb::object Readable(std::string_view message) { return Decode(message, "backslashreplace"); }

}  // namespace

void BindErrors(nb::module_& module) {
  error_type = PyErr_NewExceptionWithDoc(
      "kernpick.Error", "A failure that is not a wrong argument.", PyExc_RuntimeError, nullptr);
  warning_type =
      PyErr_NewExceptionWithDoc("kernpick.KernpickWarning", "A fault that kernpick worked around.",
                                PyExc_UserWarning, nullptr);
  module.attr("Error") = nb::handle(error_type);
  module.attr("KernpickWarning") = nb::handle(warning_type);
  config::SetWarningHandler(
      [](std::string_view message) { pending_warnings.emplace_back(message); });
}

nb::str ToPython(std::string_view text) {
  return nb::borrow<nb::str>(Decode(text, "surrogateescape"));
}

std::string FromPython(nb::handle text) {
  const auto bytes =
      nb::borrow<nb::bytes>(Own(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape")));
  return {bytes.c_str(), bytes.size()};
}

std::string TypeName(nb::handle object) { return Py_TYPE(object.ptr())->tp_name; }

void Raise(PyObject* type, std::string_view message) {
  PyErr_SetObject(type, Readable(message).ptr());
  throw nb::python_error();
}

void Check(const absl::Status& status) {
  if (!pending_warnings.empty()) {
    for (const std::string& message : std::exchange(pending_warnings, {})) {
      if (PyErr_WarnFormat(warning_type, 1, "%U", Readable(message).ptr()) != 0) {
        throw nb::python_error();
      }
    }
  }
  if (status.ok()) return;
  if (config::IsTypeError(status)) Raise(PyExc_TypeError, status.message());
  Raise(absl::IsInvalidArgument(status) ? PyExc_ValueError : error_type, status.message());
}

}  // namespace kernpick::python

#include "bindings/python/core/errors.h"

#include <atomic>
#include <mutex>
#include <vector>

#include "absl/base/no_destructor.h"
#include "algo_cache/errors.h"
#include "config/errors.h"
#include "config/fork.h"
#include "ops/runtime/failure.h"

namespace kernpick::python {
namespace {

PyObject* error_type = nullptr;
PyObject* async_error_type = nullptr;
PyObject* lock_error_type = nullptr;
PyObject* bad_index_type = nullptr;
PyObject* warning_type = nullptr;

// Warnings arise without the GIL, so they wait here for the call to return.
thread_local std::vector<std::string> pending_warnings;
// Those of the queue's thread wait for any call.
constinit std::mutex stray_mutex;
constinit std::atomic<bool> has_stray_warnings = false;
absl::NoDestructor<std::vector<std::string>> stray_warnings;

void KeepWarning(std::string_view message) {
  constexpr size_t kMostStrayWarnings = 256;
  if (PyGILState_GetThisThreadState() != nullptr) {
    pending_warnings.emplace_back(message);
    return;
  }
  const config::ForkSafeLock lock(stray_mutex);
  if (stray_warnings->size() < kMostStrayWarnings) stray_warnings->emplace_back(message);
  has_stray_warnings = true;
}

nb::object Decode(std::string_view text, const char* on_error) {
  return Own(PyUnicode_DecodeUTF8(text.begin(), std::ssize(text), on_error));
}

nb::object Readable(std::string_view message) { return Decode(message, "backslashreplace"); }

nb::object ExceptionFor(const absl::Status& status) {
  nb::handle type = absl::IsInvalidArgument(status) ? PyExc_ValueError : error_type;
  if (absl::IsOutOfRange(status)) type = bad_index_type;
  if (algo_cache::IsLockError(status)) type = lock_error_type;
  if (config::IsTypeError(status)) type = PyExc_TypeError;
  if (!IsAsyncError(status)) return type(Readable(status.message()));
  nb::object error = nb::handle(async_error_type)(Readable(status.message()));
  PyException_SetCause(error.ptr(), ExceptionFor(CauseOf(status)).release().ptr());
  return error;
}

}  // namespace

void BindErrors(nb::module_& module) {
  error_type = PyErr_NewExceptionWithDoc(
      "kernpick.Error", "A failure that is not a wrong argument.", PyExc_RuntimeError, nullptr);
  warning_type =
      PyErr_NewExceptionWithDoc("kernpick.KernpickWarning", "A fault that kernpick worked around.",
                                PyExc_UserWarning, nullptr);
  async_error_type = PyErr_NewExceptionWithDoc(
      "kernpick.AsyncError", "An error of earlier work. The original is its __cause__.", error_type,
      nullptr);
  bad_index_type = PyErr_NewExceptionWithDoc(
      "kernpick._core.BadIndex", "An index or axis that is out of range.",
      nb::make_tuple(nb::handle(PyExc_IndexError), nb::handle(PyExc_ValueError)).ptr(), nullptr);
  lock_error_type = PyErr_NewExceptionWithDoc(
      "kernpick.LockError", "A lock file has no usable choice for a call.", error_type, nullptr);
  module.attr("LockError") = nb::handle(lock_error_type);
  module.attr("AsyncError") = nb::handle(async_error_type);
  module.attr("BadIndex") = nb::handle(bad_index_type);
  module.attr("Error") = nb::handle(error_type);
  module.attr("KernpickWarning") = nb::handle(warning_type);
  config::SetWarningHandler(KeepWarning);
}

nb::str ToPython(std::string_view text) {
  return nb::borrow<nb::str>(Decode(text, "surrogateescape"));
}

std::string FromPython(nb::handle text) {
  const auto bytes =
      nb::borrow<nb::bytes>(Own(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape")));
  return {bytes.c_str(), bytes.size()};
}

// As Python's own messages have it: an extension's type with its module, a class without.
std::string TypeName(nb::handle object) {
  PyTypeObject* const type = Py_TYPE(object.ptr());
  std::string name = FromPython(Own(PyType_GetName(type)));
  if ((PyType_GetFlags(type) & Py_TPFLAGS_IMMUTABLETYPE) == 0) return name;
  const std::string module = FromPython(nb::str(nb::getattr(object.type(), "__module__")));
  return module == "builtins" ? name : module + "." + name;
}

nb::object ExceptionOf(const nb::python_error& error) {
  PyObject* type = error.type().inc_ref().ptr();
  PyObject* value = error.value().inc_ref().ptr();
  PyObject* traceback = nullptr;
  PyErr_NormalizeException(&type, &value, &traceback);
  Py_XDECREF(type);
  Py_XDECREF(traceback);
  return nb::steal(value);
}

void Raise(PyObject* type, std::string_view message) {
  PyErr_SetObject(type, Readable(message).ptr());
  throw nb::python_error();
}

void Check(const absl::Status& status) {
  if (absl::IsCancelled(status) && PyErr_Occurred() != nullptr) throw nb::python_error();
  if (has_stray_warnings) {
    const config::ForkSafeLock lock(stray_mutex);
    pending_warnings.insert(pending_warnings.begin(), stray_warnings->begin(),
                            stray_warnings->end());
    stray_warnings->clear();
    has_stray_warnings = false;
  }
  if (!pending_warnings.empty()) {
    for (const std::string& message : std::exchange(pending_warnings, {})) {
      if (PyErr_WarnFormat(warning_type, 1, "%U", Readable(message).ptr()) != 0) {
        throw nb::python_error();
      }
    }
  }
  if (status.ok()) return;
  const nb::object error = ExceptionFor(status);
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error();
}

}  // namespace kernpick::python

#include "bindings/python/core/callback.h"

#include <chrono>
#include <string>

#include "algo_cache/interruption.h"
#include "bindings/python/core/stable_abi.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

absl::Status StatusOf(const nb::python_error& error) {
  const nb::object exception = ExceptionOf(error);
  const nb::object text = nb::steal(PyObject_Str(exception.ptr()));
  if (!text.is_valid()) PyErr_Clear();
  const std::string said =
      text.is_valid()
          ? FromPython(text.attr("encode")("utf-8", "backslashreplace").attr("decode")())
          : "";
  std::string message = fmt::format("raised {}: {}", TypeName(exception), said);
  // The first frame is the user's own function.
  if (const nb::object trace = error.traceback(); trace.is_valid() && !trace.is_none()) {
    message += fmt::format(" ({}:{})",
                           FromPython(trace.attr("tb_frame").attr("f_code").attr("co_filename")),
                           FromPython(nb::repr(trace.attr("tb_lineno"))));
  }
  if (error.matches(PyExc_MemoryError) || TypeName(exception).ends_with("OutOfMemoryError") ||
      said.find("out of memory") != said.npos) {
    return absl::ResourceExhaustedError(message);
  }
  if (error.matches(PyExc_ValueError) && said.ends_with("is read-only")) {
    return absl::DataLossError("needs to write to an input: it " + message);
  }
  return absl::InternalError(message);
}

// Null if it is the callee's own failure; else the exception that the caller is to get.
nb::object InterruptionIn(const nb::python_error& error) {
  nb::object exception = ExceptionOf(error);
  if (const nb::object trace = error.traceback(); trace.is_valid())
    PyException_SetTraceback(exception.ptr(), trace.ptr());
  if (!error.matches(PyExc_Exception)) return exception;
  try {
    const nb::object ask = nb::module_::import_("kernpick._signals").attr("is_from_handler");
    const nb::object answer = Own(StopIfExiting([&] { return CallOneArg(ask, exception); }));
    return answer.ptr() == Py_True ? exception : nb::object();
  } catch (const nb::python_error& another) {
    return ExceptionOf(another);  // Another signal has come meanwhile.
  }
}

int Release(void* object) {
  Py_DECREF(static_cast<PyObject*>(object));
  return 0;
}

}  // namespace

absl::Status WithGil(absl::FunctionRef<absl::Status()> work) {
  if (Py_IsInitialized() == 0) return absl::CancelledError("cannot run, as Python has ended");
  const auto asked = std::chrono::steady_clock::now();
  struct Held {
    PyGILState_STATE state = StopIfExiting(PyGILState_Ensure);
    ~Held() { PyGILState_Release(state); }
  } const gil;
  if (std::chrono::steady_clock::now() - asked > std::chrono::milliseconds(1))
    algo_cache::NoteDisturbance();
  PyErr_Clear();  // In a worker, nobody has raised an earlier one.
  try {
    return work();
  } catch (nb::python_error& error) {
    const nb::object interruption = InterruptionIn(error);
    if (!interruption) return StatusOf(error);
    PyErr_Restore(interruption.type().inc_ref().ptr(), interruption.inc_ref().ptr(),
                  PyException_GetTraceback(interruption.ptr()));
    return absl::CancelledError("raised " + TypeName(interruption));
  }
}

// Its last owner may hold a lock, under which it must neither wait for the GIL nor run Python code.
Callback::Callback(nb::handle function)
    : function_(function.inc_ref().ptr(), [](PyObject* object) {
        if (Py_IsInitialized() != 0) Py_AddPendingCall(Release, object);
      }) {}

nb::object Callback::operator()(const nb::tuple& arguments) const {
  return Own(StopIfExiting([&] { return PyObject_CallObject(function_.get(), arguments.ptr()); }));
}

}  // namespace kernpick::python

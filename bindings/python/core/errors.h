// Statuses and warnings, as Python has them.
#pragma once

#include <new>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "nanobind/nanobind.h"

namespace kernpick::python {

namespace nb = nanobind;

void BindErrors(nb::module_& module);

// Bytes that are not UTF-8 survive, as they do in os.fsdecode.
nb::str ToPython(std::string_view text);
std::string FromPython(nb::handle text);
std::string TypeName(nb::handle object);

// Use this for `error.value()`, which in Python 3.11 can be a bare message, or null.
nb::object ExceptionOf(const nb::python_error& error);

[[noreturn]] void Raise(PyObject* type, std::string_view message);

// Issues this thread's pending warnings, then raises if `status` is not OK. Needs the GIL.
void Check(const absl::Status& status);

template <typename T>
T Unwrap(absl::StatusOr<T> result) {
  Check(result.status());
  return *std::move(result);
}

// For functions that CPython calls directly, and that must therefore not throw.
template <typename Result, typename Function>
Result Guarded(Result on_error, Function function) noexcept {
  try {
    return function();
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
  return on_error;
}

// Takes over the result of a C API call, or throws the error that it set.
inline nb::object Own(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

}  // namespace kernpick::python

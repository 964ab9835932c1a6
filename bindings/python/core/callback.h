// Calls from C++ into Python, on a thread that does not hold the GIL.
#pragma once

#include <cxxabi.h>
#include <unistd.h>

#include <memory>

#include "absl/functional/function_ref.h"
#include "bindings/python/core/errors.h"

namespace kernpick::python {

// Python ends a daemon thread at exit by unwinding it. That would release Python objects without
// the GIL, so the thread stops here instead.
template <typename Function>
auto StopIfExiting(Function function) {
  try {
    return function();
  } catch (const abi::__forced_unwind&) {
    while (true) pause();
  }
}

// Runs `work` with the GIL. An Exception becomes a status. Any other, such as KeyboardInterrupt,
// and whatever a signal handler has raised, gives Cancelled and stays set, for Check to raise.
absl::Status WithGil(absl::FunctionRef<absl::Status()> work);

// A Python function that any thread may let go of.
class Callback {
 public:
  explicit Callback(nb::handle function);

  // Needs the GIL.
  nb::object operator()(const nb::tuple& arguments) const;

 private:
  std::shared_ptr<PyObject> function_;
};

}  // namespace kernpick::python

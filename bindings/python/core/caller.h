// Python as the eager runtime's caller.
#pragma once

#include <string>

#include "bindings/python/core/scopes.h"
#include "fmt/format.h"
#include "ops/eager/caller.h"
#include "ops/eager/queue.h"

namespace kernpick::python {

// Calls under it keep the GIL, and release it only for work that may take long. So no other Python
// thread can come between the check that a tensor is alone and its update.
class PythonCaller final : public Caller {
 private:
  void Unlocked(absl::FunctionRef<void()> work) override {
    const GilReleased unlocked;
    work();
  }

  // The exception stays set, for Check to raise.
  bool Interrupted() override { return PyErr_CheckSignals() != 0; }

  std::string Line() override {
    PyFrameObject* const frame = PyEval_GetFrame();
    if (frame == nullptr) return "an unknown line";
    const nb::object code = nb::steal(reinterpret_cast<PyObject*>(PyFrame_GetCode(frame)));
    const nb::object name = nb::getattr(code, "co_filename");
    const char* const file = PyUnicode_AsUTF8AndSize(name.ptr(), nullptr);
    if (file == nullptr) PyErr_Clear();
    return fmt::format("{}:{}", file != nullptr ? file : "?", PyFrame_GetLineNumber(frame));
  }

  CallerScopes scopes_;
};

// It reports no deferred error.
inline void WaitForQueue() {
  const PythonCaller caller;
  Check(queue::WaitForAll());
}

}  // namespace kernpick::python

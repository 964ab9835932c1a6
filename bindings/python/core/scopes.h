// Python's scopes. They live in a ContextVar, so each thread and asyncio task has its own.
#pragma once

#include "bindings/python/core/errors.h"
#include "config/overlay.h"

namespace kernpick::python {

void BindScopes(nb::module_& module);

// Null outside every scope. It lasts until Python code next runs.
const config::Overlay* CurrentOverlay();

// The same, of a contextvars.Context, for as long as that lasts.
const config::Overlay* OverlayIn(nb::handle context);

// Makes the caller's Python scopes those of C++ too. Create and destroy it with the GIL held.
class CallerScopes {
 public:
  CallerScopes();

 private:
  nb::object frame_;
  config::OverlayGuard guard_;
};

class GilReleased {
 public:
  GilReleased() : thread_(PyEval_SaveThread()) {}
  ~GilReleased();
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;

 private:
  PyThreadState* thread_;
};

// Calls into C++ under the caller's scopes, and without the GIL.
template <typename Function>
auto RunUnlocked(const Function& function) {
  const CallerScopes scopes;
  const GilReleased unlocked;
  return function();
}

}  // namespace kernpick::python

// The C API is used directly here, as a scope may be entered in every training step.
#include "bindings/python/core/scopes.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "bindings/python/core/callback.h"
#include "bindings/python/core/option_values.h"
#include "bindings/python/core/stable_abi.h"
#include "config/options.h"
#include "config/scope.h"

namespace kernpick::python {
namespace {

// What override() returns. It never changes, so threads may share it and it may be entered again.
struct Scope {
  PyObject head;
  config::Settings settings;
  bool hides_outer;  // As bind() needs.
};

// One entry into a scope. Frames never change either, so a task that copies its parent's context
// keeps what it saw.
struct Frame {
  PyObject head;
  Frame* outer;
  Scope* scope;
  config::Overlay overlay;
  bool changes_autocast;
};

PyTypeObject* scope_type = nullptr;
PyTypeObject* frame_type = nullptr;
ContextVariable innermost_frame;  // A Frame, or None.
nb::handle context_type;
// Told, with True or False, once a frame that changes autocast_dtype has begun or ended.
PyObject* autocast_listener = nullptr;

Frame* AsFrame(nb::handle object) {
  return object.is_none() ? nullptr : reinterpret_cast<Frame*>(object.ptr());
}

nb::handle HandleOf(Frame* frame) { return frame != nullptr ? &frame->head : Py_None; }

nb::object CurrentFrame() { return innermost_frame.Get(); }

void SetFrame(nb::handle frame) { innermost_frame.Set(frame); }

const config::Overlay* OverlayOf(const Frame* frame) {
  return frame != nullptr ? &frame->overlay : nullptr;
}

bool ChangesAutocast(const Scope& scope, const Frame* outer) {
  const config::OptionBase* const option = &config::kAutocastDtype;
  if (scope.hides_outer && outer != nullptr && outer->overlay.Find(option) != nullptr) return true;
  return std::ranges::find(scope.settings, option, &config::Setting::option) !=
         scope.settings.end();
}

void TellListener(bool has_begun) {
  if (autocast_listener == nullptr) return;
  Own(StopIfExiting([&] { return CallOneArg(autocast_listener, has_begun ? Py_True : Py_False); }));
}

// Makes current a frame that was pushed on the current one.
void Begin(nb::handle pushed) {
  SetFrame(pushed);
  if (!AsFrame(pushed)->changes_autocast) return;
  try {
    TellListener(/*has_begun=*/true);
  } catch (const nb::python_error&) {
    SetFrame(HandleOf(AsFrame(pushed)->outer));  // No exit follows a failed entry.
    throw;
  }
}

nb::object NewScope(config::Settings settings, bool hides_outer) {
  nb::object object = Own(_PyObject_New(scope_type));
  auto* const scope = reinterpret_cast<Scope*>(object.ptr());
  std::construct_at(&scope->settings, std::move(settings));
  scope->hides_outer = hides_outer;
  return object;
}

nb::object Push(nb::handle outer, Scope* scope) {
  config::Overlay overlay = config::Extend(scope->hides_outer ? nullptr : OverlayOf(AsFrame(outer)),
                                           {scope->settings.data(), scope->settings.size()});
  nb::object object = Own(_PyObject_New(frame_type));
  Frame* const frame = AsFrame(object);
  std::construct_at(&frame->overlay, std::move(overlay));
  frame->outer = AsFrame(outer);
  frame->scope = scope;
  frame->changes_autocast = ChangesAutocast(*scope, frame->outer);
  Py_XINCREF(reinterpret_cast<PyObject*>(frame->outer));
  Py_INCREF(&scope->head);
  return object;
}

void Free(PyObject* object) {
  PyTypeObject* const type = Py_TYPE(object);
  PyObject_Free(object);
  Py_DECREF(type);
}

void DeleteScope(PyObject* object) {
  std::destroy_at(&reinterpret_cast<Scope*>(object)->settings);
  Free(object);
}

void DeleteFrame(PyObject* object) {
  Frame* const frame = AsFrame(object);
  Frame* outer = frame->outer;
  std::destroy_at(&frame->overlay);
  Py_DECREF(frame->scope);
  Free(object);
  // A loop, since recursion could overflow the stack on a long chain.
  while (outer != nullptr && Py_REFCNT(&outer->head) == 1) {
    Frame* const last = std::exchange(outer, std::exchange(outer->outer, nullptr));
    Py_DECREF(&last->head);
  }
  Py_XDECREF(reinterpret_cast<PyObject*>(outer));
}

PyObject* Enter(PyObject* self, PyObject* /*unused*/) {
  return Guarded<PyObject*>(nullptr, [&] {
    Begin(Push(CurrentFrame(), reinterpret_cast<Scope*>(self)));
    return Py_NewRef(Py_None);
  });
}

// Scopes end out of order when a plain generator is suspended inside one. Then only this scope is
// taken out; and if it is not in this context at all, there is nothing to end.
PyObject* Exit(PyObject* self, PyObject* const* /*arguments*/, Py_ssize_t /*count*/) {
  return Guarded<PyObject*>(nullptr, [&] {
    const nb::object innermost = CurrentFrame();
    std::vector<Scope*> entered_since;
    Frame* frame = AsFrame(innermost);
    for (; frame != nullptr && &frame->scope->head != self; frame = frame->outer) {
      entered_since.push_back(frame->scope);
    }
    if (frame != nullptr) {
      nb::object rest = nb::borrow(HandleOf(frame->outer));
      for (size_t i = entered_since.size(); i-- > 0;) rest = Push(rest, entered_since[i]);
      SetFrame(rest);
      if (frame->changes_autocast) TellListener(/*has_begun=*/false);
    }
    return Py_NewRef(Py_False);
  });
}

PyObject* Decorate(PyObject* self, PyObject* arguments, PyObject* keywords) {
  return Guarded<PyObject*>(nullptr, [&] {
    const nb::object decorate = nb::module_::import_("kernpick._decorate").attr("decorate");
    const nb::object bound = decorate.attr("__get__")(nb::handle(self));
    return PyObject_Call(bound.ptr(), arguments, keywords);
  });
}

PyObject* Override(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t positional,
                   PyObject* keywords) {
  return Guarded<PyObject*>(nullptr, [&] {
    return NewScope(KeywordSettings("override", arguments, positional, keywords), false)
        .release()
        .ptr();
  });
}

nb::object CaptureScopes() {
  config::Settings settings;
  if (const config::Overlay* overlay = CurrentOverlay()) {
    settings.assign(overlay->settings().begin(), overlay->settings().end());
  }
  return NewScope(std::move(settings), /*hides_outer=*/true);
}

// The scopes of a decorated generator or coroutine, which are in force only while it runs.
class ResumableScopes {
 public:
  explicit ResumableScopes(nb::handle scope) : scopes_{nb::borrow(scope)} {
    if (Py_TYPE(scope.ptr()) != scope_type) Raise(PyExc_TypeError, "expected a scope");
  }

  void Resume() {
    caller_ = CurrentFrame();
    for (const nb::object& scope : scopes_)
      Begin(Push(CurrentFrame(), reinterpret_cast<Scope*>(scope.ptr())));
  }

  // Takes along the scopes that the body has entered and not yet left.
  void Suspend() {
    const nb::object innermost = CurrentFrame();
    std::vector<nb::object> open;
    int autocasts = 0;
    Frame* frame = AsFrame(innermost);
    for (; frame != nullptr && frame != AsFrame(caller_); frame = frame->outer) {
      open.insert(open.begin(), nb::borrow(&frame->scope->head));
      autocasts += frame->changes_autocast ? 1 : 0;
    }
    if (frame == AsFrame(caller_)) scopes_ = std::move(open);
    SetFrame(std::exchange(caller_, nb::none()));
    for (; autocasts > 0; --autocasts) TellListener(/*has_begun=*/false);
  }

 private:
  std::vector<nb::object> scopes_;
  nb::object caller_ = nb::none();
};

template <typename Function>
PyCFunction AsMethod(Function* function) {
  return reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function));
}

PyTypeObject* NewType(const char* name, int size, std::vector<PyType_Slot> slots) {
  slots.push_back({0, nullptr});
  PyType_Spec spec = {
      name, size, 0,
      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
      slots.data()};
  return reinterpret_cast<PyTypeObject*>(Own(PyType_FromSpec(&spec)).release().ptr());
}

}  // namespace

void BindScopes(nb::module_& module) {
  static std::array<PyMethodDef, 3> methods = {{
      {"__enter__", Enter, METH_NOARGS, nullptr},
      {"__exit__", AsMethod(Exit), METH_FASTCALL, nullptr},
  }};
  static PyMethodDef override_function = {
      "override", AsMethod(Override), METH_FASTCALL | METH_KEYWORDS,
      "override(**options)\n--\n\n"
      "A scope, for `with` or as a decorator, that changes these options for this thread or task."};
  scope_type = NewType("kernpick._core.Scope", sizeof(Scope),
                       {{Py_tp_dealloc, reinterpret_cast<void*>(DeleteScope)},
                        {Py_tp_call, reinterpret_cast<void*>(Decorate)},
                        {Py_tp_methods, methods.data()}});
  frame_type = NewType("kernpick._core.Frame", sizeof(Frame),
                       {{Py_tp_dealloc, reinterpret_cast<void*>(DeleteFrame)}});
  innermost_frame.Create("kernpick_scope");
  context_type = nb::getattr(nb::module_::import_("contextvars"), "Context").release();

  module.attr("Scope") = nb::handle(reinterpret_cast<PyObject*>(scope_type));
  module.attr("override") = Own(PyCFunction_New(&override_function, nullptr));
  module.def("capture_scopes", CaptureScopes);
  module.def("listen_to_autocast_scopes",
             [](nb::callable listener) { autocast_listener = listener.release().ptr(); });
  nb::class_<ResumableScopes>(module, "ResumableScopes")
      .def(nb::init<nb::handle>())
      .def("__enter__", &ResumableScopes::Resume)
      .def("__exit__", [](ResumableScopes& self, const nb::args&) { self.Suspend(); });
}

const config::Overlay* CurrentOverlay() { return OverlayOf(AsFrame(CurrentFrame())); }

const config::Overlay* OverlayIn(nb::handle context) {
  PyObject* const variable = innermost_frame.object().ptr();
  if (!context.type().is(context_type) || PySequence_Contains(context.ptr(), variable) != 1)
    return nullptr;
  return OverlayOf(AsFrame(Own(PyObject_GetItem(context.ptr(), variable))));
}

GilReleased::~GilReleased() {
  StopIfExiting([this] { PyEval_RestoreThread(thread_); });
}

CallerScopes::CallerScopes() : frame_(CurrentFrame()), guard_(OverlayOf(AsFrame(frame_))) {}

}  // namespace kernpick::python

#include "bindings/python/core/temporaries.h"

#include <dlfcn.h>

#include <unordered_set>
#include <utility>

#include "absl/base/no_destructor.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

// The living results of PartOf. Guarded by the GIL.
std::unordered_set<void*>& Parts() {
  static absl::NoDestructor<std::unordered_set<void*>> parts;
  return *parts;
}

// Whether only the running expression holds this argument.
bool IsTemporary(nb::handle argument) {
  if (Py_Version < 0x030E0000) return Py_REFCNT(argument.ptr()) == 1;
  // From 3.14 on, passing a variable may add no reference. What tells is outside the stable ABI.
  static const auto ask = reinterpret_cast<int (*)(PyObject*)>(
      dlsym(RTLD_DEFAULT, "PyUnstable_Object_IsUniqueReferencedTemporary"));
  return ask != nullptr && ask(argument.ptr()) != 0;
}

// A write to an exported tensor shows in the other library's array.
bool WouldLoseWrites(nb::handle tensor) {
  return IsTemporary(tensor) && !nb::cast<const Tensor&>(tensor).stored().is_foreign();
}

}  // namespace

nb::object PartOf(nb::handle whole, Tensor part) {
  nb::object object = nb::cast(std::move(part));
  if (!nb::isinstance<Tensor>(whole) || !IsTemporary(whole) || Parts().contains(whole.ptr())) {
    nb::detail::keep_alive(object.ptr(), object.ptr(),
                           [](void* ended) noexcept { Parts().erase(ended); });
    Parts().insert(object.ptr());
  }
  return object;
}

void RefuseTemporary(nb::handle target) {
  if (!WouldLoseWrites(target)) return;
  Raise(PyExc_ValueError,
        "this assignment would change only a temporary tensor, and be lost; index the tensor "
        "itself in one step, as in t[0, 1] = 5 rather than t[0][1] = 5");
}

void RefuseTemporaryPart(std::string_view name, nb::handle target) {
  if (!Parts().contains(target.ptr()) || !WouldLoseWrites(target)) return;
  Raise(PyExc_ValueError,
        fmt::format("{} is a temporary view, so the tensor that it came from would not change; "
                    "pass a whole tensor, and then assign it, as in t[0] = result",
                    name));
}

}  // namespace kernpick::python

// A Tensor is a value, so a write to one that nobody holds is lost. These refuse such a write.
#pragma once

#include <string_view>

#include "bindings/python/core/errors.h"
#include "ops/runtime/tensor.h"

namespace kernpick::python {

// The Python object for `part`, which indexing or reshaping has made from the argument `whole`.
nb::object PartOf(nb::handle whole, Tensor part);

// For `target[key] = value`, which has no other effect. Call it before taking a reference.
void RefuseTemporary(nb::handle target);

// For an argument such as `out`, which may be any temporary but a part of an array that lives on.
void RefuseTemporaryPart(std::string_view name, nb::handle target);

}  // namespace kernpick::python

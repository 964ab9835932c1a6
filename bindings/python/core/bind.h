// The parts of the extension module that nothing else depends on.
#ifndef BINDINGS_PYTHON_CORE_BIND_H_
#define BINDINGS_PYTHON_CORE_BIND_H_

#include "bindings/python/core/errors.h"

namespace kernpick::python {

void BindConfig(nb::module_& module);
void BindTensor(nb::module_& module);
void BindOperators(nb::module_& module);
void BindSelection(nb::module_& module);

}  // namespace kernpick::python

#endif  // BINDINGS_PYTHON_CORE_BIND_H_

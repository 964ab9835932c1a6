// A convolution's parameters, in the forms that PyTorch accepts.
#ifndef BINDINGS_PYTHON_CORE_CONV_ARGUMENTS_H_
#define BINDINGS_PYTHON_CORE_CONV_ARGUMENTS_H_

#include <string_view>

#include "bindings/python/core/errors.h"
#include "ops/conv.h"

namespace kernpick::python {

// An integer, or a sequence of them.
Dims ToDims(std::string_view name, nb::handle value);

ConvParams ToConvParams(nb::handle stride, nb::handle padding, nb::handle dilation,
                        nb::handle groups);

}  // namespace kernpick::python

#endif  // BINDINGS_PYTHON_CORE_CONV_ARGUMENTS_H_

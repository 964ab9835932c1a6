// Operators' parameters, in the forms that NumPy and PyTorch accept.
#pragma once

#include <optional>
#include <string_view>

#include "bindings/python/core/errors.h"
#include "ops/conv.h"

namespace kernpick::python {

int64_t ToInteger(std::string_view name, nb::handle value);
// An integer, or a sequence of them.
Dims ToDims(std::string_view name, nb::handle value);

std::optional<Dims> ToOptionalDims(std::string_view name, nb::handle value);

// A name, or NumPy's, PyTorch's or Python's type.
DType ToDType(nb::handle dtype);

// Passes an array on as it is, and makes one of integers or lists.
nb::object IndicesOn(Device device, nb::handle indices);

// None, a name, or ("leaky_relu", slope).
Activation ToActivation(nb::handle activation);

ConvParams ToConvParams(nb::handle stride, nb::handle padding, nb::handle dilation,
                        nb::handle groups);

}  // namespace kernpick::python

#include "bindings/python/core/conv_arguments.h"

#include <string>

#include "fmt/format.h"

namespace kernpick::python {
namespace {

constexpr Py_ssize_t kLongestSequence = 64;

bool IsSequence(nb::handle value) {
  PyObject* const object = value.ptr();
  if (PyLong_Check(object) || PyUnicode_Check(object) || PyBytes_Check(object)) return false;
  if (PySequence_Check(object) == 0) return false;
  const Py_ssize_t length = PySequence_Size(object);
  if (length < 0) PyErr_Clear();  // A 0-dimensional array, which may be an integer.
  return length >= 0 && length <= kLongestSequence;
}

int64_t ToInteger(std::string_view name, nb::handle value) {
  if (PyBool_Check(value.ptr()) || PyIndex_Check(value.ptr()) == 0) {
    Raise(PyExc_TypeError,
          fmt::format("{} takes integers, not {:.200}", name, FromPython(nb::repr(value))));
  }
  int overflow = 0;
  const int64_t number =
      PyLong_AsLongLongAndOverflow(Own(PyNumber_Index(value.ptr())).ptr(), &overflow);
  if (overflow != 0) Raise(PyExc_ValueError, fmt::format("{} does not fit in 64 bits", name));
  return number;
}

Padding ToPadding(nb::handle value) {
  const Dims sides = ToDims("padding", value);
  if (sides.size() != (IsSequence(value) ? 2 : 1)) {
    Raise(PyExc_ValueError,
          fmt::format("a dimension's padding is an integer or a (before, after) pair, not {}",
                      ShowShape(sides)));
  }
  return {sides.front(), sides.back()};
}

}  // namespace

Dims ToDims(std::string_view name, nb::handle value) {
  if (!IsSequence(value)) return {ToInteger(name, value)};
  Dims dims;
  for (const nb::handle item : value) dims.push_back(ToInteger(name, item));
  return dims;
}

ConvParams ToConvParams(nb::handle stride, nb::handle padding, nb::handle dilation,
                        nb::handle groups) {
  ConvParams params = {.stride = ToDims("stride", stride),
                       .dilation = ToDims("dilation", dilation),
                       .groups = ToInteger("groups", groups)};
  if (PyUnicode_Check(padding.ptr())) {
    const std::string word = FromPython(padding);
    params.same_padding = word == "same";
    if (word != "same" && word != "valid") {
      Raise(PyExc_ValueError,
            fmt::format(R"(padding must be integers, "same" or "valid", not {:?})", word));
    }
  } else if (IsSequence(padding)) {
    params.padding.clear();
    for (const nb::handle item : padding) params.padding.push_back(ToPadding(item));
  } else {
    params.padding = {ToPadding(padding)};
  }
  return params;
}

}  // namespace kernpick::python

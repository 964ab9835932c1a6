#include "bindings/python/core/arguments.h"

#include <algorithm>
#include <string>

#include "absl/strings/strip.h"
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

int64_t ToInteger(std::string_view name, nb::handle value) {
  if (PyBool_Check(value.ptr()) || PyIndex_Check(value.ptr()) == 0) {
    Raise(PyExc_TypeError,
          fmt::format(
              "{} takes {}integers, not {:.200}", name,
              PyList_Check(value.ptr()) || PyTuple_Check(value.ptr()) ? "up to 64 plain " : "",
              FromPython(nb::repr(value))));
  }
  int overflow = 0;
  const int64_t number =
      PyLong_AsLongLongAndOverflow(Own(PyNumber_Index(value.ptr())).ptr(), &overflow);
  if (overflow != 0) Raise(PyExc_ValueError, fmt::format("{} does not fit in 64 bits", name));
  return number;
}

Dims ToDims(std::string_view name, nb::handle value) {
  if (!IsSequence(value)) return {ToInteger(name, value)};
  Dims dims;
  for (const nb::handle item : value) dims.push_back(ToInteger(name, item));
  return dims;
}

std::optional<Dims> ToOptionalDims(std::string_view name, nb::handle value) {
  return value.is_none() ? std::nullopt : std::optional(ToDims(name, value));
}

DType ToDType(nb::handle dtype) {
  if (dtype.ptr() == reinterpret_cast<PyObject*>(&PyFloat_Type)) return DType::kFloat64;
  if (dtype.ptr() == reinterpret_cast<PyObject*>(&PyLong_Type)) return DType::kInt64;
  const std::string given = FromPython(
      nb::str(nb::handle(dtype.is_type() ? nb::getattr(dtype, "__name__") : nb::borrow(dtype))));
  const std::string_view name = absl::StripPrefix(given, "torch.");
  const auto* const found = std::ranges::find(kDTypeNames, name);
  if (found == kDTypeNames.end() || name == DTypeName(DType::kBool)) {
    Raise(PyExc_ValueError,
          fmt::format("dtype must be float32, float16, bfloat16, float64, int32 or int64, not {:?}",
                      name));
  }
  return static_cast<DType>(found - kDTypeNames.begin());
}

nb::object IndicesOn(Device device, nb::handle indices) {
  if (nb::hasattr(indices, "__dlpack__") && nb::hasattr(indices, "__len__"))
    return nb::borrow(indices);
  return nb::module_::import_("kernpick._runtime")
      .attr("indices_on")(ToPython(device.Name()), indices);
}

Activation ToActivation(nb::handle activation) {
  if (activation.is_none()) return {};
  const std::string_view leaky = Activation::kNames.back();
  if (PyUnicode_Check(activation.ptr())) {
    const std::string name = FromPython(activation);
    if (!name.starts_with(leaky)) return Unwrap(Activation::Parse(name));
  } else if (IsSequence(activation) && nb::len(activation) == 2 &&
             nb::object(activation[0]).equal(ToPython(leaky))) {
    if (double slope = 0; nb::try_cast(activation[1], slope))
      return {Activation::Kind::kLeakyRelu, slope};
  }
  Raise(PyUnicode_Check(activation.ptr()) ? PyExc_ValueError : PyExc_TypeError,
        fmt::format(R"(activation must be a name, or ("leaky_relu", slope), not {:.80})",
                    FromPython(nb::repr(activation))));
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

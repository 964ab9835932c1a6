#include "bindings/python/core/option_values.h"

#include <optional>
#include <string>
#include <vector>

#include "bindings/python/core/stable_abi.h"
#include "config/registry.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

struct Name {
  PyObject* interned;
  Py_hash_t hash;
  const config::OptionBase* option;
};

std::vector<Name> InternNames() {
  std::vector<Name> names;
  for (const config::OptionBase* option : config::AllOptions()) {
    for (const std::string_view name : {option->name(), option->declaration().alias}) {
      if (name.empty()) continue;
      PyObject* const interned = PyUnicode_InternFromString(std::string(name).c_str());
      names.push_back({interned, PyObject_Hash(interned), option});
    }
  }
  return names;
}

std::optional<config::Value> ToValue(const config::OptionBase& option, nb::handle value) {
  PyObject* const object = value.ptr();
  if (PyUnicode_Check(object)) return FromPython(value);
  if (PyBool_Check(object)) return object == Py_True;
  if (PyFloat_Check(object)) return PyFloat_AsDouble(object);
  if (!PyLong_Check(object) && numpy_bool.HasInstance(value)) return PyObject_IsTrue(object) == 1;
  if (PyIndex_Check(object)) {
    int overflow = 0;
    const int64_t number =
        PyLong_AsLongLongAndOverflow(Own(PyNumber_Index(object)).ptr(), &overflow);
    if (overflow == 0) return number;
    Raise(PyExc_ValueError, fmt::format("{} must be {}, not an integer beyond 64 bits",
                                        option.name(), option.domain().Describe()));
  }
  if (PyList_Check(object) || PyTuple_Check(object)) {
    config::StringList items;
    for (const nb::handle item : value) {
      if (!PyUnicode_Check(item.ptr())) return std::nullopt;
      items.push_back(FromPython(item));
    }
    return items;
  }
  if (option.domain().kind == config::Kind::kText && nb::hasattr(value, "__fspath__")) {
    return FromPython(nb::module_::import_("os").attr("fsdecode")(value));
  }
  return std::nullopt;
}

struct ToObject {
  nb::object operator()(const std::string& text) const { return ToPython(text); }
  nb::object operator()(const config::StringList& items) const {
    nb::list list;
    for (const std::string& item : items) list.append(ToPython(item));
    return list;
  }
  nb::object operator()(auto scalar) const { return nb::cast(scalar); }
};

}  // namespace

const config::OptionBase* LookUpOption(PyObject* name) {
  static const auto& names = *new std::vector<Name>(InternNames());
  for (const Name& known : names) {
    if (known.interned == name) return known.option;
  }
  // A computed name is not interned. A method's name comes here too, and must miss quickly.
  if (!PyUnicode_Check(name)) return nullptr;
  const Py_hash_t hash = PyUnicode_CheckExact(name) ? PyObject_Hash(name) : -1;
  for (const Name& known : names) {
    if (hash != -1 && hash != known.hash) continue;
    if (PyUnicode_Compare(known.interned, name) == 0) return known.option;
  }
  return nullptr;
}

const config::OptionBase& RequireOption(PyObject* name, PyObject* error_type) {
  if (const config::OptionBase* option = LookUpOption(name)) return *option;
  if (!PyUnicode_Check(name)) {
    Raise(PyExc_TypeError, fmt::format("an option's name is a str, not {}", TypeName(name)));
  }
  Raise(error_type, config::FindOption(FromPython(name)).status().message());
}

config::Setting ToSetting(const config::OptionBase& option, nb::handle value) {
  if (option.domain().kind == config::Kind::kBool && PyBool_Check(value.ptr())) {
    return {&option, value.ptr() == Py_True ? config::Word{1} : config::Word{0}};
  }
  const std::optional<config::Value> converted = ToValue(option, value);
  if (!converted) {
    Raise(PyExc_TypeError,
          fmt::format("{} must be {}, not {:.200}", option.name(), option.domain().Describe(),
                      config::HidePasswords(FromPython(nb::repr(value)))));
  }
  return Unwrap(option.Check(*converted));
}

nb::object ValueOf(const config::OptionBase& option, config::Word word) {
  if (option.domain().kind == config::Kind::kBool) return nb::bool_(word != 0);
  return std::visit(ToObject(), option.domain().Decode(word));
}

config::Settings KeywordSettings(const char* function, PyObject* const* arguments,
                                 Py_ssize_t positional, PyObject* keywords) {
  if (positional != 0) {
    Raise(PyExc_TypeError, fmt::format("{}() takes options by keyword only", function));
  }
  config::Settings settings;
  for (Py_ssize_t i = 0; keywords != nullptr && i < NB_TUPLE_GET_SIZE(keywords); ++i) {
    const config::OptionBase& option =
        RequireOption(NB_TUPLE_GET_ITEM(keywords, i), PyExc_TypeError);
    if (arguments[i] != Py_None) settings.push_back(ToSetting(option, arguments[i]));
  }
  return settings;
}

}  // namespace kernpick::python

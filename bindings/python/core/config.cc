// Options as attributes, process-wide assignment, and the registry for generators and the CLI.
#include <array>
#include <utility>
#include <vector>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/option_values.h"
#include "bindings/python/core/scopes.h"
#include "config/registry.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

using config::OptionBase;

PyObject* GetAttribute(PyObject* self, PyObject* name) {
  return Guarded<PyObject*>(nullptr, [&] {
    const OptionBase* option = LookUpOption(name);
    if (option == nullptr) {
      PyObject* const method = PyObject_GenericGetAttr(self, name);
      if (method != nullptr || PyErr_ExceptionMatches(PyExc_AttributeError) == 0) return method;
      PyErr_Clear();
      option = &RequireOption(name, PyExc_AttributeError);
    }
    return ValueOf(*option, option->WordUnder(CurrentOverlay())).release().ptr();
  });
}

int SetAttribute(PyObject* /*self*/, PyObject* name, PyObject* value) {
  return Guarded(-1, [&] {
    const OptionBase& option = RequireOption(name, PyExc_AttributeError);
    if (value == nullptr) {
      Raise(PyExc_AttributeError, fmt::format("the option {} cannot be deleted", option.name()));
    }
    const config::Setting setting = ToSetting(option, value);
    config::Assign({&setting, 1});
    return 0;
  });
}

nb::object MakeAttributesType() {
  std::array<PyType_Slot, 3> slots = {{{Py_tp_getattro, reinterpret_cast<void*>(GetAttribute)},
                                       {Py_tp_setattro, reinterpret_cast<void*>(SetAttribute)}}};
  PyType_Spec spec = {"kernpick._core.OptionAttributes", sizeof(PyObject), 0,
                      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots.data()};
  return Own(PyType_FromSpec(&spec));
}

struct Assignment {
  std::vector<config::Replaced> replaced;
};

Assignment Assign(const nb::kwargs& options) {
  std::vector<config::Setting> settings;
  for (const auto [name, value] : options) {
    const OptionBase& option = RequireOption(name.ptr(), PyExc_TypeError);
    if (!value.is_none()) settings.push_back(ToSetting(option, value));
  }
  return {config::Assign(settings)};
}

nb::dict AsDict() {
  const CallerScopes scopes;
  const config::Snapshot snapshot = config::TakeSnapshot();
  nb::dict values;
  for (const OptionBase* option : config::AllOptions()) {
    if (option->is_view()) continue;
    values[ToPython(option->name())] = ValueOf(*option, option->WordUnder(&snapshot.values));
  }
  return values;
}

nb::str SourceOf(nb::handle name) {
  const OptionBase& option = RequireOption(name.ptr(), PyExc_AttributeError);
  const CallerScopes scopes;
  return ToPython(config::SourceName(option.source()));
}

void Load(const nb::str& path) {
  const std::string text = FromPython(path);
  Check(RunUnlocked([&] { return config::LoadFile(text); }));
}

nb::object ShownValueOf(const OptionBase& option, config::Word word) {
  const auto shown = [](const std::string& text) { return ToPython(config::HidePasswords(text)); };
  if (option.domain().kind == config::Kind::kText) return shown(config::InternedText(word));
  if (option.domain().kind != config::Kind::kList) return ValueOf(option, word);
  nb::list items;
  for (const std::string& item : config::InternedList(word)) items.append(shown(item));
  return items;
}

nb::list DescribeOptions() {
  constexpr std::array<std::string_view, 7> kKinds = {"bool",     "int",  "choice", "size",
                                                      "duration", "text", "list"};
  nb::list options;
  for (const OptionBase* option : config::AllOptions()) {
    const config::Declaration& declared = option->declaration();
    nb::list choices;
    for (const std::string_view choice : declared.domain.choices) choices.append(ToPython(choice));
    nb::dict entry;
    entry["name"] = ToPython(declared.name);
    entry["alias"] = ToPython(declared.alias);
    entry["help"] = ToPython(declared.help);
    entry["kind"] = ToPython(kKinds.at(static_cast<size_t>(declared.domain.kind)));
    entry["choices"] = choices;
    entry["allowed"] = ToPython(declared.domain.Describe());
    entry["default"] =
        ToPython(declared.default_help.empty() ? declared.domain.Format(option->default_word())
                                               : std::string(declared.default_help));
    const config::Word word = option->WordUnder(CurrentOverlay());
    entry["text"] = ToPython(declared.domain.Format(word));
    // The same, and the value, without passwords.
    entry["shown_text"] = ToPython(config::HidePasswords(declared.domain.Format(word)));
    entry["shown_value"] = ShownValueOf(*option, word);
    entry["strategy"] = declared.strategy;
    entry["view"] = option->is_view();
    options.append(entry);
  }
  return options;
}

nb::object ParseOption(const nb::str& name, const nb::str& text) {
  const OptionBase& option = RequireOption(name.ptr(), PyExc_AttributeError);
  return ValueOf(option, Unwrap(option.Parse(FromPython(text))).word);
}

}  // namespace

void BindConfig(nb::module_& module) {
  module.attr("OptionAttributes") = MakeAttributesType();
  nb::class_<Assignment>(module, "Assignment", "A process-wide assignment that `with` undoes.")
      .def("__enter__", [](const Assignment&) {})
      .def("__exit__", [](Assignment& self, const nb::args&) {
        config::Restore(std::exchange(self.replaced, {}));
      });
  module.def("start", [] { Check(config::Start()); });
  module.def("assign", Assign);
  module.def("as_dict", AsDict);
  module.def("source", SourceOf, nb::arg("name").none());
  module.def("load", Load);
  module.def("describe_options", DescribeOptions);
  module.def("parse_option", ParseOption);
  module.def("hide_passwords",
             [](const nb::str& text) { return ToPython(config::HidePasswords(FromPython(text))); });
}

}  // namespace kernpick::python

// Options' names and values, from and to Python.
#pragma once

#include "bindings/python/core/errors.h"
#include "config/option.h"

namespace kernpick::python {

// By name or alias; null if there is none.
const config::OptionBase* LookUpOption(PyObject* name);
// Raises `error_type`, with a suggestion, if there is none.
const config::OptionBase& RequireOption(PyObject* name, PyObject* error_type);

config::Setting ToSetting(const config::OptionBase& option, nb::handle value);
nb::object ValueOf(const config::OptionBase& option, config::Word word);

// The keyword arguments of a vectorcall, apart from those that are None.
config::Settings KeywordSettings(const char* function, PyObject* const* arguments,
                                 Py_ssize_t positional, PyObject* keywords);

}  // namespace kernpick::python

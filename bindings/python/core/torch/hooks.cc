// The functions that PyTorch's dispatcher calls in place of its own kernels.
#include <algorithm>
#include <array>
#include <string>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/torch/call.h"
#include "bindings/python/core/torch/frozen.h"
#include "fmt/format.h"
#include "ops/custom/registry.h"
#include "ops/dispatch/choice_log.h"
#include "ops/operators/table.h"

namespace kernpick::python {
namespace torch {
namespace {

auto TorchOperators() {
  return std::array{&Convolutions(), &Products(), &Attentions(), &FusedCpuAttentions()};
}

const TorchOperator& FindRow(std::string_view name, const auto& has_it) {
  for (const TorchOperator* row : TorchOperators()) {
    if (has_it(*row)) return *row;
  }
  Raise(PyExc_ValueError, fmt::format("the PyTorch adapter does not serve {}", name));
}

struct Hook {
  nb::object owner;
  Adapter& adapter;
  std::string op;
  const TorchOperator& row;
  TorchOperator::Handler handler;
  nb::object own_kernel;
};

nb::object Serve(const Hook& hook, TorchCall& call) {
  if (custom::IsInsideCandidate()) return call.RunOwnKernel();
  nb::object result = hook.handler(call);
  if (!result) result = call.RunOwnKernel();
  call.Count();
  // Only now, since a call that raises is wrong rather than unsupported.
  if (call.is_refused()) hook.adapter.counts.CountUnsupported(hook.op, call.refusal());
  return result;
}

nb::object Dispatch(const Hook& hook, nb::handle arguments, nb::handle keywords) {
  TorchCall call(hook.adapter, hook.row, hook.own_kernel, arguments, keywords);
  return hook.adapter.is_enabled ? Serve(hook, call) : call.RunOwnKernel();
}

// For the torch.compile back end, whether or not the adapter is on.
nb::object RunFused(const Hook& hook, const nb::tuple& arguments, nb::handle scale,
                    nb::handle shift, nb::handle residual, const nb::str& activation,
                    int64_t channel_axis) {
  TorchCall call(hook.adapter, hook.row, hook.own_kernel, arguments, {});
  const std::string name = FromPython(activation);
  call.SetFinishing(scale, shift, residual,
                    name.empty() ? Activation() : Unwrap(Activation::Parse(name)));
  nb::object result = Serve(hook, call);
  call.Finish(result, channel_axis);
  return result;
}

// Not through nanobind, which would take the arguments apart and put them together again.
PyObject* CallHook(PyObject* self, PyObject* arguments, PyObject* keywords) {
  return Guarded<PyObject*>(nullptr, [&] {
    return Dispatch(*nb::inst_ptr<Hook>(self), arguments, keywords).release().ptr();
  });
}

Hook MakeHook(Adapter& adapter, const nb::str& name, nb::handle own_kernel) {
  const std::string op = FromPython(name);
  const TorchOperator& row = FindRow(op, [&](const auto& one) { return one.hooks.contains(op); });
  return {nb::find(adapter), adapter, op, row, row.hooks.at(op), nb::borrow(own_kernel)};
}

nb::list HookNames(const Adapter& /*adapter*/) {
  nb::list names;
  for (const TorchOperator* row : TorchOperators()) {
    for (const auto& [name, handler] : row->hooks) names.append(ToPython(name));
  }
  return names;
}

algo_cache::Explanation ExplainRecorded(Adapter& adapter, const nb::tuple& keys,
                                        const nb::str& problem, nb::handle device, int threads) {
  const ops::Description call = Unwrap(ops::ParseDescription(FromPython(problem)));
  const TorchOperator& row = FindRow(
      call.op->name, [&](const auto& one) { return std::ranges::count(one.operators, call.op); });
  return TorchCall(adapter, row, {}, keys, {}).Explain(call, ToDevice(device), threads);
}

}  // namespace
}  // namespace torch

void BindTorch(nb::module_& module) {
  using namespace torch;
  static const std::array<PyType_Slot, 2> slots = {
      {{Py_tp_call, reinterpret_cast<void*>(CallHook)}, {0, nullptr}}};
  nb::class_<Hook>(module, "TorchHook", nb::type_slots(slots.data()))
      .def("run_fused", RunFused, nb::arg("arguments"), nb::arg("scale").none(),
           nb::arg("shift").none(), nb::arg("residual").none(), nb::arg("activation"),
           nb::arg("channel_axis"));
  nb::class_<Frozen>(module, "FrozenStorage")
      .def("add", &Frozen::Add)
      .def("remove", &Frozen::Remove)
      .def("start", &Frozen::Start);
  nb::class_<ops::ChoiceLog>(module, "ChoiceLog")
      .def(nb::init<>())
      .def("record", &ops::ChoiceLog::Record)
      .def("repeat", &ops::ChoiceLog::Repeat)
      .def("end", &ops::ChoiceLog::End);
  nb::class_<Adapter>(module, "TorchAdapter")
      .def("__init__", [](Adapter* self, nb::handle bridge) { new (self) Adapter{Bridge(bridge)}; })
      .def_rw("is_enabled", &Adapter::is_enabled)
      .def("hook_names", HookNames)
      .def("hook", MakeHook)
      .def("explain", ExplainRecorded)
      .def("frozen", [](const Adapter& self,
                        nb::handle storage) { return Frozen::For(self.bridge, storage); })
      .def("rows", [](Adapter& self) { return self.counts.Rows(); })
      .def("reset", [](Adapter& self) { self.counts = {}; });
}

}  // namespace kernpick::python

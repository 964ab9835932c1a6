// Users' candidates, and the worker that measures them.
#include <sys/syscall.h>

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "algo_cache/interruption.h"
#include "algo_cache/worker/worker.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/caller.h"
#include "bindings/python/core/candidate_operands.h"
#include "bindings/python/core/scopes.h"
#include "config/errors.h"
#include "fmt/format.h"
#include "fmt/ranges.h"
#include "ops/operators/table.h"
#include "ops/worker.h"

namespace kernpick::python {
namespace {

template <typename Enum>
Enum ToEnum(std::string_view what, nb::handle given, std::span<const std::string_view> names) {
  const auto found =
      nb::isinstance<nb::str>(given) ? std::ranges::find(names, FromPython(given)) : names.end();
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  Raise(nb::isinstance<nb::str>(given) ? PyExc_ValueError : PyExc_TypeError,
        fmt::format("{} must be one of {}, not {}", what, fmt::join(names, ", "),
                    FromPython(nb::repr(given))));
}

absl::StatusOr<bool> Serves(const Callback& when, const CustomProblem& problem) {
  bool serves = false;
  KP_RETURN_IF_ERROR(WithGil([&] {
    const int truth = PyObject_IsTrue(when(nb::make_tuple(CustomProblem(problem))).ptr());
    if (truth < 0) throw nb::python_error();
    serves = truth != 0;
    return absl::OkStatus();
  }));
  return serves;
}

uint64_t Add(const nb::str& op, const nb::str& name, const nb::str& version, bool deterministic,
             nb::handle rounding, nb::handle accumulation, nb::handle when, nb::handle function,
             const nb::str& origin) {
  using namespace algo_cache;
  CustomCandidate candidate = {
      .op = FromPython(op),
      .name = FromPython(name),
      .version = FromPython(version),
      .traits = {deterministic, ToEnum<Rounding>("rounding", rounding, kRoundingNames),
                 ToEnum<Accumulation>("accumulation", accumulation, kAccumulationNames)},
      .run = std::bind_front(RunCandidate, CandidateFunction{Callback(function), FromPython(name)}),
      .in_process = nb::len(origin) == 0,
      .on_calling_thread = true,
      .origin = FromPython(origin)};
  if (!when.is_none()) candidate.when = std::bind_front(Serves, Callback(when));
  WaitForQueue();  // Or what is queued by now could call it on the queue's thread.
  return Unwrap(RunUnlocked([&] { return AddCandidate(std::move(candidate)); }));
}

void BindProblem(nb::module_& module) {
  const auto shape = [](Layout CustomProblem::* operand) {
    return [operand](const CustomProblem& self) { return ToTuple((self.*operand).shape); };
  };
  const auto sizes = [](Dims CustomProblem::* field) {
    return [field](const CustomProblem& self) { return ToTuple(self.*field); };
  };
  nb::class_<CustomProblem>(module, "Problem", "What a candidate is asked to compute.")
      .def_prop_ro("op", [](const CustomProblem& self) { return ToPython(self.op); })
      .def_prop_ro("device", [](const CustomProblem& self) { return ToPython(self.device.Name()); })
      .def_prop_ro("dtype",
                   [](const CustomProblem& self) { return ToPython(DTypeName(self.dtype)); })
      .def_prop_ro("a_shape", shape(&CustomProblem::a))
      .def_prop_ro("b_shape", shape(&CustomProblem::b))
      .def_prop_ro("out_shape", shape(&CustomProblem::out))
      .def_prop_ro("input_shapes",
                   [](const CustomProblem& self) {
                     nb::list shapes;
                     for (const Layout& input : self.inputs) shapes.append(ToTuple(input.shape));
                     return shapes;
                   })
      .def_prop_ro("attributes",
                   [](const CustomProblem& self) {
                     return ShowAttributes(*ops::FindOperator(self.op), self.attributes);
                   })
      .def_prop_ro("stride", sizes(&CustomProblem::stride))
      .def_prop_ro("dilation", sizes(&CustomProblem::dilation))
      .def_prop_ro("padding",
                   [](const CustomProblem& self) {
                     nb::list pairs;
                     for (size_t i = 0; i < self.stride.size(); ++i) {
                       pairs.append(nb::make_tuple(self.padding_before[i], self.padding_after[i]));
                     }
                     return nb::tuple(pairs);
                   })
      .def_ro("groups", &CustomProblem::groups)
      .def("__repr__", [](const CustomProblem& self) {
        return ToPython(fmt::format("<Problem {} {} on {}: {}, {} -> {}>", self.op,
                                    DTypeName(self.dtype), self.device.Name(),
                                    ShowShape(self.a.shape), ShowShape(self.b.shape),
                                    ShowShape(self.out.shape)));
      });
}

void Serve(nb::handle load) {
  AddOperatorsToWorker();
  const Callback loader(load);
  const GilReleased unlocked;
  algo_cache::worker::Serve([&](const std::string& origin) {
    return WithGil([&] {
      const nb::object failure = loader(nb::make_tuple(ToPython(origin)));
      return failure.is_none() ? absl::OkStatus() : absl::NotFoundError(FromPython(failure));
    });
  });
}

// Python runs signal handlers on its main thread only, which is the process's first.
bool IsInterrupted() {
  if (syscall(SYS_gettid) != getpid() || Py_IsInitialized() == 0) return false;
  return !WithGil([] {
            return PyErr_CheckSignals() == 0 ? absl::OkStatus() : absl::CancelledError();
          }).ok();
}

}  // namespace

void BindCandidates(nb::module_& module) {
  using namespace nb::literals;
  BindProblem(module);
  BindCandidateOperands(module);
  module.def("add_candidate", Add, "op"_a, "name"_a, "version"_a, "deterministic"_a,
             "rounding"_a.none(), "accumulation"_a.none(), "when"_a.none(), "function"_a,
             "origin"_a);
  module.def("remove_candidate",
             [](uint64_t number) { RunUnlocked([&] { RemoveCandidate(number); }); });
  module.def("serve", Serve);
  module.def("set_worker_command", [](const nb::list& words) {
    std::vector<std::string> command;
    for (const nb::handle word : words) command.push_back(FromPython(word));
    RunUnlocked([&] { algo_cache::worker::SetCommand(std::move(command)); });
  });
  algo_cache::SetInterruptionCheck(IsInterrupted);
}

}  // namespace kernpick::python

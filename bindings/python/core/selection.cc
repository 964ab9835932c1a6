// What the selector reports: explanations and statistics.
#include <string>

#include "algo_cache/selector.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/scopes.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

using algo_cache::Explanation;
using algo_cache::Selector;
using algo_cache::Stats;
using algo_cache::Trial;

template <typename Class>
auto Text(std::string Class::* field) {
  return [field](const Class& self) { return ToPython(self.*field); };
}

nb::object SecondsOf(const Trial& trial) {
  return trial.seconds ? nb::cast(*trial.seconds) : nb::none();
}

nb::list TrialsOf(const Explanation& explanation) {
  nb::list trials;
  for (const Trial& trial : explanation.trials) trials.append(nb::cast(trial, nb::rv_policy::copy));
  return trials;
}

}  // namespace

void BindSelection(nb::module_& module) {
  nb::class_<Trial>(module, "Trial", "One candidate, and how it fared.")
      .def_prop_ro("algorithm", Text(&Trial::algorithm))
      .def_prop_ro("seconds", SecondsOf)
      .def_ro("workspace", &Trial::workspace_bytes)
      .def_ro("deterministic", &Trial::deterministic)
      .def_prop_ro("status",
                   [](const Trial& self) { return ToPython(TrialStatusName(self.status)); })
      .def_prop_ro("reason", Text(&Trial::reason))
      .def("__repr__", [](const Trial& self) {
        return ToPython(fmt::format("Trial(algorithm={:?}, status={:?}, seconds={})",
                                    self.algorithm, TrialStatusName(self.status),
                                    FromPython(nb::repr(SecondsOf(self)))));
      });

  nb::class_<Explanation>(module, "Explanation",
                          "Why a call gets its algorithm. Prints as a table.")
      .def_prop_ro("problem", Text(&Explanation::problem))
      .def_prop_ro("environment", Text(&Explanation::environment))
      .def_prop_ro("algorithm", Text(&Explanation::algorithm))
      .def_prop_ro("source",
                   [](const Explanation& self) { return ToPython(ChoiceSourceName(self.source)); })
      .def_prop_ro("trials", TrialsOf)
      .def("__repr__", [](const Explanation& self) { return ToPython(self.ToTable()); });

  nb::class_<Stats>(module, "Stats", "The selector's counters at one moment.")
      .def_ro("choices", &Stats::choices)
      .def_ro("hits", &Stats::hits)
      .def_ro("misses", &Stats::misses)
      .def_ro("plans", &Stats::plans)
      .def_ro("benchmarks", &Stats::benchmarks)
      .def_ro("tuning_seconds", &Stats::tuning_seconds)
      .def("__repr__", [](const Stats& self) {
        return ToPython(fmt::format(
            "Stats(choices={}, hits={}, misses={}, plans={}, benchmarks={}, tuning_seconds={:.3f})",
            self.choices, self.hits, self.misses, self.plans, self.benchmarks,
            self.tuning_seconds));
      });

  module.def("stats", [] { return RunUnlocked([] { return Selector::Global().stats(); }); });
  module.def("clear", [](bool measurements) {
    RunUnlocked([&] {
      measurements ? Selector::Global().ClearWithMeasurements() : Selector::Global().Clear();
    });
  });
}

}  // namespace kernpick::python

// Recording problems, selecting for recorded ones, and passing the results to other processes.
#include <string>

#include "absl/cleanup/cleanup.h"
#include "algo_cache/exchange.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/caller.h"
#include "bindings/python/core/candidate_operands.h"
#include "ops/core/text.h"
#include "ops/operators/table.h"
#include "ops/record/recorder.h"
#include "ops/record/replay.h"

namespace kernpick::python {
namespace {

using algo_cache::Exchange;

struct HeldRecorder {
  std::shared_ptr<Recorder> recorder;
};

nb::dict CountsOf(const HeldRecorder& self) {
  nb::dict counts;
  for (const auto& [call, count] : self.recorder->Counts()) counts[ToPython(call)] = count;
  return counts;
}

nb::dict Summarise(const nb::str& problem) {
  const ops::Description call = Unwrap(ops::ParseDescription(FromPython(problem)));
  const ops::Operator& op = *call.op;
  nb::dict fields;
  for (const std::string_view name : op.shown) {
    if (const ops::TensorSpec* tensor = ops::TensorNamed(call, name))
      fields[ToPython(name)] = ToTuple(tensor->shape);
  }
  fields.update(ShowAttributes(op, call.attributes));
  fields["dtype"] = ToPython(DTypeName(call.dtype));
  int64_t elements = 0;
  for (const Layout& input : call.inputs) elements += input.elements();
  for (const Layout& output : call.outputs) elements += output.elements();
  nb::dict summary;
  summary["fields"] = fields;
  summary["flops"] = op.flops(call);
  summary["elements"] = elements;
  summary["precision_option"] = ToPython(op.precision->name());
  return summary;
}

algo_cache::Explanation Explain(const nb::str& problem, nb::handle device, int threads) {
  const ops::Description description = Unwrap(ops::ParseDescription(FromPython(problem)));
  return Unwrap(RunUnlocked(
      [&, on = ToDevice(device)] { return ExplainDescription(description, on, threads); }));
}

nb::str Environment(nb::handle device, int threads) {
  const auto ask = [&, on = ToDevice(device)]() -> absl::StatusOr<std::string> {
    KP_ASSIGN_OR_RETURN(const auto backend, ops::Open(on, {.threads = threads}));
    return backend->Environment();
  };
  return ToPython(Unwrap(RunUnlocked(ask)));
}

bool HasMeasurements(const nb::str& environment, const nb::str& problem) {
  return RunUnlocked([where = FromPython(environment), what = FromPython(problem)] {
    return Exchange().HasMeasurements(where, what);
  });
}

nb::dict Export(const nb::str& environment, const nb::str& problem) {
  nb::dict records;
  const auto collect = [where = FromPython(environment), what = FromPython(problem)] {
    return Exchange().Export(where, what);
  };
  for (const auto& [name, bytes] : RunUnlocked(collect)) records[ToPython(name)] = ToPython(bytes);
  return records;
}

void Adopt(const nb::dict& given) {
  algo_cache::Records records;
  for (const auto [name, bytes] : given) records[FromPython(name)] = FromPython(bytes);
  RunUnlocked([&] { Exchange().Adopt(records); });
}

}  // namespace

void BindRecording(nb::module_& module) {
  module.attr("RECORDER_VARIABLE") = kRecorderVariable;
  module.attr("RECORDER_BYTES") = kRecorderBytes;
  // Queued work is selected for when it runs, so the queue is emptied at both ends.
  nb::class_<HeldRecorder>(module, "Recorder")
      .def("__init__",
           [](HeldRecorder* self, const nb::str& path) {
             new (self) HeldRecorder{Unwrap(Recorder::Open(FromPython(path)))};
           })
      .def("start",
           [](const HeldRecorder& self, bool selects) {
             WaitForQueue();
             Recorder::Start(self.recorder, selects);
           })
      .def("stop",
           [](const HeldRecorder& self) {
             const absl::Cleanup stop = [&] { Recorder::Stop(*self.recorder); };
             WaitForQueue();
           })
      .def("counts", CountsOf)
      .def("is_full", [](const HeldRecorder& self) { return self.recorder->is_full(); });
  nb::list kinds;
  for (const ops::DeviceKind* kind : ops::kDeviceKinds) kinds.append(ToPython(kind->name));
  module.attr("DEVICE_KINDS") = nb::tuple(kinds);
  module.def("is_recording", Recorder::IsAnyStarted);
  module.def("summarise_problem", Summarise);
  module.def("explain_problem", Explain);
  module.def("environment_of", Environment);
  module.def("has_measurements", HasMeasurements);
  module.def("export_results", Export);
  module.def("adopt_results", Adopt);
}

}  // namespace kernpick::python

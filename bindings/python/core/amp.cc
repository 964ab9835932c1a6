// The parts of kp.amp that are in C++.

#include "bindings/python/core/bind.h"
#include "bindings/python/core/tensor_argument.h"
#include "ops/amp/hardware.h"
#include "ops/amp/scaler.h"
#include "ops/amp/unscale.h"

namespace kernpick::python {
namespace {

using amp::GradScaler;

struct Fields {
  amp::ScalerSettings settings;
  amp::ScalerState state;
  amp::ScalerStats stats;

  explicit Fields(const GradScaler& scaler)
      : settings(scaler.settings()), state(scaler.state()), stats(scaler.stats()) {}

  // By their names in a state_dict.
  template <typename Visit>
  void ForEach(Visit visit) {
    visit("scale", state.scale);
    visit("growth_factor", settings.growth_factor);
    visit("backoff_factor", settings.backoff_factor);
    visit("growth_interval", settings.growth_interval);
    visit("_growth_tracker", state.growth_tracker);
    visit("min_scale", settings.min_scale);
    visit("max_scale", settings.max_scale);
    visit("dynamic", settings.dynamic);
    visit("overflows_at_floor", state.overflows_at_floor);
    visit("updates", stats.updates);
    visit("overflows", stats.overflows);
    visit("growths", stats.growths);
    visit("backoffs", stats.backoffs);
  }
};

nb::dict Read(const GradScaler& scaler) {
  nb::dict values;
  Fields(scaler).ForEach([&](const char* name, auto value) { values[name] = value; });
  return values;
}

// Sets the fields that `values` has, all or none.
void Write(GradScaler& scaler, const nb::dict& values) {
  Fields fields(scaler);
  fields.ForEach([&]<typename T>(const char* name, T& field) {
    if (!values.contains(name)) return;
    const nb::object value = values[name];
    constexpr bool kIsFlag = std::is_same_v<T, bool>;
    if (kIsFlag == PyBool_Check(value.ptr()) && !nb::isinstance<nb::str>(value) &&
        nb::try_cast(value, field)) {
      return;
    }
    const char* const number = std::is_integral_v<T> ? "an integer" : "a number";
    Raise(PyExc_TypeError,
          fmt::format("{} must be {}, not {}", name, kIsFlag ? "True or False" : number,
                      FromPython(nb::repr(value))));
  });
  Check(scaler.Load(fields.settings, fields.state, fields.stats));
}

double Unscale(nb::handle gradient, float factor) {
  GpuCall gpu;
  const TensorArgument tensor(gpu, "a gradient", gradient, TensorArgument::Accepts::kArray,
                              Access::kWrite);
  const absl::StatusOr<double> squares = gpu.Run([&] { return amp::Unscale(*tensor, factor); });
  tensor.NoteWrite(squares.status());
  return Unwrap(squares);
}

}  // namespace

void BindAmp(nb::module_& module) {
  nb::class_<GradScaler>(module, "Scaler")
      .def(nb::init<>())
      .def("read", Read)
      .def("write", Write)
      .def("scale", [](const GradScaler& self) { return self.state().scale; })
      .def("is_unscaled", &GradScaler::IsUnscaled)
      .def("start_unscale",
           [](const GradScaler& self, uint64_t id) { return Unwrap(self.StartUnscale(id)); })
      .def("finish_unscale", &GradScaler::FinishUnscale)
      .def("step",
           [](GradScaler& self, uint64_t id) {
             const amp::StepResult result = Unwrap(self.Step(id));
             return nb::make_tuple(result.skipped, result.scale, result.grad_norm);
           })
      .def("update", [](GradScaler& self) { Check(self.Update()); })
      .def("update_to", [](GradScaler& self, double scale) { Check(self.UpdateTo(scale)); });
  module.def("unscale", Unscale);
  module.def("native_types", [](nb::handle name) {
    const Device device = ToDevice(name);
    const amp::NativeTypes types = Unwrap(RunUnlocked([&] { return amp::NativeTypesOf(device); }));
    return nb::make_tuple(types.float16, types.bfloat16);
  });
}

}  // namespace kernpick::python

// What the tuned operators share. Each has a file here, and is bound twice with one signature: to
// run, and to explain.
#pragma once

#include <utility>

#include "bindings/python/core/option_values.h"
#include "bindings/python/core/tensor_argument.h"

namespace kernpick::python {

inline config::ComputeMode ToComputeMode(nb::handle given) {
  if (given.is_none()) return config::ComputeMode::kDefault;
  return static_cast<config::ComputeMode>(ToSetting(config::kComputeMode, given).word);
}

template <bool kExplain, typename Operator>
nb::object CallTuned(GpuCall& gpu, nb::handle out, nb::handle compute_mode, Operator run) {
  const TensorArgument target(gpu, "out", out, kOptional, Access::kWrite);
  algo_cache::Explanation explanation;
  const eager::TunedOptions options = {target.get(), ToComputeMode(compute_mode),
                                       kExplain ? &explanation : nullptr};
  absl::StatusOr<Tensor> outcome = gpu.Run([&] { return run(options); });
  if (!kExplain) target.NoteWrite(outcome.status());
  Tensor result = Unwrap(std::move(outcome));
  if (kExplain) return nb::cast(std::move(explanation));
  return out.is_none() ? nb::cast(std::move(result)) : nb::borrow(out);
}

template <bool kHasEpilogue = false>
void DefineTuned(nb::module_& module, const char* name, auto run, auto explain, const char* doc,
                 const auto&... arguments) {
  const auto with = [&](nb::module_& where, auto function, const auto&... keywords) {
    where.def(name, function, arguments..., nb::kw_only(), keywords..., nb::arg("out") = nb::none(),
              nb::arg("compute_mode") = nb::none(), doc);
  };
  const auto define = [&](nb::module_ where, auto function) {
    if constexpr (kHasEpilogue) {
      with(where, function, nb::arg("residual") = nb::none(), nb::arg("activation") = nb::none());
    } else {
      with(where, function);
    }
  };
  define(module, run);
  define(module.def_submodule("explainers"), explain);
}

}  // namespace kernpick::python

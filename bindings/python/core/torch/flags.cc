#include "bindings/python/core/torch/flags.h"

namespace kernpick::python::torch {
namespace {

Flags CommonFlags(const Getters& get, nb::handle library, nb::handle precision_of, DType dtype) {
  Flags flags = {.deterministic = IsOn(get.deterministic)};
  if (dtype != DType::kFloat32) return flags;
  const nb::object name = get.precision(library, precision_of);
  const std::string_view text = nb::str(name).c_str();
  if (text == "tf32") flags.precision = config::Precision::kHigh;
  if (text == "bf16") flags.precision = config::Precision::kMedium;
  if (text == "bfx9") flags.switches += ", fp32_precision=bfx9";
  return flags;
}

}  // namespace

Flags CpuFlags(const Bridge& bridge, nb::handle precision_of, DType dtype) {
  static const nb::handle library = nb::str("mkldnn").release();
  const Getters& get = bridge.getters();
  Flags flags = CommonFlags(get, library, precision_of, dtype);
  flags.deterministic |= IsOn(get.mkldnn_deterministic);
  // Asking also gives a new thread the count that was set on another.
  flags.threads = nb::cast<int>(get.threads());
  flags.uses_library = IsOn(get.uses_mkldnn);
  if (flags.uses_library) return flags;
  flags.denied = "onednn/*";
  flags.switches += ", without mkldnn";
  return flags;
}

Flags CudaFlags(const Bridge& bridge, nb::handle precision_of, DType dtype) {
  static const nb::handle library = nb::str("cuda").release();
  Flags flags = CommonFlags(bridge.getters(), library, precision_of, dtype);
  flags.is_first_guess = true;  // Both would only be following NVIDIA's heuristics.
  return flags;
}

}  // namespace kernpick::python::torch

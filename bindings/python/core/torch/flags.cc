#include "bindings/python/core/torch/flags.h"

#include <algorithm>
#include <vector>

namespace kernpick::python::torch {
namespace {

using algo_cache::Accumulation;
using algo_cache::Rounding;
using config::Precision;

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

config::Settings Follow(const Flags& flags, const config::OptionBase& precision) {
  config::Settings settings;
  const auto follow = [&](const config::OptionBase& option, auto value) {
    const auto word = static_cast<config::Word>(value);
    if (word != option.default_word() && option.source() == config::Source::kDefault)
      settings.push_back({&option, word});
  };
  follow(config::kDeterministicKernel, flags.deterministic);
  follow(config::kBenchmarkKernel, flags.benchmark);
  follow(precision, flags.precision);
  if (flags.float16_sums) {
    follow(config::kComputeMode, config::ComputeMode::kFloat16);
  } else if (flags.float32_sums) {
    follow(config::kComputeMode, config::ComputeMode::kFloat32);
  }
  return settings;
}

config::Settings Deny(const Flags& flags, bool is_depthwise) {
  const std::string_view pattern =
      flags.denied.empty() && is_depthwise ? flags.denied_if_depthwise : flags.denied;
  if (pattern.empty()) return {};
  std::vector<std::string> denied = config::kDenyAlgorithms.Get();
  if (std::ranges::find(denied, pattern) != denied.end()) return {};
  denied.emplace_back(pattern);
  return {config::kDenyAlgorithms.To(denied).value()};
}

std::optional<algo_cache::Traits> OwnTraits(const Flags& flags, DType dtype) {
  const int64_t threads = config::kNumThreads.Get();
  if (flags.threads != 0 && threads != 0 && threads != flags.threads) return std::nullopt;
  // With cudnn.benchmark it holds a race of its own, which another run may end differently.
  algo_cache::Traits traits = {
      .deterministic = flags.deterministic && !(flags.is_cudnn && flags.benchmark),
      .transforms = flags.is_cudnn};
  if (flags.precision == Precision::kHigh) traits.rounding = Rounding::kTf32;
  if (flags.precision == Precision::kMedium) traits.rounding = Rounding::kBfloat16;
  // Float32 sums are claimed only when they are asked for: the claim is part of the recipe, which
  // locks and stores hold.
  const bool sums_in_float32 =
      flags.float32_sums ||
      (flags.always_sums_in_float32 && config::kComputeMode.Get() == config::ComputeMode::kFloat32);
  if (ElementBytes(dtype) == 2 && !sums_in_float32)
    traits.accumulation = Accumulation::kHalfPartialSums;
  if (flags.float16_sums) traits.accumulation = Accumulation::kFloat16;
  return traits;
}

}  // namespace kernpick::python::torch

// What every option's test needs.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "algo_cache/selector.h"
#include "config/options.h"
#include "config/scope.h"
#include "ops/call.h"
#include "ops/runtime/owned_array.h"
#include "tests/support/gpu.h"
#include "tests/support/scripted.h"

namespace kernpick::testing {

class OptionTest : public GpuTest {
 protected:
  using Check = std::function<void()>;

  // Runs `without`, then `with` under the setting, then `without` again: by scope and by
  // assignment.
  static void ExpectEffect(const absl::StatusOr<config::Setting>& setting, const Check& without,
                           const Check& with);

  // The rules for any strategy option, with benchmarking on: assigning a change clears the choices,
  // a scope leaves them alone, and A, B, A needs no third race. `select` selects for one problem.
  void ExpectStrategyRules(const absl::StatusOr<config::Setting>& setting,
                           const std::function<std::string()>& select);

  // Float32 operations on fixed operands.
  static absl::StatusOr<OwnedArray> SmallConv(const CallOptions& call);
  static absl::StatusOr<OwnedArray> DeepMatmul(const CallOptions& call);

  using GpuTest::Chosen;
  static std::string Chosen(const algo_cache::Problem& problem);
  static std::string ChosenForConv() { return Explain(SmallConv).algorithm; }
  static algo_cache::Stats Stats() { return algo_cache::Selector::Global().stats(); }
  // False if no algorithm's name has `part`.
  static bool Offers(const Operation& operation, std::string_view part);

  // With bfloat16 kernels alone left, `operation` fails under `without`, and rounds under `with`.
  static void ExpectAdmitsBfloat16(const absl::StatusOr<config::Setting>& setting,
                                   const Operation& operation, const Operation& unaffected);

  // On the stand-in GPU, `operation` is exact without the setting, and has TF32's error with it.
  static void ExpectAdmitsTf32(const absl::StatusOr<config::Setting>& setting,
                               const std::function<Operation(DType)>& operation);
};

}  // namespace kernpick::testing

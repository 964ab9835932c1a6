// What every tuned operator takes besides its operands.
#pragma once

#include "algo_cache/explanation.h"
#include "config/options.h"
#include "ops/runtime/activation.h"
#include "ops/runtime/array.h"

namespace kernpick {

namespace ops {
class FrameworkCall;
}

struct CallOptions {
  // Receives the result, and is what the returned OwnedArray then views. It has the result's exact
  // shape and dtype, and overlaps no input.
  const Array* out = nullptr;
  // Applies if the compute_mode option is `default`.
  config::ComputeMode compute_mode = config::ComputeMode::kDefault;
  // If set, the call selects its algorithm, says why here, and computes nothing.
  algo_cache::Explanation* explain = nullptr;
  // If set, the call only checks shapes and dtypes, and puts the layout of its result here.
  Layout* result_layout = nullptr;
  ops::FrameworkCall* framework = nullptr;  // For kernpick's own adapters.
  // For a step of another operator's kernel. It takes the heuristic's choice, and is not recorded.
  bool is_step = false;

  // For Conv and Matmul, which then give activation(sum + bias + residual).
  const Array* residual = nullptr;  // Of the result's shape.
  Activation activation;
  // In place of a bias, these two make that sum * scale + shift. They have a number for each filter
  // or column, in float32 unless the data is float64.
  const Array* scale = nullptr;
  const Array* shift = nullptr;
};

}  // namespace kernpick

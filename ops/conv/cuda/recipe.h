// What names one way to run a convolution with cuDNN. It holds for one exact version of cuDNN.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "ops/conv/problem.h"

namespace kernpick::cuda::cudnn {

// The layout that every operand is converted to around the engine.
enum class Conversion { kNone, kToChannelsLast, kToChannelsFirst };

ops::ConvProblem Converted(ops::ConvProblem problem, Conversion conversion);

struct Recipe {
  Conversion conversion = Conversion::kNone;
  bool sums_in_float16 = false;
  int64_t engine = 0;
  std::map<int, int64_t> knobs;
  // The graph has the call's epilogue. Its engines are numbered apart from the bare graph's.
  bool is_fused = false;

  // "cudnn/eng28_k2=3_k14=-1/sum_float16/via_nhwc". The name is the whole recipe.
  std::string Name() const;
  static absl::StatusOr<Recipe> Parse(std::string_view name);

  bool operator==(const Recipe&) const = default;
};

}  // namespace kernpick::cuda::cudnn

#include "ops/conv/cuda/recipe.h"

#include <array>
#include <charconv>

#include "absl/strings/strip.h"
#include "fmt/format.h"
#include "ops/core/provider.h"

namespace kernpick::cuda::cudnn {
namespace {

constexpr std::string_view kPrefix = "cudnn/eng";
constexpr std::string_view kFloat16Suffix = "/sum_float16";
constexpr std::array<std::string_view, 3> kConversionSuffixes = {"", "/via_nhwc", "/via_nchw"};

template <typename Integer>
bool ConsumeNumber(std::string_view& text, std::string_view prefix, Integer& number) {
  if (!absl::ConsumePrefix(&text, prefix)) return false;
  text.remove_prefix(std::from_chars(text.begin(), text.end(), number).ptr - text.begin());
  return true;
}

}  // namespace

ops::ConvProblem Converted(ops::ConvProblem problem, Conversion conversion) {
  if (conversion != Conversion::kNone) {
    problem.channels_last = problem.filter_channels_last =
        conversion == Conversion::kToChannelsLast;
  }
  return problem;
}

std::string Recipe::Name() const {
  std::string name = fmt::format("{}{}", kPrefix, engine);
  for (const auto& [type, value] : knobs) name += fmt::format("_k{}={}", type, value);
  return fmt::format("{}{}{}{}", name, sums_in_float16 ? kFloat16Suffix : "",
                     kConversionSuffixes.at(static_cast<size_t>(conversion)),
                     is_fused ? ops::kFusedSuffix : "");
}

absl::StatusOr<Recipe> Recipe::Parse(std::string_view name) {
  Recipe recipe;
  std::string_view rest = name;
  recipe.is_fused = absl::ConsumeSuffix(&rest, ops::kFusedSuffix);
  ConsumeNumber(rest, kPrefix, recipe.engine);
  for (int type = 0; ConsumeNumber(rest, "_k", type);) ConsumeNumber(rest, "=", recipe.knobs[type]);
  recipe.sums_in_float16 = absl::ConsumePrefix(&rest, kFloat16Suffix);
  for (size_t i = 0; i < kConversionSuffixes.size(); ++i) {
    if (rest == kConversionSuffixes[i]) recipe.conversion = static_cast<Conversion>(i);
  }
  if (recipe.Name() == name) return recipe;
  return absl::NotFoundError(fmt::format("{:?} is not the name of a cuDNN engine", name));
}

}  // namespace kernpick::cuda::cudnn

#include "ops/runtime/activation.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "config/text.h"
#include "fmt/ranges.h"

namespace kernpick {

absl::StatusOr<Activation> Activation::Parse(std::string_view text) {
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits(':', 1));
  const bool has_slope = parts.first == kNames.back();
  const auto* const found =
      std::find(kNames.begin() + 1, kNames.end(), has_slope ? parts.first : text);
  if (found == kNames.end()) {
    return absl::InvalidArgumentError(fmt::format("activation must be one of {}, not {}",
                                                  fmt::join(kNames.begin() + 1, kNames.end(), ", "),
                                                  config::Quote(text)));
  }
  Activation activation = {static_cast<Kind>(found - kNames.begin())};
  if (!has_slope) return activation;
  if (absl::SimpleAtod(parts.second, &activation.slope) && std::isfinite(activation.slope))
    return activation;
  return absl::InvalidArgumentError("leaky_relu needs a finite slope");
}

std::string Activation::Text() const {
  const std::string_view name = kNames.at(static_cast<size_t>(kind));
  return kind == Kind::kLeakyRelu ? fmt::format("{}:{}", name, slope) : std::string(name);
}

double Activation::operator()(double x) const {
  const auto sigmoid = [](double value) { return 1 / (1 + std::exp(-value)); };
  switch (kind) {
    case Kind::kNone: break;
    case Kind::kRelu: return x < 0 ? 0 : x;
    case Kind::kRelu6: return std::clamp(x, 0.0, 6.0);
    case Kind::kGelu: return x * (std::erfc(-x / std::numbers::sqrt2) / 2);
    case Kind::kGeluTanh:
      return x * sigmoid(std::sqrt(8 / std::numbers::pi) * (x + 0.044715 * x * x * x));
    case Kind::kSilu: return x * sigmoid(x);
    case Kind::kHardswish: return x * (std::clamp(x + 3, 0.0, 6.0) / 6);
    case Kind::kHardsigmoid: return std::clamp(x + 3, 0.0, 6.0) / 6;
    case Kind::kSigmoid: return sigmoid(x);
    case Kind::kTanh: return std::tanh(x);
    case Kind::kLeakyRelu: return x > 0 ? x : x * slope;
  }
  return x;
}

}  // namespace kernpick

// The function that may end a convolution or a product. Each keeps a NaN, as PyTorch's do.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace kernpick {

struct Activation {
  enum class Kind {
    kNone,
    kRelu,
    kRelu6,
    kGelu,  // With erf.
    kGeluTanh,
    kSilu,
    kHardswish,
    kHardsigmoid,
    kSigmoid,
    kTanh,
    kLeakyRelu
  };
  static constexpr std::array<std::string_view, 11> kNames = {
      "",          "relu",        "relu6",   "gelu", "gelu_tanh", "silu",
      "hardswish", "hardsigmoid", "sigmoid", "tanh", "leaky_relu"};

  // A name, or "leaky_relu:SLOPE".
  static absl::StatusOr<Activation> Parse(std::string_view text);
  std::string Text() const;

  explicit operator bool() const { return kind != Kind::kNone; }
  bool clamps() const { return kind == Kind::kRelu || kind == Kind::kRelu6; }
  // In float64, which makes it the reference for every kernel.
  double operator()(double x) const;

  Kind kind = Kind::kNone;
  double slope = 0;  // Of kLeakyRelu, below zero. It is finite.
};

}  // namespace kernpick

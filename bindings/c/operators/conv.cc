#include "ops/conv.h"

#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "bindings/c/boundary.h"
#include "bindings/c/operators/binding.h"
#include "config/text.h"

namespace kernpick::c {
namespace {

// Empty unless it is one to three numbers, with an x between.
Dims ReadSizes(std::string_view text, int64_t least) {
  Dims sizes;
  for (const std::string_view part : absl::StrSplit(text, 'x')) {
    if (sizes.size() == 3 || !absl::SimpleAtoi(part, &sizes.emplace_back()) || sizes.back() < least)
      return {};
  }
  return sizes;
}

absl::StatusOr<Dims> ReadSteps(Attributes& attributes, std::string_view name) {
  const std::string_view text = attributes.Text(name).value_or("1");
  if (Dims steps = ReadSizes(text, 1); !steps.empty()) return steps;
  return Invalid(R"({} must be a number from 1, or one for each dimension as in "2x1", not {})",
                 name, config::Quote(text));
}

absl::Status ReadPadding(std::string_view text, ConvParams& params) {
  params.same_padding = text == "same";
  if (text == "same" || text == "valid") return absl::OkStatus();
  const std::vector<std::string_view> sides = absl::StrSplit(text, '+');
  const Dims before = ReadSizes(sides.front(), 0);
  const Dims after = ReadSizes(sides.back(), 0);
  if (sides.size() > 2 || before.empty() || before.size() != after.size()) {
    return Invalid(
        R"(padding must be like "1", "1x2" or "0x0+1x1" (before+after), or "same" or "valid", )"
        "not {}",
        config::Quote(text));
  }
  params.padding.clear();
  for (size_t i = 0; i < before.size(); ++i) params.padding.push_back({before[i], after[i]});
  return absl::OkStatus();
}

absl::StatusOr<ConvParams> ReadConvParams(Attributes& attributes) {
  ConvParams params;
  KP_ASSIGN_OR_RETURN(params.stride, ReadSteps(attributes, "stride"));
  KP_RETURN_IF_ERROR(ReadPadding(attributes.Text("padding").value_or("0"), params));
  KP_ASSIGN_OR_RETURN(params.dilation, ReadSteps(attributes, "dilation"));
  const std::string_view groups = attributes.Text("groups").value_or("1");
  if (!absl::SimpleAtoi(groups, &params.groups) || params.groups < 1)
    return Invalid("groups must be a number from 1, not {}", config::Quote(groups));
  return params;
}

absl::StatusOr<Binding::Function> BindConv(Attributes& attributes) {
  KP_ASSIGN_OR_RETURN(const ConvParams params, ReadConvParams(attributes));
  KP_ASSIGN_OR_RETURN(const Activation activation, attributes.ReadActivation());
  return [=](Arguments& given) {
    given.AddEpilogue(activation);
    return Conv(*given.inputs[0], *given.inputs[1], given.bias(), params, given.call).status();
  };
}

template <auto kGradient>
absl::StatusOr<Binding::Function> BindConvGradient(Attributes& attributes) {
  KP_ASSIGN_OR_RETURN(const ConvParams params, ReadConvParams(attributes));
  return [=](Arguments& given) {
    if (given.output_shape == nullptr)
      return Invalid("the gradient's shape does not follow from the inputs, so pass the output");
    return kGradient(*given.inputs[0], *given.inputs[1], *given.output_shape, params, given.call)
        .status();
  };
}

}  // namespace

std::vector<Binding> ConvBindings() {
  return {{"conv", {"x", "w", "bias", "residual", "scale", "shift"}, 2, {"y"}, BindConv},
          {"conv_backward_data", {"dy", "w"}, 2, {"dx"}, BindConvGradient<ConvBackwardData>},
          {"conv_backward_filter", {"x", "dy"}, 2, {"dw"}, BindConvGradient<ConvBackwardFilter>}};
}

}  // namespace kernpick::c

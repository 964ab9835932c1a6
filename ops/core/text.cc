#include "ops/core/text.h"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "config/text.h"
#include "fmt/ranges.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"

namespace kernpick::ops {
namespace {

using Kind = Attribute::Kind;

constexpr size_t kMostDimensions = 66;

std::pair<std::string_view, std::string_view> Halves(std::string_view text,
                                                     std::string_view separator) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

auto* Find(auto& description, std::string_view name) {
  const Operator& op = *description.op;
  const size_t input = std::ranges::find(op.inputs, name) - op.inputs.begin();
  if (input < op.inputs.size())
    return input < description.inputs.size() ? &description.inputs[input] : nullptr;
  return &description.outputs[std::ranges::find(op.outputs, name) - op.outputs.begin()];
}

std::string ShowAttribute(Kind kind, std::span<const int64_t> numbers) {
  if (kind == Kind::kReal) return fmt::to_string(std::bit_cast<double>(numbers[0]));
  if (kind != Kind::kPairs) return fmt::to_string(fmt::join(numbers, "x"));
  const size_t half = numbers.size() / 2;
  return fmt::format("{}+{}", fmt::join(numbers.first(half), "x"),
                     fmt::join(numbers.last(half), "x"));
}

absl::StatusOr<Dims> ReadNumbers(std::string_view name, std::string_view text, int64_t least,
                                 std::string_view separators = "x") {
  Dims numbers;
  for (const std::string_view part : absl::StrSplit(text, absl::ByAnyChar(separators))) {
    int64_t& number = numbers.emplace_back();
    if (!absl::SimpleAtoi(part, &number) || number < least || number > kMostElements ||
        numbers.size() > kMostDimensions) {
      return Invalid("{} must be whole numbers from {}, not {}", name, least, config::Quote(text));
    }
  }
  return numbers;
}

absl::StatusOr<Dims> ReadAttribute(const Attribute& attribute, std::string_view text) {
  if (attribute.kind == Kind::kReal) {
    if (double real = 0; absl::SimpleAtod(text, &real)) return Dims{std::bit_cast<int64_t>(real)};
    return Invalid("{} must be a number, not {}", attribute.label, config::Quote(text));
  }
  KP_ASSIGN_OR_RETURN(Dims numbers, ReadNumbers(attribute.label, text, 0, "x+"));
  if (attribute.kind == Kind::kNumber) numbers.resize(1);
  return numbers;
}

absl::StatusOr<TensorSpec> ReadTensor(std::string_view name, std::string_view text) {
  const bool channels_last = absl::ConsumeSuffix(&text, ":channels_last");
  const auto [sizes, strides] = Halves(text, ":strides=");
  KP_ASSIGN_OR_RETURN(const Dims shape, ReadNumbers(name, sizes, 1));
  KP_RETURN_IF_ERROR(CheckShape(name, shape));
  if (strides.empty()) return TensorSpec::Dense(shape, channels_last && shape.size() > 1);
  KP_ASSIGN_OR_RETURN(const Dims steps, ReadNumbers("strides", strides, 0, ","));
  if (steps.size() != shape.size()) return Invalid("{} needs a stride for each dimension", name);
  for (size_t i = 0; i < shape.size(); ++i) {
    if (steps[i] > kMostElements / shape[i]) return Invalid("{} is too large", name);
  }
  return TensorSpec{{shape, steps}};
}

}  // namespace

const TensorSpec* TensorNamed(const Description& description, std::string_view name) {
  return Find(description, name);
}

std::string ToText(const TensorSpec& tensor) {
  std::string shape = fmt::to_string(fmt::join(tensor.shape, "x"));
  if (tensor.is_channels_last()) return shape + ":channels_last";
  if (tensor.SameOffsets(Layout::RowMajor(tensor.shape))) return shape;
  return fmt::format("{}:strides={}", shape, fmt::join(tensor.strides, ","));
}

std::string ToText(const Description& description) {
  const Operator& op = *description.op;
  std::string text = fmt::format("{} {}", op.name, DTypeName(description.dtype));
  for (const std::string_view name : op.shown) {
    if (const TensorSpec* tensor = Find(description, name))
      text += fmt::format(" {}={}", name, ToText(*tensor));
  }
  for (size_t i = 0; i < op.attributes.size(); ++i) {
    text += fmt::format(" {}={}", op.attributes[i].label,
                        ShowAttribute(op.attributes[i].kind, description.attributes[i]));
  }
  return text + description.epilogue.Text() + (description.constant_weights ? " constant" : "") +
         (description.unaligned_weights ? " unaligned" : "");
}

absl::StatusOr<Description> FromText(const Operator& op, std::string_view text) {
  const auto [type, rest] = Halves(Halves(text, " ").second, " ");
  const auto dtype = static_cast<DType>(std::ranges::find(kDTypeNames, type) - kDTypeNames.begin());
  if (dtype > DType::kFloat64) return Invalid("{} is not a floating dtype", config::Quote(type));
  std::map<std::string_view, std::string_view> fields;
  for (const std::string_view word : absl::StrSplit(rest, ' ')) fields.insert(Halves(word, "="));

  Description shown = {
      .op = &op,
      .dtype = dtype,
      .constant_weights = op.describe_weights != nullptr && fields.contains("constant")};
  size_t inputs = op.inputs.size() - op.optional_inputs;
  while (inputs < op.inputs.size() && fields.contains(op.inputs[inputs])) ++inputs;
  shown.inputs.resize(inputs);
  shown.outputs.resize(op.outputs.size());
  for (const std::string_view name : op.shown) {
    if (TensorSpec* const tensor = Find(shown, name)) {
      KP_ASSIGN_OR_RETURN(*tensor, ReadTensor(name, fields[name]));
    }
  }
  for (const Attribute& attribute : op.attributes) {
    KP_ASSIGN_OR_RETURN(shown.attributes.emplace_back(),
                        ReadAttribute(attribute, fields[attribute.label]));
  }
  KP_ASSIGN_OR_RETURN(Description description, op.resolve(shown));
  if (op.bias_axis) {
    Epilogue& epilogue = description.epilogue;
    const bool is_scaled = fields.contains("scaled");
    epilogue = {fields.contains("bias") && !is_scaled, is_scaled, fields.contains("residual")};
    if (fields.contains("activation")) {
      KP_ASSIGN_OR_RETURN(epilogue.activation, Activation::Parse(fields["activation"]));
    }
  }
  description.unaligned_weights =
      op.inputs.size() > 1 && !description.constant_weights && fields.contains("unaligned");
  const std::string spelt = ToText(description);
  if (spelt == text) return description;
  return Invalid("kernpick would describe this problem as {:?}", spelt);
}

}  // namespace kernpick::ops

#include "ops/problem_text.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "config/errors.h"
#include "config/text.h"
#include "ops/conv_shapes.h"
#include "ops/launch.h"

namespace kernpick::ops {
namespace {

constexpr size_t kMostDimensions = 66;

using Pair = std::pair<std::string_view, std::string_view>;
// By name. A word without a value, such as `bias`, has an empty one.
using Fields = std::map<std::string_view, std::string_view>;

Pair Halves(std::string_view text, std::string_view separator) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

absl::StatusOr<Dims> ReadNumbers(std::string_view name, std::string_view text, int64_t least,
                                 char separator = 'x') {
  Dims numbers;
  for (const std::string_view part : absl::StrSplit(text, separator)) {
    int64_t& number = numbers.emplace_back();
    if (!absl::SimpleAtoi(part, &number) || number < least || number > kMostElements ||
        numbers.size() > kMostDimensions) {
      return Invalid("{} must be whole numbers from {}, not {}", name, least, config::Quote(text));
    }
  }
  return numbers;
}

absl::StatusOr<AnyProblem> ReadConv(ConvPass pass, DType dtype, Fields& fields) {
  const bool channels_last = absl::ConsumeSuffix(&fields["x"], ":channels_last");
  const bool filter_channels_last = absl::ConsumeSuffix(&fields["w"], ":channels_last");
  KP_ASSIGN_OR_RETURN(const Dims x, ReadNumbers("x", fields["x"], 1));
  KP_ASSIGN_OR_RETURN(const Dims w, ReadNumbers("w", fields["w"], 1));
  ConvParams params = {.padding = {}};
  KP_ASSIGN_OR_RETURN(params.stride, ReadNumbers("stride", fields["stride"], 1));
  KP_ASSIGN_OR_RETURN(params.dilation, ReadNumbers("dilation", fields["dilation"], 1));
  KP_ASSIGN_OR_RETURN(const Dims groups, ReadNumbers("groups", fields["groups"], 1));
  params.groups = groups[0];
  KP_ASSIGN_OR_RETURN(const Dims before, ReadNumbers("pad", Halves(fields["pad"], "+").first, 0));
  KP_ASSIGN_OR_RETURN(const Dims after, ReadNumbers("pad", Halves(fields["pad"], "+").second, 0));
  for (size_t i = 0; i < std::min(before.size(), after.size()); ++i)
    params.padding.push_back({before[i], after[i]});

  KP_ASSIGN_OR_RETURN(ConvProblem problem, ResolveConvShapes(x, w, params));
  problem.pass = pass;
  problem.dtype = dtype;
  problem.channels_last = channels_last;
  problem.filter_channels_last = problem.has_filter_layout() ? filter_channels_last : channels_last;
  problem.has_bias = pass == ConvPass::kForward && fields.contains("bias");
  problem.constant_weights = pass != ConvPass::kBackwardFilter && fields.contains("constant");
  return problem;
}

absl::StatusOr<Layout> ReadLayout(std::string_view name, Fields& fields) {
  const auto [sizes, strides] = Halves(fields[name], ":strides=");
  KP_ASSIGN_OR_RETURN(const Dims shape, ReadNumbers(name, sizes, 1));
  KP_RETURN_IF_ERROR(CheckShape(name, shape));
  Layout layout = Layout::RowMajor(shape);
  if (!strides.empty()) {
    KP_ASSIGN_OR_RETURN(layout.strides, ReadNumbers("strides", strides, 0, ','));
  }
  if (layout.rank() < 2 || layout.strides.size() != shape.size())
    return Invalid("{} needs two dimensions or more, and a stride for each", name);
  for (size_t i = 0; i < shape.size(); ++i) {
    if (layout.strides[i] > kMostElements / shape[i]) return Invalid("{} is too large", name);
  }
  return layout;
}

absl::StatusOr<MatrixOperand> ToOperand(std::string_view name, const Layout& layout) {
  const size_t last = layout.shape.size() - 1;
  MatrixOperand operand = {.transposed = layout.strides[last] != 1};
  operand.leading_stride = layout.strides[operand.transposed ? last : last - 1];
  if (operand.leading_stride < layout.shape[operand.transposed ? last - 1 : last])
    return Invalid("{}'s rows or columns overlap", name);
  for (size_t i = 0; i + 1 < last; ++i)
    operand.batch_strides.push_back(layout.shape[i] == 1 ? 0 : layout.strides[i]);
  return operand;
}

absl::StatusOr<AnyProblem> ReadMatmul(DType dtype, Fields& fields) {
  KP_ASSIGN_OR_RETURN(const Layout a, ReadLayout("a", fields));
  KP_ASSIGN_OR_RETURN(const Layout b, ReadLayout("b", fields));
  KP_ASSIGN_OR_RETURN(const Layout c, ReadLayout("c", fields));
  const int64_t rows = c.rank() - 2;
  const Dims batch(c.shape.begin(), c.shape.begin() + rows);
  const auto fits = [&](const Layout& factor) {
    const auto is_broadcast_to = [](int64_t size, int64_t full) {
      return size == 1 || size == full;
    };
    return factor.rank() == c.rank() &&
           std::ranges::equal(std::span(factor.shape.data(), rows), batch, is_broadcast_to);
  };
  if (!fits(a) || !fits(b) || a.shape[rows] != c.shape[rows] || a.shape.back() != b.shape[rows] ||
      b.shape.back() != c.shape.back() || std::ranges::count(batch, 1) != 0) {
    return Invalid("the shapes of a, b and c do not fit");
  }
  MatmulProblem problem = {.dtype = dtype,
                           .batch = batch,
                           .m = c.shape[rows],
                           .n = c.shape.back(),
                           .k = a.shape.back(),
                           .has_bias = fields.contains("bias"),
                           .constant_weights = fields.contains("constant")};
  KP_ASSIGN_OR_RETURN(problem.a, ToOperand("a", a));
  KP_ASSIGN_OR_RETURN(problem.b, ToOperand("b", b));
  return problem;
}

absl::StatusOr<AnyProblem> ReadProblem(std::string_view text) {
  const auto [op, after_op] = Halves(text, " ");
  const auto [type, rest] = Halves(after_op, " ");
  Fields fields;
  for (const std::string_view word : absl::StrSplit(rest, ' ')) fields.insert(Halves(word, "="));
  const auto dtype = static_cast<DType>(std::ranges::find(kDTypeNames, type) - kDTypeNames.begin());
  if (dtype > DType::kFloat64) return Invalid("{} is not a floating dtype", config::Quote(type));
  if (op == "matmul") return ReadMatmul(dtype, fields);
  for (const ConvPass pass :
       {ConvPass::kForward, ConvPass::kBackwardData, ConvPass::kBackwardFilter}) {
    if (op == ConvPassName(pass)) return ReadConv(pass, dtype, fields);
  }
  return Invalid("{} is not an operator", config::Quote(op));
}

}  // namespace

absl::StatusOr<AnyProblem> ParseProblem(std::string_view text) {
  KP_ASSIGN_OR_RETURN(AnyProblem problem, ReadProblem(text));
  const std::string spelt = std::visit([](const auto& one) { return one.Describe(); }, problem);
  if (spelt == text) return problem;
  return Invalid("kernpick would describe this problem as {:?}", spelt);
}

}  // namespace kernpick::ops

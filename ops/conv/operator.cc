// The three passes of a convolution, as rows of the operator table.
#include <array>

#include "absl/base/no_destructor.h"
#include "fmt/format.h"
#include "ops/backends/cpu/provider.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cuda/provider.h"
#include "ops/conv/problem.h"
#include "ops/core/invalid.h"
#include "ops/core/operator.h"
#include "ops/core/text.h"
#include "ops/custom/candidate.h"

namespace kernpick::ops {
namespace {

enum { kStride, kPadding, kDilation, kGroups };

ConvPass PassOf(const Description& description) {
  return static_cast<ConvPass>(description.op - &ConvOperator(ConvPass::kForward));
}

absl::StatusOr<Description> ResolveConv(const Description& shown) {
  const TensorSpec& x = *TensorNamed(shown, "x");
  const TensorSpec& w = *TensorNamed(shown, "w");
  ConvParams params = {.stride = shown.attributes[kStride],
                       .padding = {},
                       .dilation = shown.attributes[kDilation],
                       .groups = shown.attributes[kGroups][0]};
  const Dims& padding = shown.attributes[kPadding];
  for (size_t half = padding.size() / 2, i = 0; i < half; ++i)
    params.padding.push_back({padding[i], padding[half + i]});
  KP_ASSIGN_OR_RETURN(ConvProblem problem, ResolveConvShapes(x.shape, w.shape, params));
  problem.pass = PassOf(shown);
  problem.dtype = shown.dtype;
  problem.SetLayouts(x.is_channels_last(), w.is_channels_last());
  problem.constant_weights = shown.constant_weights;
  return problem.description();
}

std::string DescribeFilters(const Description& description) {
  return fmt::format("{} {} {} {}", description.op->name, description.attributes[kGroups][0],
                     description.input().is_channels_last(), ToText(description.weights()));
}

algo_cache::Family ConvFamily(const Description& description) {
  const ConvProblem problem = ConvProblem::Of(description);
  algo_cache::Family family = {
      fmt::format("{} {} {}", ToText(problem.w()), problem.channels_last, description.attributes),
      {problem.batch}};
  for (const ConvAxis& axis : problem.used_axes()) family.sizes.push_back(axis.in);
  return family;
}

void ShowConvAttributes(const Description& description, CustomProblem& problem) {
  const Dims& padding = description.attributes[kPadding];
  const auto* const middle = padding.begin() + padding.size() / 2;
  problem.stride = description.attributes[kStride];
  problem.dilation = description.attributes[kDilation];
  problem.padding_before.assign(padding.begin(), middle);
  problem.padding_after.assign(middle, padding.end());
  problem.groups = description.attributes[kGroups][0];
}

void ListOwnConvs(const Description& description, int threads, cpu::Algorithms& algorithms) {
  const ConvProblem problem = ConvProblem::Of(description);
  cpu::ListWinograd(problem, threads, algorithms);
  cpu::ListWinogradGradient(problem, threads, algorithms);
  cpu::ListWinogradBySlice(problem, threads, algorithms);
  cpu::ListDepthwise(problem, threads, algorithms);
  cpu::ListDepthwiseRows(problem, threads, algorithms);
  cpu::ListDirect(problem, threads, algorithms);
  cpu::ListGemm(problem, threads, algorithms);
  cpu::ListBfloat16(problem, threads, algorithms);
  // Only this pass has a whole batch's patches to spare.
  if (!problem.is_pointwise() && problem.pass == ConvPass::kBackwardData)
    cpu::ListByImage(problem, threads, cpu::ListGemm, algorithms);
}

void ListOneDnnConvs(const Description& description, int threads, cpu::Algorithms& algorithms) {
  const ConvProblem problem = ConvProblem::Of(description);
  if (description.epilogue.finishes())
    return cpu::ListFusedOneDnn(problem, description, threads, algorithms);
  cpu::ListOneDnn(problem, threads, algorithms);
  // Only this layout has a whole batch's reorders to spare.
  if (!problem.is_pointwise() && !problem.channels_last)
    cpu::ListByImage(problem, threads, cpu::ListOneDnn, algorithms);
}

void ListConvLoops(const Description& description, int threads, cpu::Algorithms& algorithms) {
  cpu::ListLoops(ConvProblem::Of(description), threads, algorithms);
}

Operator MakeOperator(ConvPass pass, std::string_view name, std::array<std::string_view, 3> roles) {
  using Kind = Attribute::Kind;
  return {.name = name,
          .inputs = {roles[0], roles[1]},
          .outputs = {roles[2]},
          .shown = {"x", "w"},
          .attributes = {{"stride", Kind::kList},
                         {"padding", Kind::kPairs, "pad"},
                         {"dilation", Kind::kList},
                         {"groups"}},
          .bias_axis = pass == ConvPass::kForward ? std::optional(1) : std::nullopt,
          .precision = &config::kFloat32ConvPrecision,
          .resolve = ResolveConv,
          .describe_weights = pass != ConvPass::kBackwardFilter ? DescribeFilters : nullptr,
          .family = ConvFamily,
          .flops = [](const Description& call) { return ConvProblem::Of(call).flops(); },
          .reduction_length =
              [](const Description& call) { return ConvProblem::Of(call).reduction_length(); },
          .sum_of_products = &kConvReference,
          .show_attributes = ShowConvAttributes,
          .providers = {cpu::Provide(ListOwnConvs),
                        cpu::Provide(ListOneDnnConvs, cpu::Source::kCompiled),
                        cpu::Provide(ListConvLoops, cpu::Source::kEveryDType),
                        cuda::cudnn::ProvideConv()}};
}

}  // namespace

const Operator& ConvOperator(ConvPass pass) {
  using enum ConvPass;
  static const absl::NoDestructor operators(
      std::array{MakeOperator(kForward, "conv", {"x", "w", "y"}),
                 MakeOperator(kBackwardData, "conv_backward_data", {"y", "w", "x"}),
                 MakeOperator(kBackwardFilter, "conv_backward_filter", {"x", "y", "w"})});
  return operators->at(static_cast<size_t>(pass));
}

Description ConvProblem::description() const {
  Description call;  // With braces, all of its room would be zeroed first.
  call.op = &ConvOperator(pass);
  call.dtype = dtype;
  call.epilogue.bias = has_bias;
  call.constant_weights = constant_weights;
  call.inputs.push_back(pass == ConvPass::kBackwardData ? y() : x());
  call.inputs.push_back(pass == ConvPass::kBackwardFilter ? y() : w());
  call.outputs.push_back(pass == ConvPass::kForward        ? y()
                         : pass == ConvPass::kBackwardData ? x()
                                                           : w());
  call.attributes.resize(kGroups + 1);
  for (const ConvAxis& axis : used_axes()) {
    call.attributes[kStride].push_back(axis.stride);
    call.attributes[kPadding].push_back(axis.pad_before);
    call.attributes[kDilation].push_back(axis.dilation);
  }
  for (const ConvAxis& axis : used_axes()) call.attributes[kPadding].push_back(axis.pad_after);
  call.attributes[kGroups].push_back(groups);
  return call;
}

ConvProblem ConvProblem::Of(const Description& description) {
  const TensorSpec& x = *TensorNamed(description, "x");
  const TensorSpec& w = *TensorNamed(description, "w");
  const TensorSpec& y = *TensorNamed(description, "y");
  const auto& attributes = description.attributes;
  const int64_t rank = x.rank() - 2;
  ConvProblem problem = {.pass = PassOf(description),
                         .dtype = description.dtype,
                         .batch = x.shape[0],
                         .in_channels = x.shape[1],
                         .out_channels = y.shape[1],
                         .groups = attributes[kGroups][0],
                         .spatial_rank = rank,
                         .channels_last = x.is_channels_last(),
                         .filter_channels_last = w.is_channels_last(),
                         .has_bias = description.epilogue.bias,
                         .constant_weights = description.constant_weights};
  for (int64_t i = 0; i < rank; ++i) {
    problem.axes[3 - rank + i] = {x.shape[2 + i],
                                  y.shape[2 + i],
                                  w.shape[2 + i],
                                  attributes[kStride][i],
                                  attributes[kDilation][i],
                                  attributes[kPadding][i],
                                  attributes[kPadding][rank + i]};
  }
  return problem;
}

}  // namespace kernpick::ops

#include <optional>
#include <utility>

#include "ops/check/reference.h"
#include "ops/conv/problem.h"

namespace kernpick::ops {
namespace {

// Positions in the input and in the weights.
using Factors = std::pair<int64_t, int64_t>;

// The `step`-th product along one axis for the output at `at`, unless it falls outside.
std::optional<Factors> FactorsOf(ConvPass pass, const ConvAxis& axis, int64_t at, int64_t step) {
  const auto read_by = [&](int64_t out, int64_t tap) {
    return out * axis.stride + tap * axis.dilation - axis.pad_before;
  };
  if (pass == ConvPass::kBackwardData) {
    const int64_t out = (at - read_by(0, step)) / axis.stride;
    if (out < 0 || out >= axis.out || read_by(out, step) != at) return std::nullopt;
    return Factors(out, step);
  }
  const int64_t in = pass == ConvPass::kForward ? read_by(at, step) : read_by(step, at);
  if (in < 0 || in >= axis.in) return std::nullopt;
  return Factors(in, step);
}

// The products that fall inside are evenly spaced, so the first two tell all.
Terms::Loop SpatialLoop(ConvPass pass, const ConvAxis& axis, int64_t at, Factors strides,
                        Terms& terms) {
  Terms::Loop loop = {.count = 0};
  Factors first;
  const int64_t steps = pass == ConvPass::kBackwardFilter ? axis.out : axis.kernel;
  for (int64_t step = 0; step < steps; ++step) {
    const std::optional<Factors> factors = FactorsOf(pass, axis, at, step);
    if (!factors) continue;
    if (++loop.count == 1) first = *factors;
    if (loop.count != 2) continue;
    loop.input_step = (factors->first - first.first) * strides.first;
    loop.weights_step = (factors->second - first.second) * strides.second;
  }
  terms.input += first.first * strides.first;
  terms.weights += first.second * strides.second;
  return loop;
}

Terms ConvTerms(const Description& description, int64_t flat) {
  const ConvProblem problem = ConvProblem::Of(description);
  const Dims& input = description.input().strides;
  const Dims& weights = description.weights().strides;
  Terms terms = {.output = description.output().OffsetOf(flat)};
  Dims at = description.output().shape;
  for (size_t i = at.size(); i-- > 0; flat /= description.output().shape[i]) at[i] = flat % at[i];

  Terms::Loop& outermost = terms.loops[3];
  switch (problem.pass) {
    case ConvPass::kForward:  // y[n, k] sums x[n, c] w[k, c] over the channels of k's group.
      terms.input = at[0] * input[0] + at[1] / problem.group_out() * problem.group_in() * input[1];
      terms.weights = at[1] * weights[0];
      terms.bias = at[1];
      outermost = {problem.group_in(), input[1], weights[1]};
      break;
    case ConvPass::kBackwardData: {  // dx[n, c] sums dy[n, k] w[k, c] over the filters of c's
                                     // group.
      const int64_t first_filter = at[1] / problem.group_in() * problem.group_out();
      terms.input = at[0] * input[0] + first_filter * input[1];
      terms.weights = first_filter * weights[0] + at[1] % problem.group_in() * weights[1];
      outermost = {problem.group_out(), input[1], weights[0]};
      break;
    }
    case ConvPass::kBackwardFilter:  // dw[k, c] sums x[n, c] dy[n, k] over the batch.
      terms.input = (at[0] / problem.group_out() * problem.group_in() + at[1]) * input[1];
      terms.weights = at[0] * weights[1];
      outermost = {problem.batch, input[0], weights[0]};
      break;
  }
  for (int64_t i = 0; i < problem.spatial_rank; ++i) {
    terms.loops[problem.spatial_rank - 1 - i] = SpatialLoop(
        problem.pass, problem.used_axes()[i], at[2 + i], {input[2 + i], weights[2 + i]}, terms);
  }
  return terms;
}

Folded FoldConv(const Description& description) {
  ConvProblem problem = ConvProblem::Of(description);
  const bool is_of_data = problem.pass == ConvPass::kBackwardData;
  const int64_t length = is_of_data ? problem.group_in() : problem.group_out();
  (is_of_data ? problem.in_channels : problem.out_channels) = problem.groups;
  return {.description = problem.description(),
          .weights_axis = problem.pass == ConvPass::kForward ? 0 : 1,
          .output_axis = problem.pass == ConvPass::kBackwardFilter ? 0 : 1,
          .length = length};
}

}  // namespace

constinit const SumOfProducts kConvReference = {ConvTerms, FoldConv};

}  // namespace kernpick::ops

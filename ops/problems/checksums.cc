#include "ops/problems/checksums.h"

#include <algorithm>

#include "ops/problems/elements.h"
#include "ops/problems/testbed_spec.h"

namespace kernpick::ops {
namespace {

// Past these, only a spread of the sums is taken.
constexpr int64_t kMostTerms = int64_t{1} << 26;
constexpr int64_t kMostSums = int64_t{1} << 18;

}  // namespace

Checksums::Checksums(const ConvProblem& problem)
    : layouts_(problem.layouts()), reduction_length_(problem.reduction_length()) {
  ConvProblem folded = problem;
  const bool is_of_data = problem.pass == ConvPass::kBackwardData;
  length_ = is_of_data ? problem.group_in() : problem.group_out();
  (is_of_data ? folded.in_channels : folded.out_channels) = problem.groups;
  weights_axis_ = problem.pass == ConvPass::kForward ? 0 : 1;
  output_axis_ = problem.pass == ConvPass::kBackwardFilter ? 0 : 1;
  folded_ = folded.layouts();
  terms_of_ = [folded](int64_t flat) { return TermsOf(folded, flat); };
}

Checksums::Checksums(const MatmulProblem& problem)
    : layouts_(problem.layouts()), length_(problem.n), reduction_length_(problem.k) {
  MatmulProblem folded = problem;
  folded.n = 1;
  folded.b = folded.As(problem.dtype).b;
  weights_axis_ = output_axis_ = layouts_.output.rank() - 1;
  folded_ = folded.layouts();
  terms_of_ = [folded](int64_t flat) { return TermsOf(folded, flat); };
}

double Checksums::SignedSum(const void* data, const Layout& layout, int64_t axis,
                            const Dims& folded_shape, int64_t flat) const {
  Layout starts = {folded_shape, layout.strides};
  starts.strides[axis] *= length_;
  const int64_t start = starts.OffsetOf(flat);
  double sum = 0;
  for (int64_t i = 0; i < length_; ++i) {
    const double value = LoadElement(layouts_.dtype, data, start + i * layout.strides[axis]);
    sum += Random(i) % 2 == 0 ? value : -value;
  }
  return sum;
}

void Checksums::ComputeReference(const Operands& operands) {
  const auto fold = [&](const void* data, const Layout& layout, int64_t axis,
                        const Layout& folded) {
    std::vector<double> sums(folded.span());
    for (int64_t flat = 0; flat < folded.elements(); ++flat) {
      sums[folded.OffsetOf(flat)] = SignedSum(data, layout, axis, folded.shape, flat);
    }
    return sums;
  };
  const std::vector<double> weights =
      fold(operands.weights, layouts_.weights, weights_axis_, folded_.weights);
  std::vector<double> bias;
  if (operands.bias != nullptr) {
    bias = fold(operands.bias, Layout::RowMajor({layouts_.bias_size}), 0,
                Layout::RowMajor({folded_.bias_size}));
  }
  const Operands folded = {operands.input, weights.data(), bias.empty() ? nullptr : bias.data()};
  const int64_t sums = folded_.output.elements();
  const int64_t count =
      std::min(sums, std::clamp<int64_t>(kMostTerms / reduction_length_, 1, kMostSums));
  for (int64_t i = 0; i < count; ++i) {
    const int64_t flat = SampleIndex(i, count, sums);
    expected_.emplace_back(flat, Sum(terms_of_(flat), layouts_.dtype, DType::kFloat64, folded));
  }
}

std::vector<algo_cache::Sample> Checksums::Of(const Operands& operands) {
  if (expected_.empty()) ComputeReference(operands);
  std::vector<algo_cache::Sample> samples;
  samples.reserve(expected_.size());
  for (const auto& [flat, expected] : expected_) {
    samples.push_back(
        {SignedSum(operands.output, layouts_.output, output_axis_, folded_.output.shape, flat),
         expected});
  }
  return samples;
}

}  // namespace kernpick::ops

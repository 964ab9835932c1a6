#include "ops/check/checksums.h"

#include <algorithm>

#include "ops/check/elements.h"
#include "ops/check/reference.h"
#include "ops/check/sampling.h"
#include "ops/core/operator.h"

namespace kernpick::ops {
namespace {

// Past these, only a spread of the sums is taken.
constexpr int64_t kMostTerms = int64_t{1} << 26;
constexpr int64_t kMostSums = int64_t{1} << 18;

std::vector<int64_t> SumsToTake(const Description& description, const Folded& folded) {
  const int64_t terms = description.op->reduction_length(description);
  return SampleIndices(std::clamp<int64_t>(kMostTerms / terms, 1, kMostSums),
                       folded.description.output().elements());
}

// The `flat`-th element of `array` when each `length` neighbours along `axis` are one.
double SignedSum(const Array& array, int64_t axis, int64_t length, int64_t flat) {
  Layout starts = array.layout;
  starts.shape[axis] /= length;
  starts.strides[axis] *= length;
  const int64_t start = starts.OffsetOf(flat);
  double sum = 0;
  for (int64_t i = 0; i < length; ++i) {
    const double value =
        LoadElement(array.dtype, array.data, start + i * array.layout.strides[axis]);
    sum += Random(i) % 2 == 0 ? value : -value;
  }
  return sum;
}

}  // namespace

std::vector<algo_cache::ReferenceSum> ExpectedChecksums(const Description& description,
                                                        const Operands& operands) {
  const Folded folded = description.op->sum_of_products->fold(description);
  const auto fold = [&](const void* data, const Layout& from, int64_t axis, const Layout& to) {
    const Array array = {const_cast<void*>(data), description.dtype, from};
    std::vector<double> sums(to.span());
    for (int64_t flat = 0; flat < to.elements(); ++flat)
      sums[to.OffsetOf(flat)] = SignedSum(array, axis, folded.length, flat);
    return sums;
  };
  const std::vector<double> weights = fold(operands.weights(), description.weights(),
                                           folded.weights_axis, folded.description.weights());
  const std::vector<double> bias = fold(operands.bias, Layout::RowMajor({description.bias_size()}),
                                        0, Layout::RowMajor({folded.description.bias_size()}));
  const Operands summed = {.inputs = {operands.input(), weights.data()},
                           .bias = description.epilogue.bias ? bias.data() : nullptr};
  std::vector<algo_cache::ReferenceSum> expected;
  for (const int64_t flat : SumsToTake(description, folded)) {
    expected.push_back(
        Sum(TermsOf(folded.description, flat), description.dtype, DType::kFloat64, summed));
  }
  return expected;
}

std::vector<double> ActualChecksums(const Description& description, const Operands& operands) {
  const Folded folded = description.op->sum_of_products->fold(description);
  const Array output = {operands.output(), description.dtype, description.output()};
  std::vector<double> sums;
  for (const int64_t flat : SumsToTake(description, folded))
    sums.push_back(SignedSum(output, folded.output_axis, folded.length, flat));
  return sums;
}

}  // namespace kernpick::ops

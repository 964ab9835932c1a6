#include "ops/check/reference.h"

#include <utility>

#include "ops/check/elements.h"
#include "ops/core/operator.h"

namespace kernpick::ops {

std::pair<int64_t, int64_t> Terms::OffsetsOf(int64_t term) const {
  std::pair offsets = {input, weights};
  for (const Loop& loop : loops) {
    offsets.first += term % loop.count * loop.input_step;
    offsets.second += term % loop.count * loop.weights_step;
    term /= loop.count;
  }
  return offsets;
}

Terms TermsOf(const Description& description, int64_t flat) {
  return description.op->sum_of_products->terms(description, flat);
}

algo_cache::ReferenceSum Sum(const Terms& terms, DType dtype, DType weights_dtype,
                             const Operands& operands) {
  algo_cache::ReferenceSum sum;
  const Terms::Loop& inner = terms.loops[0];
  for (int64_t line = 0; line * inner.count < terms.count(); ++line) {
    const auto [input, weights] = terms.OffsetsOf(line * inner.count);
    for (int64_t i = 0; i < inner.count; ++i) {
      sum.Add(LoadElement(dtype, operands.input(), input + i * inner.input_step) *
              LoadElement(weights_dtype, operands.weights(), weights + i * inner.weights_step));
    }
  }
  if (operands.bias != nullptr) sum.Add(LoadElement(weights_dtype, operands.bias, terms.bias));
  return sum;
}

}  // namespace kernpick::ops

// The float64 reference of an operator whose outputs are sums of products of its two inputs.
//
// Saying so has three gains over Operator::reference: a GPU computes it, hard inputs can be planted
// among the terms, and checksums take in a whole output.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "algo_cache/check.h"
#include "ops/core/description.h"
#include "ops/core/operands.h"

namespace kernpick::ops {

// The products that make up one output, as nested loops over offsets. Padding is left out.
struct Terms {
  struct Loop {
    int64_t count = 1;
    int64_t input_step = 0;
    int64_t weights_step = 0;
  };

  int64_t output = 0;
  int64_t input = 0;  // Of the first product.
  int64_t weights = 0;
  int64_t bias = 0;
  std::array<Loop, 4> loops;  // Innermost first.

  int64_t count() const {
    return loops[0].count * loops[1].count * loops[2].count * loops[3].count;
  }
  // Of one product's factors, in the input and in the weights.
  std::pair<int64_t, int64_t> OffsetsOf(int64_t term) const;
};

// The call that is left when each `length` neighbouring filters are summed into one.
struct Folded {
  Description description;
  int64_t weights_axis = 0;
  int64_t output_axis = 0;
  int64_t length = 1;
};

struct SumOfProducts {
  // `flat` counts the outputs in row-major order, whatever their layout.
  Terms (*terms)(const Description&, int64_t flat);
  Folded (*fold)(const Description&);
};

Terms TermsOf(const Description& description, int64_t flat);

// Of operands on the host. The weights and the bias have the second dtype.
algo_cache::ReferenceSum Sum(const Terms& terms, DType dtype, DType weights_dtype,
                             const Operands& operands);

}  // namespace kernpick::ops

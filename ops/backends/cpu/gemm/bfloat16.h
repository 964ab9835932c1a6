// Products of bfloat16 on AVX512-BF16, which multiplies neighbouring terms in pairs. The sums are
// finished in float32, and rounded once. A row of a may be in pieces, as a convolution's patch is.
#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "ops/backends/cpu/algorithm.h"

namespace kernpick::cpu {

class Bfloat16Gemm {
 public:
  struct Shape {
    int64_t m = 1;
    int64_t n = 1;
    int64_t pieces = 1;
    int64_t depth = 1;  // Of one piece.
  };
  struct WeightStrides {
    int64_t column;
    int64_t piece;
    int64_t depth;
  };
  // Gives where each piece of a row starts, or null for one of zeros.
  using Locate = absl::FunctionRef<void(int64_t row, const uint16_t** pieces)>;

  // Whether this CPU has the instructions, and the shape suits them.
  static bool Serves(const Shape& shape);
  Bfloat16Gemm(const Shape& shape, int threads);

  // All but its name and its routine.
  Algorithm Describe() const;
  void Pack(const void* weights, WeightStrides strides, std::byte* packed) const;
  // The output is row-major.
  void Run(const Operands& operands, Locate locate) const;

 private:
  int64_t panels() const { return CeilDiv(shape_.n, panel_width_); }
  int64_t panel_size() const { return shape_.pieces * shape_.depth * panel_width_; }
  int64_t zeros_size() const;

  Shape shape_;
  int threads_;
  int64_t panel_width_;
};

}  // namespace kernpick::cpu

// A matrix product's description, in the terms that its kernels use.
#pragma once

#include <cstdint>

#include "ops/core/description.h"

namespace kernpick::ops {

const Operator& MatmulOperator();

// Either rows or columns are contiguous, and they do not overlap.
struct MatrixOperand {
  Dims batch_strides;  // 0 where it is broadcast.
  bool transposed = false;
  int64_t leading_stride = 1;

  int64_t row_stride() const { return transposed ? 1 : leading_stride; }
  int64_t column_stride() const { return transposed ? leading_stride : 1; }
};

// c[batch..., m, n] = a[batch..., m, k] b[batch..., k, n] + bias[n], with c row-major.
struct MatmulProblem {
  static MatmulProblem Of(const Description& description);
  // A broadcast dimension has size 1 there.
  Description description() const;

  DType dtype = DType::kFloat32;
  Dims batch;  // No size is 1.
  int64_t m = 1;
  int64_t n = 1;
  int64_t k = 1;
  MatrixOperand a;
  MatrixOperand b;
  bool has_bias = false;
  bool constant_weights = false;

  // Where each matrix of an operand starts.
  Layout Stack(const MatrixOperand& operand) const { return {batch, operand.batch_strides}; }
  int64_t batch_count() const { return Stack(a).elements(); }
  double flops() const;
  int64_t reduction_length() const { return k; }

  // The same problem on dense operands of another type.
  MatmulProblem As(DType other) const;
};

}  // namespace kernpick::ops

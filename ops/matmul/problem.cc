#include "ops/matmul/problem.h"

namespace kernpick::ops {
namespace {

void Describe(const Dims& batch, const MatrixOperand& operand, int64_t rows, int64_t columns,
              TensorSpec& tensor) {
  for (size_t i = 0; i < batch.size(); ++i) {
    tensor.shape.push_back(operand.batch_strides[i] == 0 ? 1 : batch[i]);
    tensor.strides.push_back(operand.batch_strides[i]);
  }
  tensor.shape.push_back(rows);
  tensor.shape.push_back(columns);
  tensor.strides.push_back(operand.row_stride());
  tensor.strides.push_back(operand.column_stride());
  if (batch.empty() && !operand.transposed && operand.leading_stride == columns)
    tensor.form = TensorSpec::Form::kRowMajor;
}

void MakeDense(const Dims& batch, MatrixOperand& operand, int64_t rows, int64_t columns) {
  operand.leading_stride = operand.transposed ? rows : columns;
  int64_t stride = rows * columns;
  for (size_t i = batch.size(); i-- > 0;) {
    if (operand.batch_strides[i] == 0) continue;
    operand.batch_strides[i] = stride;
    stride *= batch[i];
  }
}

MatrixOperand OperandOf(const Layout& layout) {
  const size_t last = layout.shape.size() - 1;
  // A single row has contiguous rows and columns. Its row stride tells which way it is read.
  const bool is_transposed_row =
      layout.strides[last - 1] == 1 && layout.shape[last] > 1 && layout.shape[last - 1] == 1;
  MatrixOperand operand = {.transposed = layout.strides[last] != 1 || is_transposed_row};
  operand.leading_stride = layout.strides[operand.transposed ? last : last - 1];
  for (size_t i = 0; i + 1 < last; ++i)
    operand.batch_strides.push_back(layout.shape[i] == 1 ? 0 : layout.strides[i]);
  return operand;
}

}  // namespace

double MatmulProblem::flops() const {
  return 2 * static_cast<double>(batch_count() * m * n) * static_cast<double>(k);
}

Description MatmulProblem::description() const {
  Description call;
  call.op = &MatmulOperator();
  call.dtype = dtype;
  call.epilogue.bias = has_bias;
  call.constant_weights = constant_weights;
  Describe(batch, a, m, k, call.inputs.emplace_back());
  Describe(batch, b, k, n, call.inputs.emplace_back());
  Dims output = batch;
  output.push_back(m);
  output.push_back(n);
  call.outputs.push_back(TensorSpec::Dense(output));
  return call;
}

MatmulProblem MatmulProblem::Of(const Description& description) {
  const Dims& output = description.output().shape;
  return {.dtype = description.dtype,
          .batch = Dims(output.begin(), output.end() - 2),
          .m = output[output.size() - 2],
          .n = output.back(),
          .k = description.input().shape.back(),
          .a = OperandOf(description.input()),
          .b = OperandOf(description.weights()),
          .has_bias = description.epilogue.bias,
          .constant_weights = description.constant_weights};
}

MatmulProblem MatmulProblem::As(DType other) const {
  MatmulProblem converted = *this;
  converted.dtype = other;
  MakeDense(batch, converted.a, m, k);
  MakeDense(batch, converted.b, k, n);
  return converted;
}

}  // namespace kernpick::ops

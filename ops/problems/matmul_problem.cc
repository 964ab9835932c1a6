#include "ops/problems/matmul_problem.h"

#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::ops {
namespace {

constexpr config::Word kKeyTag = 0x6D6D;  // "mm"

Layout LayoutOf(const Dims& batch, const MatrixOperand& operand, int64_t rows, int64_t columns) {
  Layout layout = {batch, operand.batch_strides};
  for (size_t i = 0; i < batch.size(); ++i) {
    if (layout.strides[i] == 0) layout.shape[i] = 1;
  }
  layout.shape.insert(layout.shape.end(), {rows, columns});
  layout.strides.insert(layout.strides.end(), {operand.row_stride(), operand.column_stride()});
  return layout;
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

std::string Show(const Layout& layout) {
  std::string shape = fmt::to_string(fmt::join(layout.shape, "x"));
  if (layout.SameOffsets(Layout::RowMajor(layout.shape))) return shape;
  return fmt::format("{}:strides={}", shape, fmt::join(layout.strides, ","));
}

}  // namespace

double MatmulProblem::flops() const {
  return 2 * static_cast<double>(batch_count() * m * n) * static_cast<double>(k);
}

OperandLayouts MatmulProblem::layouts() const {
  Dims output = batch;
  output.insert(output.end(), {m, n});
  return {dtype, LayoutOf(batch, a, m, k), LayoutOf(batch, b, k, n), Layout::RowMajor(output),
          has_bias ? n : 0};
}

MatmulProblem MatmulProblem::As(DType other) const {
  MatmulProblem converted = *this;
  converted.dtype = other;
  MakeDense(batch, converted.a, m, k);
  MakeDense(batch, converted.b, k, n);
  return converted;
}

void MatmulProblem::AppendKey(config::Key& key) const {
  const auto add = [&](auto... values) { (key.push_back(static_cast<config::Word>(values)), ...); };
  add(kKeyTag, dtype, m, n, k, a.leading_stride, b.leading_stride,
      a.transposed + 2 * b.transposed + 4 * has_bias + 8 * constant_weights, batch.size());
  for (size_t i = 0; i < batch.size(); ++i) add(batch[i], a.batch_strides[i], b.batch_strides[i]);
}

std::string MatmulProblem::Describe() const {
  const OperandLayouts operands = layouts();
  // Where both operands are broadcast, only the output has the batch's size.
  return fmt::format("matmul {} a={} b={} c={}{}{}", DTypeName(dtype), Show(operands.input),
                     Show(operands.weights), Show(operands.output), has_bias ? " bias" : "",
                     constant_weights ? " constant" : "");
}

std::string MatmulProblem::DescribeWeights() const {
  return fmt::format("matmul {}", Show(layouts().weights));
}

}  // namespace kernpick::ops

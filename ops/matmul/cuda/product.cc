#include "ops/matmul/cuda/product.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "config/errors.h"
#include "fmt/format.h"
#include "ops/backends/cuda/session.h"
#include "ops/core/text.h"

namespace kernpick::cuda::cublaslt {
namespace {

using ops::MatrixOperand;

cudaDataType_t TypeOf(DType dtype) {
  switch (dtype) {
    case DType::kFloat32: return CUDA_R_32F;
    case DType::kFloat16: return CUDA_R_16F;
    case DType::kBfloat16: return CUDA_R_16BF;
    case DType::kFloat64: return CUDA_R_64F;
    default: break;
  }
  return CUDA_R_32F;
}

cudaDataType_t ScaleTypeOf(cublasComputeType_t compute) {
  if (compute == CUBLAS_COMPUTE_64F) return CUDA_R_64F;
  return compute == CUBLAS_COMPUTE_16F ? CUDA_R_16F : CUDA_R_32F;
}

MatrixOperand OutputOf(const ops::MatmulProblem& problem) {
  Dims strides = problem.description().output().strides;
  strides.resize(problem.batch.size());
  return {.batch_strides = strides, .leading_stride = problem.n};
}

// The batch dimension that cuBLASLt steps through; past the end if there is none.
size_t SteppedDimension(const Dims& batch) {
  return std::ranges::max_element(batch) - batch.begin();
}

Layout Starts(const ops::MatmulProblem& problem, const MatrixOperand& operand) {
  Layout starts = problem.Stack(operand);
  if (!problem.batch.empty()) starts.shape[SteppedDimension(problem.batch)] = 1;
  return starts;
}

// `rows` and `columns` are ours. cuBLASLt wants the storage's, whose rows are contiguous.
absl::StatusOr<Owned<cublasLtMatrixLayout_t>> MakeLayout(const ops::MatmulProblem& problem,
                                                         const MatrixOperand& operand, int64_t rows,
                                                         int64_t columns) {
  if (!operand.transposed) std::swap(rows, columns);
  cublasLtMatrixLayout_t layout = nullptr;
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatrixLayoutCreate, &layout, TypeOf(problem.dtype), rows,
                           columns, operand.leading_stride));
  Owned<cublasLtMatrixLayout_t> owned(layout, Loaded().cublasLtMatrixLayoutDestroy);
  if (problem.batch.empty()) return owned;
  const size_t stepped = SteppedDimension(problem.batch);
  const auto count = static_cast<int32_t>(problem.batch[stepped]);
  const int64_t step = operand.batch_strides[stepped];
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatrixLayoutSetAttribute, layout,
                           CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count, sizeof(count)));
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatrixLayoutSetAttribute, layout,
                           CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &step, sizeof(step)));
  return owned;
}

// Of every row of every matrix.
uint32_t AlignmentOf(const MatrixOperand& operand, DType dtype) {
  int64_t step = operand.leading_stride;
  for (const int64_t stride : operand.batch_strides) step = std::gcd(step, stride);
  return static_cast<uint32_t>(std::gcd(step * ElementBytes(dtype), kOperandAlignment));
}

}  // namespace

Product::Product(const ops::MatmulProblem& problem)
    : problem_(problem),
      a_(Starts(problem, problem.a)),
      b_(Starts(problem, problem.b)),
      c_(Starts(problem, OutputOf(problem))) {}

absl::StatusOr<std::shared_ptr<const Product>> Product::Describe(
    const ops::MatmulProblem& problem) {
  Dims extents = problem.batch;
  extents.insert(extents.end(), {problem.m, problem.n, problem.k, problem.a.leading_stride,
                                 problem.b.leading_stride});
  if (std::ranges::max(extents) > std::numeric_limits<int32_t>::max()) {
    return absl::UnimplementedError(
        fmt::format("cuBLASLt takes sizes and row strides up to 2^31 - 1, so it cannot run {}",
                    ops::ToText(problem.description())));
  }
  Product product(problem);
  KP_ASSIGN_OR_RETURN(product.first_, MakeLayout(problem, problem.b, problem.k, problem.n));
  KP_ASSIGN_OR_RETURN(product.second_, MakeLayout(problem, problem.a, problem.m, problem.k));
  KP_ASSIGN_OR_RETURN(product.result_,
                      MakeLayout(problem, OutputOf(problem), problem.m, problem.n));
  return std::make_shared<const Product>(std::move(product));
}

absl::StatusOr<Owned<cublasLtMatmulDesc_t>> Product::Operation(cublasComputeType_t compute,
                                                               const void* bias,
                                                               const Activation& activation) const {
  cublasLtMatmulDesc_t operation = nullptr;
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatmulDescCreate, &operation, compute, ScaleTypeOf(compute)));
  Owned<cublasLtMatmulDesc_t> owned(operation, Loaded().cublasLtMatmulDescDestroy);
  absl::Status status;
  const auto set = [&](cublasLtMatmulDescAttributes_t attribute, auto value) {
    status.Update(KP_LT(cublasLtMatmulDescSetAttribute, operation, attribute,
                        static_cast<const void*>(&value), sizeof(value)));
  };
  if (problem_.b.transposed) set(CUBLASLT_MATMUL_DESC_TRANSA, int32_t{CUBLAS_OP_T});
  if (problem_.a.transposed) set(CUBLASLT_MATMUL_DESC_TRANSB, int32_t{CUBLAS_OP_T});
  uint32_t epilogue = bias != nullptr ? CUBLASLT_EPILOGUE_BIAS : 0;
  if (activation) epilogue |= activation.clamps() ? CUBLASLT_EPILOGUE_RELU : CUBLASLT_EPILOGUE_GELU;
  if (epilogue != 0) set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
  if (bias != nullptr) set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias);
  KP_RETURN_IF_ERROR(status);
  return owned;
}

absl::StatusOr<Owned<cublasLtMatmulPreference_t>> Product::Preference(
    uint64_t workspace_bytes, uint32_t reduction_schemes) const {
  cublasLtMatmulPreference_t preference = nullptr;
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatmulPreferenceCreate, &preference));
  Owned<cublasLtMatmulPreference_t> owned(preference, Loaded().cublasLtMatmulPreferenceDestroy);
  absl::Status status;
  const auto set = [&](cublasLtMatmulPreferenceAttributes_t attribute, auto value) {
    status.Update(
        KP_LT(cublasLtMatmulPreferenceSetAttribute, preference, attribute, &value, sizeof(value)));
  };
  set(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, workspace_bytes);
  set(CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, reduction_schemes);
  // Left alone, these promise 256 bytes.
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, AlignmentOf(problem_.b, problem_.dtype));
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, AlignmentOf(problem_.a, problem_.dtype));
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, AlignmentOf(OutputOf(problem_), problem_.dtype));
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, AlignmentOf(OutputOf(problem_), problem_.dtype));
  KP_RETURN_IF_ERROR(status);
  return owned;
}

ops::Operands Product::OperandsOfCall(const ops::Operands& operands, int64_t call) const {
  const int64_t size = ElementBytes(problem_.dtype);
  const auto from = [&](const void* data, const Layout& starts) {
    return data != nullptr ? static_cast<const std::byte*>(data) + starts.OffsetOf(call) * size
                           : nullptr;
  };
  return {.inputs = {from(operands.input(), a_), from(operands.weights(), b_)},
          .outputs = {static_cast<std::byte*>(operands.output()) + c_.OffsetOf(call) * size},
          .finishing = {.residual = from(operands.finishing.residual, c_)}};
}

bool CanFuse(const ops::Epilogue& epilogue) {
  using enum Activation::Kind;
  const Activation::Kind kind = epilogue.activation.kind;
  return epilogue.finishes() && !epilogue.scale &&
         (kind == kNone || kind == kRelu || kind == kGeluTanh);
}

const void* One(cublasComputeType_t compute) {
  static constexpr double kDouble = 1;
  static constexpr float kFloat = 1;
  static constexpr uint16_t kHalf = 0x3C00;
  if (compute == CUBLAS_COMPUTE_64F) return &kDouble;
  return compute == CUBLAS_COMPUTE_16F ? static_cast<const void*>(&kHalf) : &kFloat;
}

const void* Zero() {
  static constexpr double kInAnyType = 0;
  return &kInAnyType;
}

}  // namespace kernpick::cuda::cublaslt

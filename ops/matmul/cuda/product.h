// A row-major product as cuBLASLt describes it: column-major, so as c' = b' a'.
#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>

#include "absl/status/statusor.h"
#include "ops/backends/cuda/cublaslt/api.h"
#include "ops/core/operands.h"
#include "ops/matmul/problem.h"

namespace kernpick::cuda::cublaslt {

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cublasStatus_t (*)(Handle)>;

// It never changes, so threads may share it.
class Product {
 public:
  static absl::StatusOr<std::shared_ptr<const Product>> Describe(const ops::MatmulProblem& problem);

  // `bias` may be null. Before a run, only its alignment is looked at.
  absl::StatusOr<Owned<cublasLtMatmulDesc_t>> Operation(cublasComputeType_t compute,
                                                        const void* bias,
                                                        const Activation& activation = {}) const;
  absl::StatusOr<Owned<cublasLtMatmulPreference_t>> Preference(uint64_t workspace_bytes,
                                                               uint32_t reduction_schemes) const;

  cublasLtMatrixLayout_t first() const { return first_.get(); }    // Our b.
  cublasLtMatrixLayout_t second() const { return second_.get(); }  // Our a.
  cublasLtMatrixLayout_t result() const { return result_.get(); }

  // cuBLASLt steps through one batch dimension, the longest. Each index of the others is a call.
  int64_t calls() const { return a_.elements(); }
  ops::Operands OperandsOfCall(const ops::Operands& operands, int64_t call) const;

  const ops::MatmulProblem& problem() const { return problem_; }

 private:
  explicit Product(const ops::MatmulProblem& problem);

  ops::MatmulProblem problem_;
  // Where each call's matrices start.
  Layout a_;
  Layout b_;
  Layout c_;
  Owned<cublasLtMatrixLayout_t> first_{nullptr, nullptr};
  Owned<cublasLtMatrixLayout_t> second_{nullptr, nullptr};
  Owned<cublasLtMatrixLayout_t> result_{nullptr, nullptr};
};

// cuBLASLt adds a residual as its matrix C. It has no scale, and its GELU is the tanh one.
bool CanFuse(const ops::Epilogue& epilogue);

// 1 and 0 in the scale type that goes with `compute`.
const void* One(cublasComputeType_t compute);
const void* Zero();

}  // namespace kernpick::cuda::cublaslt

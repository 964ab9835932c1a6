// cuBLASLt's functions, and its errors as statuses.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "cublasLt.h"
#include "ops/backends/cuda/library.h"

// clang-format off
#define KP_CUBLASLT_FUNCTIONS(F)                                                                   \
  F(cublasLtGetVersion) F(cublasLtGetStatusName) F(cublasLtCreate) F(cublasLtMatmul)             \
  F(cublasLtMatmulDescCreate) F(cublasLtMatmulDescDestroy) F(cublasLtMatmulDescSetAttribute)       \
  F(cublasLtMatrixLayoutCreate) F(cublasLtMatrixLayoutDestroy) F(cublasLtMatrixLayoutSetAttribute) \
  F(cublasLtMatmulPreferenceCreate) F(cublasLtMatmulPreferenceDestroy)                             \
  F(cublasLtMatmulPreferenceSetAttribute) F(cublasLtMatmulAlgoGetHeuristic)                        \
  F(cublasLtMatmulAlgoConfigGetAttribute)
// clang-format on

// Calls a function of the loaded library, and gives a status.
#define KP_LT(function, ...)                                                                    \
  ::kernpick::cuda::cublaslt::Check(::kernpick::cuda::cublaslt::Loaded().function(__VA_ARGS__), \
                                    #function)

namespace kernpick::cuda::cublaslt {

struct Api {
  KP_CUBLASLT_FUNCTIONS(KP_DECLARE_FUNCTION)

  std::string path;
  int64_t version = 0;  // 130100 is 13.1.0.
};

// Needs no GPU. The rest of this file needs it to have succeeded.
absl::StatusOr<const Api*> Load();
const Api& Loaded();

// Unimplemented if this configuration is not supported, ResourceExhausted for lack of memory, and
// otherwise Internal.
absl::Status Check(cublasStatus_t status, std::string_view function);

}  // namespace kernpick::cuda::cublaslt

// Products on a GPU, by cuBLASLt.
#ifndef OPS_MATMUL_CUDA_PROVIDER_H_
#define OPS_MATMUL_CUDA_PROVIDER_H_

#include "ops/core/provider.h"

namespace kernpick::cuda::cublaslt {

ops::ProviderEntry ProvideMatmul();

}  // namespace kernpick::cuda::cublaslt

#endif  // OPS_MATMUL_CUDA_PROVIDER_H_

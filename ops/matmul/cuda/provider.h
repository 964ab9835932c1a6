// Products on a GPU, by cuBLASLt.
#pragma once

#include "ops/core/provider.h"

namespace kernpick::cuda::cublaslt {

ops::ProviderEntry ProvideMatmul();

}  // namespace kernpick::cuda::cublaslt

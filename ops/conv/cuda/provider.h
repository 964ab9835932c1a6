// Convolutions on a GPU, by cuDNN.
#ifndef OPS_CONV_CUDA_PROVIDER_H_
#define OPS_CONV_CUDA_PROVIDER_H_

#include "ops/core/provider.h"

namespace kernpick::cuda::cudnn {

ops::ProviderEntry ProvideConv();

}  // namespace kernpick::cuda::cudnn

#endif  // OPS_CONV_CUDA_PROVIDER_H_

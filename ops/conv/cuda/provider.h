// Convolutions on a GPU, by cuDNN.
#pragma once

#include "ops/core/provider.h"

namespace kernpick::cuda::cudnn {

ops::ProviderEntry ProvideConv();

}  // namespace kernpick::cuda::cudnn

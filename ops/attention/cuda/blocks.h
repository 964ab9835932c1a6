// Attention on a GPU, from its matrix products and simple kernels.
#pragma once

#include "ops/core/provider.h"

namespace kernpick::ops {

ProviderEntry ProvideAttentionInBlocks();

}  // namespace kernpick::ops

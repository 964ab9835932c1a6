// Makes a provider of a function that lists CPU algorithms.
#pragma once

#include "ops/backends/cpu/algorithm.h"
#include "ops/core/provider.h"

namespace kernpick::cpu {

// Adds what it has for the description's own dtype, which may be nothing.
using Lister = void (*)(const ops::Description& description, int threads, Algorithms& algorithms);

// With `widens`, its float32 algorithms also serve 16-bit data, which is converted around them.
ops::ProviderEntry Provide(Lister list, bool widens = true);

ops::SharedKernel MakeKernel(std::unique_ptr<Routine> routine, const ops::MemoryNeeds& memory,
                             bool constant_weights);

}  // namespace kernpick::cpu

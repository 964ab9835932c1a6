// Makes a provider of a function that lists CPU algorithms.
#pragma once

#include "ops/backends/cpu/algorithm.h"
#include "ops/core/provider.h"

namespace kernpick::cpu {

// Adds what it has for the description's own dtype, which may be nothing.
using Lister = void (*)(const ops::Description& description, int threads, Algorithms& algorithms);

// Except for the last, their float32 algorithms also serve 16-bit data, converted around them.
enum class Source {
  kOurs,
  // Slow to list, and built and checked anew for each problem. If the call has a finishing, the
  // lister is called once more with that in the description, for its fused algorithms.
  kCompiled,
  kEveryDType,
};
ops::ProviderEntry Provide(Lister list, Source source = Source::kOurs);

ops::SharedKernel MakeKernel(std::unique_ptr<Routine> routine, const ops::MemoryNeeds& memory,
                             bool constant_weights);

}  // namespace kernpick::cpu

// Shares out work that is bound by memory.
#pragma once

#include <algorithm>

#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"
#include "ops/program/frame.h"

namespace kernpick::program {

// Calls visit(range) for parts of `items`, each of which has so many elements.
void ForEachPart(const Frame& frame, int64_t items, int64_t elements_each, const auto& visit) {
  const int64_t parts = std::min(items, CeilDiv(items * elements_each, cpu::kElementsPerTask / 2));
  cpu::ParallelFor(frame.backend().threads(), parts,
                   [&](int64_t part, int /*worker*/) { visit(cpu::Part(items, parts, part)); });
}

}  // namespace kernpick::program

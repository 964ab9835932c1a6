#pragma once

#include <optional>

#include "ops/runtime/layout.h"

namespace kernpick {

// The same elements, in row-major order, in another shape. Nothing if no strides reach them so.
std::optional<Layout> Restrided(const Layout& from, const Dims& shape);

}  // namespace kernpick

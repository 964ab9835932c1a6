#include "ops/runtime/reshape.h"

namespace kernpick {

std::optional<Layout> Restrided(const Layout& from, const Dims& shape) {
  Layout to = Layout::RowMajor(shape);
  if (from.elements() == 0) return to;
  int64_t axis = to.rank();
  // Each evenly nested run of the old dimensions must be split into whole new ones.
  for (const PairedAxis& run : PairAxes(from, Layout::RowMajor(from.shape))) {
    int64_t covered = 1;
    while (covered < run.size) {
      to.strides[--axis] = run.from_stride * covered;
      covered *= shape[axis];
    }
    if (covered != run.size) return std::nullopt;
  }
  return to;
}

}  // namespace kernpick

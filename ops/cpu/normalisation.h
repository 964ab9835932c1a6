// oneDNN's softmax and norms, on dense, aligned, non-empty float32. Each returns false, having done
// nothing, if oneDNN has no such kernel.
#ifndef OPS_CPU_NORMALISATION_H_
#define OPS_CPU_NORMALISATION_H_

#include "ops/problems/primitives.h"

namespace kernpick::cpu {

// Over `extents.length`. Every input must be finite, as oneDNN does not promise to pass a NaN on.
bool Softmax(const ops::Extents& extents, bool logarithm, const void* x, void* y, int threads);

// `scale` and `shift` have `extents.length` elements, and may be null.
struct Norm {
  ops::Extents extents;
  double epsilon;
  const void* x;
  const void* scale;
  const void* shift;
  void* y;
};

// `extents.inner` is 1.
bool LayerNorm(const Norm& norm, int threads);
// `extents.length` is the channels. In training it writes the statistics, and else reads them.
bool BatchNorm(const Norm& norm, bool training, void* mean, void* variance, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_NORMALISATION_H_

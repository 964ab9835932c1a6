// The patch matrix of a convolution's input ("im2col"), read in blocks and never stored whole.
// T is float or double.
#pragma once

#include <cstdint>

#include "ops/backends/cpu/gemm/source.h"
#include "ops/conv/problem.h"

namespace kernpick::cpu {

// Channels first: a row per (channel, tap), and a column per position of one image.
// Channels last: a row per position of the whole batch, and a column per (tap, channel).
template <typename T>
class PatchSource : public MatrixSource<T> {
 public:
  // With channels last an item is a group. With channels first it is an image and a group, the
  // image counting fastest if `images_fastest`.
  PatchSource(const ops::ConvProblem& problem, const void* x, bool images_fastest = false)
      : problem_(problem), x_(static_cast<const T*>(x)), images_fastest_(images_fastest) {}

  void Copy(int64_t item, Range rows, Range columns, Panels<T> to) const override;
  Region<T> Locate(int64_t item, Range rows, Range columns) const override;

 private:
  const T* FirstChannel(int64_t item) const;
  void CopyChannelsFirst(const T* group, Range rows, Range positions, Panels<T> to) const;
  void CopyChannelsLast(const T* group, Range positions, Range columns, Panels<T> to) const;
  // With channels last, tap by tap. `part` counts from the first of the columns.
  void CopyTaps(const T* group, Range positions, Range columns, Range part, Panels<T> to) const;

  const ops::ConvProblem& problem_;
  const T* x_;
  bool images_fastest_;
};

// The adjoint ("col2im") for one image: sums the patch matrices of its groups, which lie one after
// another, into `image`.
template <typename T>
void SumPatches(const ops::ConvProblem& problem, const T* patches, T* image, int threads);

}  // namespace kernpick::cpu

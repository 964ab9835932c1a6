// Copies between arrays of any strides, alignment and dtype.
#pragma once

#include "ops/runtime/array.h"

namespace kernpick::cpu {

// The arrays have one shape and do not overlap. Narrowing rounds to nearest even.
void Copy(const Array& from, const Array& to, int threads);

// As Copy, but `to += from`, for one dtype.
void AddTo(const Array& from, const Array& to, int threads);

struct Line {
  void* data;
  DType dtype;
  int64_t stride;
};
// As Copy, in one dimension and on this thread.
void CopyLine(const Line& from, const Line& to, int64_t count);

}  // namespace kernpick::cpu

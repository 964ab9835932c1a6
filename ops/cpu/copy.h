// Copies between arrays of any strides, alignment and dtype.
#ifndef OPS_CPU_COPY_H_
#define OPS_CPU_COPY_H_

#include "ops/runtime/array.h"

namespace kernpick::cpu {

// The arrays have one shape and do not overlap. Narrowing rounds to nearest even.
void Copy(const Array& from, const Array& to, int threads);

// As Copy, but `to += from`.
void AddTo(const Array& from, const Array& to, int threads);

}  // namespace kernpick::cpu

#endif  // OPS_CPU_COPY_H_

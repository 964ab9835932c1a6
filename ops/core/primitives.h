// The kernels, besides the copy, that each device has for the untuned operators.
#pragma once

#include <cstdint>

#include "ops/runtime/array.h"
#include "ops/runtime/finishing.h"

namespace kernpick::ops {

// Those from kRelu on ignore their second operand.
enum class MapFunction { kAdd, kSubtract, kMultiply, kDivide, kRelu, kExp, kLog, kSqrt };

struct MapOperand {
  const Array* array = nullptr;  // Else `scalar`.
  double scalar = 0;
};

// out = function(a, b), in float64 if any array is, and else in float32. The arrays have one shape,
// any strides and any floating dtypes. An operand overlaps `out` only element for element.
struct Map {
  MapFunction function;
  MapOperand a;
  MapOperand b;
  const Array& out;

  bool is_float64() const {
    const auto is_wide = [](const Array* array) {
      return array != nullptr && array->dtype == DType::kFloat64;
    };
    return is_wide(a.array) || is_wide(b.array) || is_wide(&out);
  }

  // `from_stride` is a's, and `other_stride` b's.
  PairedAxes Axes() const {
    return PairAxes(a.array != nullptr ? a.array->layout : out.layout, out.layout,
                    b.array != nullptr ? &b.array->layout : nullptr);
  }
};

// Dense memory, seen as three dimensions.
struct Extents {
  // Of a dense layout, with `axis` in the middle.
  static Extents Around(const Layout& layout, int64_t axis) {
    const int64_t length = layout.shape[axis];
    if (length == 1 || layout.elements() == 0) return {1, 1, layout.elements()};
    return {layout.elements() / length / layout.strides[axis], length, layout.strides[axis]};
  }

  int64_t outer = 1;
  int64_t length = 1;
  int64_t inner = 1;
};

// In float64 for that dtype, and else in float32. `from` may be `to`.
struct Finish {
  Extents extents;  // The channels are in the middle.
  DType dtype;
  const void* from;
  void* to;
  Finishing steps;
};

// A NaN makes the maximum NaN.
enum class Reduction { kSum, kMax };

// to[outer, inner] = the reduction of from[outer, :, inner] over the divisor, in float64.
struct Reduce {
  Reduction reduction;
  Extents extents;
  const Array& from;
  const Array& to;
  double divisor = 1;
};

// to[o, j, i] = from[o, index, i], or 0 for a negative index. The indices are int64 and in range.
// With `per_element` there is one for each element of `to`; else one for each j.
struct Gather {
  Extents extents;  // Of `from`.
  int64_t count;    // Of j.
  bool per_element;
  const Array& from;
  const Array& indices;
  const Array& to;
};

// `scale` and `shift` have `extents.length` elements, and may be null.
struct Norm {
  Extents extents;
  double epsilon;
  const void* x;
  const void* scale;
  const void* shift;
  void* y;
};

// A library's softmax and norms, which a device with host memory may have too. They take dense,
// aligned, non-empty float32. Each returns false, having done nothing, if it has no such kernel.
struct Normalisers {
  // Over `extents.length`. Every input must be finite, as a NaN may not be passed on.
  bool (*softmax)(const Extents& extents, bool logarithm, const void* x, void* y, int threads);
  // `extents.inner` is 1.
  bool (*layer_norm)(const Norm& norm, int threads);
  // `extents.length` is the channels. In training it writes the statistics, and else reads them.
  bool (*batch_norm)(const Norm& norm, bool training, void* mean, void* variance, int threads);
};

}  // namespace kernpick::ops

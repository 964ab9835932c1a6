// Convolution in 1, 2 or 3 dimensions, with PyTorch's conventions.
//
// x is (N, C, spatial...) or (C, spatial...), and w is (K, C / groups, kernel...). They have one
// dtype and any strides. A result is channels-last if the first operand is.
#pragma once

#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "ops/call.h"
#include "ops/runtime/owned_array.h"

namespace kernpick {

struct Padding {
  int64_t before = 0;
  int64_t after = 0;
};

// Each list has one entry for all spatial dimensions, or one for each.
struct ConvParams {
  Dims stride = {1};
  absl::InlinedVector<Padding, 3> padding = {Padding()};
  // Instead of `padding`: keeps the input's size, with any odd element after. Needs stride 1.
  bool same_padding = false;
  Dims dilation = {1};
  int64_t groups = 1;
};

// `bias` is (K,), or null.
absl::StatusOr<OwnedArray> Conv(const Array& x, const Array& w, const Array* bias = nullptr,
                                const ConvParams& params = {}, const CallOptions& call = {});

absl::StatusOr<OwnedArray> ConvBackwardData(const Array& dy, const Array& w, const Dims& x_shape,
                                            const ConvParams& params = {},
                                            const CallOptions& call = {});

absl::StatusOr<OwnedArray> ConvBackwardFilter(const Array& x, const Array& dy, const Dims& w_shape,
                                              const ConvParams& params = {},
                                              const CallOptions& call = {});

}  // namespace kernpick

// A convolution's description, in the terms that its kernels use.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ops/conv.h"
#include "ops/core/description.h"

namespace kernpick::ops {

enum class ConvPass { kForward, kBackwardData, kBackwardFilter };
const Operator& ConvOperator(ConvPass pass);

// In the forward pass's terms: output `o` and tap `t` read input `o * stride + t * dilation -
// pad_before`.
struct ConvAxis {
  int64_t in = 1;
  int64_t out = 1;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t pad_before = 0;
  int64_t pad_after = 0;

  int64_t kernel_extent() const { return (kernel - 1) * dilation + 1; }
};
using ConvAxes = std::array<ConvAxis, 3>;

// The product of one field over the axes.
inline int64_t Volume(const ConvAxes& axes, int64_t ConvAxis::* field) {
  return axes[0].*field * axes[1].*field * axes[2].*field;
}

struct ConvProblem {
  static ConvProblem Of(const Description& description);
  Description description() const;

  ConvPass pass = ConvPass::kForward;
  DType dtype = DType::kFloat32;
  int64_t batch = 1;
  int64_t in_channels = 1;
  int64_t out_channels = 1;
  int64_t groups = 1;
  int64_t spatial_rank = 2;
  ConvAxes axes;               // Depth, height, width. The leading ones may be unused.
  bool channels_last = false;  // Of x and y.
  bool filter_channels_last = false;
  bool has_bias = false;
  bool constant_weights = false;

  std::span<const ConvAxis> used_axes() const { return std::span(axes).last(spatial_rank); }
  int64_t group_in() const { return in_channels / groups; }
  int64_t group_out() const { return out_channels / groups; }
  int64_t taps() const { return Volume(axes, &ConvAxis::kernel); }
  int64_t in_positions() const { return Volume(axes, &ConvAxis::in); }
  int64_t out_positions() const { return Volume(axes, &ConvAxis::out); }
  // 1x1, without stride or padding.
  bool is_pointwise() const;
  // The filter keeps its own only if it is an input whose two layouts differ.
  void SetLayouts(bool of_images, bool of_filter);
  double flops() const;
  int64_t reduction_length() const;

  TensorSpec x() const;
  TensorSpec w() const;
  TensorSpec y() const;
  // Of the input, the weights and the output.
  std::array<Layout, 3> OperandLayouts() const;
};

// Checks the shapes and parameters, and fills in the sizes only, some of which may be 0. An `x`
// without a batch counts as a batch of one.
absl::StatusOr<ConvProblem> ResolveConvShapes(const Dims& x, const Dims& w,
                                              const ConvParams& params);

struct SumOfProducts;
extern const SumOfProducts kConvReference;

}  // namespace kernpick::ops

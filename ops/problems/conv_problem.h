// One convolution pass over dense, non-empty operands, on any device.
#ifndef OPS_PROBLEMS_CONV_PROBLEM_H_
#define OPS_PROBLEMS_CONV_PROBLEM_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "config/options.h"
#include "config/registry.h"
#include "ops/problems/operands.h"

namespace kernpick::ops {

enum class ConvPass { kForward, kBackwardData, kBackwardFilter };
std::string_view ConvPassName(ConvPass pass);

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
  // Whether the filter is an input whose two layouts differ. If not, it takes that of x and y.
  bool has_filter_layout() const {
    return pass != ConvPass::kBackwardFilter && taps() > 1 && group_in() > 1;
  }
  double flops() const;
  int64_t reduction_length() const;

  Layout x() const;
  Layout w() const;
  Layout y() const;
  OperandLayouts layouts() const;
  // The same problem on dense operands of another type.
  ConvProblem As(DType other) const;

  static config::Precision precision() { return config::kFloat32ConvPrecision.Get(); }
  void AppendKey(config::Key& key) const;
  std::string Describe() const;
  // What the meaning of a packed weight depends on, besides the kernel's own format.
  std::string DescribeWeights() const;
};

}  // namespace kernpick::ops

#endif  // OPS_PROBLEMS_CONV_PROBLEM_H_

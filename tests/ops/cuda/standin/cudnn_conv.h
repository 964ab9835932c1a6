// A convolution as the stand-in cuDNN understands its graph, and the sums that it stands for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tests/ops/cuda/standin/cudnn_descriptor.h"
#include "tests/ops/cuda/standin/numbers.h"

namespace standin {

struct ConvTensor {
  // Checks a tensor descriptor.
  static ConvTensor From(const Descriptor& tensor);
  int64_t span() const;

  Type type;
  int64_t id;
  int64_t alignment;
  size_t rank;
  bool is_virtual;
  std::array<int64_t, 5> sizes = {1, 1, 1, 1, 1};  // Spatial dimensions are padded at the end.
  std::array<int64_t, 5> strides = {};
};

// An operation that follows the convolution.
struct Pointwise {
  double operator()(double x, double other) const;

  int mode;
  std::optional<ConvTensor> operand;
};

struct Conv {
  enum Role { kY, kX, kW };

  // Checks an operation descriptor.
  static Conv From(const Descriptor& operation);
  // Checks a graph, which is a chain. Its last result takes the place of y.
  static Conv OfGraph(const Descriptor& graph);

  // `operands` are by Role. The one that is written may be empty.
  std::vector<double> Compute(const std::array<std::vector<double>, 3>& operands,
                              const Summing& summing) const;

  void Apply(const Pointwise& step, const std::vector<double>& operand,
             std::vector<double>& y) const;

  Type type() const { return tensors[kX].type; }
  bool channels_last() const { return tensors[kX].strides[1] == 1 && tensors[kW].strides[1] == 1; }
  int64_t groups() const { return tensors[kX].sizes[1] / tensors[kW].sizes[1]; }

  Role written;
  std::array<ConvTensor, 3> tensors;
  Type compute;
  bool flips;
  double alpha;
  double beta;
  std::vector<Pointwise> steps;
  std::array<int64_t, 3> before = {};
  std::array<int64_t, 3> stride = {1, 1, 1};
  std::array<int64_t, 3> dilation = {1, 1, 1};
};

}  // namespace standin

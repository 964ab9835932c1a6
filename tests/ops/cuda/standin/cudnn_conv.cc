#include "tests/ops/cuda/standin/cudnn_conv.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace standin {
namespace {

using Index = std::array<int64_t, 5>;

void Expect(bool condition, const std::string& misuse) {
  Require(condition, CUDNN_STATUS_BAD_PARAM, misuse);
}

Type TypeOf(int type) {
  if (type == CUDNN_DATA_FLOAT) return Type::kFloat;
  if (type == CUDNN_DATA_DOUBLE) return Type::kDouble;
  Expect(type == CUDNN_DATA_HALF || type == CUDNN_DATA_BFLOAT16, "a data type is not modelled");
  return type == CUDNN_DATA_HALF ? Type::kHalf : Type::kBfloat;
}

double Scalar(const Descriptor& operation, int attribute) {
  return operation.At(attribute).type == CUDNN_TYPE_DOUBLE ? operation.One<double>(attribute)
                                                           : operation.One<float>(attribute);
}

// False after the last.
bool Advance(Index& index, const Index& sizes, size_t first) {
  for (size_t i = index.size(); i-- > first; index[i] = 0) {
    if (++index[i] < sizes[i]) return true;
  }
  return false;
}

// -1 outside.
int64_t OffsetOf(const ConvTensor& tensor, const Index& index) {
  int64_t offset = 0;
  for (size_t i = 0; i < index.size(); ++i) {
    if (index[i] < 0 || index[i] >= tensor.sizes[i]) return -1;
    offset += index[i] * tensor.strides[i];
  }
  return offset;
}

}  // namespace

ConvTensor ConvTensor::From(const Descriptor& tensor) {
  const std::vector<int64_t> sizes = tensor.All(CUDNN_ATTR_TENSOR_DIMENSIONS);
  const std::vector<int64_t> strides = tensor.All(CUDNN_ATTR_TENSOR_STRIDES);
  ConvTensor result = {TypeOf(tensor.One<int>(CUDNN_ATTR_TENSOR_DATA_TYPE)),
                       tensor.One(CUDNN_ATTR_TENSOR_UNIQUE_ID),
                       tensor.One(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT), sizes.size(),
                       tensor.Has(CUDNN_ATTR_TENSOR_IS_VIRTUAL)};
  Expect(sizes.size() == strides.size() && sizes.size() >= 3 && sizes.size() <= 5,
         "a rank is wrong");
  Expect(std::ranges::min(sizes) > 0 && std::ranges::min(strides) > 0,
         "a size or stride is not positive");
  Expect(result.alignment > 0 && result.alignment % SizeOf(result.type) == 0,
         "an alignment is wrong");
  std::ranges::copy(sizes, result.sizes.begin());
  std::ranges::copy(strides, result.strides.begin());
  return result;
}

int64_t ConvTensor::span() const {
  Index last = sizes;
  for (int64_t& index : last) --index;
  return OffsetOf(*this, last) + 1;
}

Conv Conv::From(const Descriptor& operation) {
  // Each pass numbers its attributes alike: alpha, beta, convolution, w, x, y.
  Conv conv = {.written = kY};
  int first = CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA;
  if (operation.type == CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR) {
    conv.written = kX;
    first = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA;
  } else if (operation.type == CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR) {
    conv.written = kW;
    first = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA;
  }
  conv.alpha = Scalar(operation, first);
  conv.beta = Scalar(operation, first + 1);
  const Descriptor& rules = operation.Child(first + 2);
  const ConvTensor& w = conv.tensors[kW] = ConvTensor::From(operation.Child(first + 3));
  const ConvTensor& x = conv.tensors[kX] = ConvTensor::From(operation.Child(first + 4));
  const ConvTensor& y = conv.tensors[kY] = ConvTensor::From(operation.Child(first + 5));
  conv.compute = TypeOf(rules.One<int>(CUDNN_ATTR_CONVOLUTION_COMP_TYPE));
  conv.flips = rules.One<int>(CUDNN_ATTR_CONVOLUTION_CONV_MODE) != CUDNN_CROSS_CORRELATION;

  const auto spatial = static_cast<size_t>(rules.One(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS));
  Expect(x.id != w.id && x.id != y.id && w.id != y.id, "two tensors have one id");
  Expect(x.rank == spatial + 2 && w.rank == x.rank && y.rank == x.rank, "the ranks differ");
  Expect(x.sizes[1] % w.sizes[1] == 0 && w.sizes[0] % conv.groups() == 0 &&
             y.sizes[0] == x.sizes[0] && y.sizes[1] == w.sizes[0],
         "the batches or channels do not match");
  const auto entry = [&](int attribute, size_t i) {
    Expect(rules.All(attribute).size() == spatial, "a list has the wrong length");
    return rules.All(attribute)[i];
  };
  for (size_t i = 0; i < spatial; ++i) {
    conv.before[i] = entry(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, i);
    conv.stride[i] = entry(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, i);
    conv.dilation[i] = entry(CUDNN_ATTR_CONVOLUTION_DILATIONS, i);
    const int64_t after = entry(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, i);
    Expect(conv.before[i] >= 0 && after >= 0 && conv.stride[i] > 0 && conv.dilation[i] > 0,
           "a parameter is out of range");
    const int64_t reach = conv.dilation[i] * (w.sizes[2 + i] - 1) + 1;
    Expect(y.sizes[2 + i] == (x.sizes[2 + i] + conv.before[i] + after - reach) / conv.stride[i] + 1,
           "an output size does not match");
  }
  return conv;
}

Conv Conv::OfGraph(const Descriptor& graph) {
  const auto& operations = graph.At(CUDNN_ATTR_OPERATIONGRAPH_OPS).children;
  Conv conv = From(*operations.at(0));
  ConvTensor& y = conv.tensors[kY];
  for (const auto& operation : std::span(operations).subspan(1)) {
    const auto tensor = [&](int attribute) {
      return ConvTensor::From(operation->Child(attribute));
    };
    const ConvTensor next = tensor(CUDNN_ATTR_OPERATION_POINTWISE_YDESC);
    Expect(y.is_virtual && tensor(CUDNN_ATTR_OPERATION_POINTWISE_XDESC).id == y.id &&
               next.id != y.id && next.sizes == y.sizes,
           "the operations are no chain");
    y = next;
    Pointwise& step =
        conv.steps.emplace_back(operation->Child(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR)
                                    .One<int>(CUDNN_ATTR_POINTWISE_MODE));
    if (step.mode < CUDNN_POINTWISE_RELU_FWD)
      step.operand = tensor(CUDNN_ATTR_OPERATION_POINTWISE_BDESC);
  }
  Expect(!y.is_virtual, "the result is virtual");
  return conv;
}

double Pointwise::operator()(double x, double other) const {
  switch (mode) {
    case CUDNN_POINTWISE_ADD: return x + other;
    case CUDNN_POINTWISE_MUL: return x * other;
    case CUDNN_POINTWISE_RELU_FWD: return Relu(x);
    case CUDNN_POINTWISE_GELU_FWD: return x * std::erfc(-x / std::numbers::sqrt2) / 2;
    case CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: return TanhGelu(x);
    case CUDNN_POINTWISE_SWISH_FWD: return x / (1 + std::exp(-x));
    default: Expect(false, "a pointwise mode is not modelled");
  }
  return x;
}

void Conv::Apply(const Pointwise& step, const std::vector<double>& operand,
                 std::vector<double>& y) const {
  Index at = {};
  do {
    Index broadcast = at;
    for (size_t i = 0; step.operand && i < at.size(); ++i) {
      if (step.operand->sizes[i] == 1) broadcast[i] = 0;
    }
    double& value = y[OffsetOf(tensors[kY], at)];
    value = step(value, step.operand ? operand.at(OffsetOf(*step.operand, broadcast)) : 0);
  } while (Advance(at, tensors[kY].sizes, 0));
}

// Every pass walks the same triples (y, x, w), and multiplies the two that it does not write.
std::vector<double> Conv::Compute(const std::array<std::vector<double>, 3>& operands,
                                  const Summing& summing) const {
  const ConvTensor& y = tensors[kY];
  const ConvTensor& w = tensors[kW];
  const int first = (written + 1) % 3;
  const int second = (written + 2) % 3;
  std::vector<Sum> sums(tensors[written].span());
  Index out = {};
  do {
    const int64_t first_channel = out[1] / (w.sizes[0] / groups()) * w.sizes[1];
    Index tap = {out[1]};
    do {
      Index in = {out[0], first_channel + tap[1]};
      for (size_t i = 0; i < 3; ++i) {
        const int64_t step = flips ? w.sizes[2 + i] - 1 - tap[2 + i] : tap[2 + i];
        in[2 + i] = out[2 + i] * stride[i] + step * dilation[i] - before[i];
      }
      const std::array<int64_t, 3> at = {OffsetOf(y, out), OffsetOf(tensors[kX], in),
                                         OffsetOf(w, tap)};
      if (at[kX] < 0) continue;
      sums[at[written]].Add(summing, operands[first][at[first]] * operands[second][at[second]]);
    } while (Advance(tap, w.sizes, 1));
  } while (Advance(out, y.sizes, 0));
  std::vector<double> totals;
  totals.reserve(sums.size());
  for (const Sum& sum : sums) totals.push_back(alpha * sum.Total(summing));
  return totals;
}

}  // namespace standin

#include "ops/conv/cuda/graph.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "ops/backends/cuda/session.h"
#include "ops/conv/cuda/errata.h"

namespace kernpick::cuda::cudnn {
namespace {

using ops::ConvAxis;
using ops::ConvProblem;

struct Operation {
  cudnnBackendDescriptorType_t type;
  Descriptor::Attribute alpha, beta, convolution, input, weights, output;
};

// In the order of ops::ConvPass.
constexpr std::array<Operation, 3> kOperations = {{
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW},
}};

cudnnDataType_t TypeOf(DType dtype) {
  switch (dtype) {
    case DType::kFloat32: return CUDNN_DATA_FLOAT;
    case DType::kFloat16: return CUDNN_DATA_HALF;
    case DType::kBfloat16: return CUDNN_DATA_BFLOAT16;
    case DType::kFloat64: return CUDNN_DATA_DOUBLE;
    default: break;
  }
  return CUDNN_DATA_FLOAT;
}

Descriptor MakeTensor(DType dtype, const Layout& layout, int64_t id, bool is_virtual = false) {
  Descriptor tensor(CUDNN_BACKEND_TENSOR_DESCRIPTOR);
  if (is_virtual) tensor.Set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, true);
  return tensor.Set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, TypeOf(dtype))
      .Set(CUDNN_ATTR_TENSOR_DIMENSIONS, layout.shape)
      .Set(CUDNN_ATTR_TENSOR_STRIDES, layout.strides)
      .Set(CUDNN_ATTR_TENSOR_UNIQUE_ID, id)
      .Set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, kOperandAlignment)
      .Finalize();
}

Descriptor MakeConvolution(const ConvProblem& problem, DType sums) {
  const auto each = [&](int64_t ConvAxis::* field) {
    std::vector<int64_t> values;
    for (const ConvAxis& axis : problem.used_axes()) values.push_back(axis.*field);
    return values;
  };
  return Descriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
      .Set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, TypeOf(sums))
      .Set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
      .Set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, problem.spatial_rank)
      .Set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, each(&ConvAxis::pad_before))
      .Set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, each(&ConvAxis::pad_after))
      .Set(CUDNN_ATTR_CONVOLUTION_DILATIONS, each(&ConvAxis::dilation))
      .Set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, each(&ConvAxis::stride))
      .Finalize();
}

// Not those that saturate, behind which the check could not see a fault.
std::optional<cudnnPointwiseMode_t> ModeOf(const Activation& activation) {
  switch (activation.kind) {
    case Activation::Kind::kRelu: return CUDNN_POINTWISE_RELU_FWD;
    case Activation::Kind::kGelu: return CUDNN_POINTWISE_GELU_FWD;
    case Activation::Kind::kGeluTanh: return CUDNN_POINTWISE_GELU_APPROX_TANH_FWD;
    case Activation::Kind::kSilu: return CUDNN_POINTWISE_SWISH_FWD;
    default: return std::nullopt;
  }
}

struct Pointwise {
  cudnnPointwiseMode_t mode;
  std::optional<Descriptor> operand;

  Descriptor Between(const Descriptor& from, const Descriptor& to) const {
    Descriptor function(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
    function.Set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
        .Set(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT);
    // No engine promises to heed this, so the check tries each on NaNs.
    if (mode == CUDNN_POINTWISE_RELU_FWD) {
      function.Set(CUDNN_ATTR_POINTWISE_NAN_PROPAGATION, CUDNN_TYPE_NAN_PROPOGATION,
                   CUDNN_PROPAGATE_NAN);
    }
    Descriptor operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR);
    if (operand) operation.Set(CUDNN_ATTR_OPERATION_POINTWISE_BDESC, *operand);
    return operation.Set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, function.Finalize())
        .Set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, from)
        .Set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, to)
        .Finalize();
  }
};

std::vector<Pointwise> StepsOf(const ops::Epilogue& epilogue, const ConvProblem& problem) {
  const auto [bias, scale, shift, residual] = kEpilogueIds;
  Dims shape(problem.y().rank(), 1);
  shape[1] = problem.out_channels;
  const Layout line = ops::TensorSpec::Dense(shape, problem.channels_last);
  std::vector<Pointwise> steps;
  if (epilogue.scale) {
    steps.push_back({CUDNN_POINTWISE_MUL, MakeTensor(DType::kFloat32, line, scale)});
    steps.push_back({CUDNN_POINTWISE_ADD, MakeTensor(DType::kFloat32, line, shift)});
  }
  // Only with the residual before the bias are there engines that need no compiling.
  if (epilogue.residual)
    steps.push_back({CUDNN_POINTWISE_ADD, MakeTensor(problem.dtype, problem.y(), residual)});
  if (epilogue.bias) steps.push_back({CUDNN_POINTWISE_ADD, MakeTensor(problem.dtype, line, bias)});
  if (const auto mode = ModeOf(epilogue.activation)) steps.push_back({*mode});
  return steps;
}

}  // namespace

// The errata are of bare graphs, so this keeps to the kinds of layer that they have nothing on.
bool CanFuse(const ConvProblem& problem, const ops::Epilogue& epilogue) {
  return epilogue.finishes() && (!epilogue.activation || ModeOf(epilogue.activation)) &&
         problem.dtype != DType::kFloat64 && problem.spatial_rank < 3 &&
         !IsPaddedUnequally(problem);
}

Descriptor MakeGraph(const ConvProblem& given, bool sums_in_float16, cudnnHandle_t handle,
                     const ops::Epilogue& fused) {
  // The fast engines know two and three dimensions only. An unused axis has size 1.
  ConvProblem problem = given;
  problem.spatial_rank = std::max<int64_t>(given.spatial_rank, 2);
  const ops::Description description = problem.description();
  const bool is_double = problem.dtype == DType::kFloat64;
  const DType sums = is_double         ? DType::kFloat64
                     : sums_in_float16 ? DType::kFloat16
                                       : DType::kFloat32;

  const std::vector<Pointwise> steps = StepsOf(fused, problem);
  // What the convolution and then each step gives.
  std::vector<Descriptor> results;
  for (int64_t i = 1; i <= std::ssize(steps); ++i) {
    results.push_back(MakeTensor(DType::kFloat32, description.output(), kEpilogueIds.back() + i,
                                 /*is_virtual=*/true));
  }
  results.push_back(MakeTensor(problem.dtype, description.output(), kOperandIds[2]));

  const Operation& names = kOperations.at(static_cast<size_t>(problem.pass));
  Descriptor operation(names.type);
  if (is_double) {
    operation.Set(names.alpha, CUDNN_TYPE_DOUBLE, 1.0).Set(names.beta, CUDNN_TYPE_DOUBLE, 0.0);
  } else {
    operation.Set(names.alpha, CUDNN_TYPE_FLOAT, 1.0F).Set(names.beta, CUDNN_TYPE_FLOAT, 0.0F);
  }
  operation.Set(names.convolution, MakeConvolution(problem, sums))
      .Set(names.input, MakeTensor(problem.dtype, description.input(), kOperandIds[0]))
      .Set(names.weights, MakeTensor(problem.dtype, description.weights(), kOperandIds[1]))
      .Set(names.output, results[0])
      .Finalize();
  std::vector<Descriptor> operations = {operation};
  for (size_t i = 0; i < steps.size(); ++i)
    operations.push_back(steps[i].Between(results[i], results[i + 1]));

  Descriptor graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
  if (handle != nullptr) graph.Set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle);
  return graph.Set(CUDNN_ATTR_OPERATIONGRAPH_OPS, operations).Finalize();
}

}  // namespace kernpick::cuda::cudnn

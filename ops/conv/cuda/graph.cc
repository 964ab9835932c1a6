#include "ops/conv/cuda/graph.h"

#include <algorithm>
#include <vector>

#include "ops/backends/cuda/session.h"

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

Descriptor MakeTensor(DType dtype, const Layout& layout, int64_t id) {
  return Descriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
      .Set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, TypeOf(dtype))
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

}  // namespace

Descriptor MakeGraph(const ConvProblem& given, bool sums_in_float16, cudnnHandle_t handle) {
  // The fast engines know two and three dimensions only. An unused axis has size 1.
  ConvProblem problem = given;
  problem.spatial_rank = std::max<int64_t>(given.spatial_rank, 2);
  const ops::Description description = problem.description();
  const bool is_double = problem.dtype == DType::kFloat64;
  const DType sums = is_double         ? DType::kFloat64
                     : sums_in_float16 ? DType::kFloat16
                                       : DType::kFloat32;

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
      .Set(names.output, MakeTensor(problem.dtype, description.output(), kOperandIds[2]))
      .Finalize();

  Descriptor graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
  if (handle != nullptr) graph.Set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle);
  return graph.Set(CUDNN_ATTR_OPERATIONGRAPH_OPS, operation).Finalize();
}

}  // namespace kernpick::cuda::cudnn

#include "ops/backends/cpu/onednn/post_ops.h"

#include <optional>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/onednn/primitive.h"

namespace kernpick::cpu::onednn {
namespace {

struct Eltwise {
  dnnl::algorithm algorithm;
  float alpha = 0;
  float beta = 0;
};

// Not those that saturate, behind which the check could not see a fault, nor the GELU with erf,
// which makes a NaN of infinity.
std::optional<Eltwise> EltwiseOf(const Activation& activation) {
  using enum dnnl::algorithm;
  switch (activation.kind) {
    // oneDNN's own ReLU turns a NaN into 0.
    case Activation::Kind::kRelu: return Eltwise{eltwise_elu};
    case Activation::Kind::kGeluTanh: return Eltwise{eltwise_gelu_tanh};
    case Activation::Kind::kSilu: return Eltwise{eltwise_swish, 1};
    case Activation::Kind::kHardswish: return Eltwise{eltwise_hardswish, 1.0F / 6, 0.5F};
    default: return std::nullopt;
  }
}

}  // namespace

PostOps PostOps::For(const ops::Description& call) {
  const ops::Epilogue& epilogue = call.epilogue;
  const std::optional<Eltwise> eltwise = EltwiseOf(epilogue.activation);
  PostOps all;
  if (call.dtype == DType::kFloat64 || (epilogue.activation && !eltwise)) return all;
  if (epilogue.scale) {
    Dims shape(call.output().rank(), 1);
    shape[call.channel_axis()] = call.output().shape[call.channel_axis()];
    all.per_channel = Describe(Layout::RowMajor(shape), DType::kFloat32);
    all.chain.append_binary(dnnl::algorithm::binary_mul, all.per_channel);
    all.chain.append_binary(dnnl::algorithm::binary_add, all.per_channel);
  }
  if (epilogue.residual) {
    all.residual = Describe(call.output(), call.dtype);
    all.chain.append_binary(dnnl::algorithm::binary_add, all.residual);
  }
  if (eltwise) all.chain.append_eltwise(eltwise->algorithm, eltwise->alpha, eltwise->beta);
  all.cost_in_bytes = 0.25 * Real(call.output().span() * ElementBytes(call.dtype));
  return all;
}

}  // namespace kernpick::cpu::onednn

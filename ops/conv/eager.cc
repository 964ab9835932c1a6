// Convolution on Tensors.
#include "ops/conv/problem.h"
#include "ops/eager/tuned.h"

namespace kernpick::eager {

absl::StatusOr<Tensor> Conv(const Tensor& x, const Tensor& w, const Tensor* bias,
                            const ConvParams& params, const TunedOptions& options, Where where) {
  return RunTuned(ConvOperator(ops::ConvPass::kForward), {&x, &w, bias, options.residual},
                  Order::Logical(), x.format(), options, where,
                  [params, activation = options.activation](Arrays in, CallOptions call) {
                    call.residual = in[3];
                    call.activation = activation;
                    return kernpick::Conv(*in[0], *in[1], in[2], params, call);
                  });
}

absl::StatusOr<Tensor> ConvBackwardData(const Tensor& dy, const Tensor& w, const Dims& x_shape,
                                        const ConvParams& params, const TunedOptions& options,
                                        Where where) {
  return RunTuned(ConvOperator(ops::ConvPass::kBackwardData), {&dy, &w}, Order::Logical(),
                  dy.format(), options, where,
                  [params, shape = Order::Shown().ToLogical(x_shape, dy.format())](
                      Arrays in, const CallOptions& call) {
                    return kernpick::ConvBackwardData(*in[0], *in[1], shape, params, call);
                  });
}

absl::StatusOr<Tensor> ConvBackwardFilter(const Tensor& x, const Tensor& dy, const Dims& w_shape,
                                          const ConvParams& params, const TunedOptions& options,
                                          Where where) {
  return RunTuned(ConvOperator(ops::ConvPass::kBackwardFilter), {&x, &dy}, Order::Logical(),
                  x.format(), options, where,
                  [params, shape = Order::Shown().ToLogical(w_shape, x.format())](
                      Arrays in, const CallOptions& call) {
                    return kernpick::ConvBackwardFilter(*in[0], *in[1], shape, params, call);
                  });
}

}  // namespace kernpick::eager

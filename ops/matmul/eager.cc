// The matrix product on Tensors.
#include "ops/eager/tuned.h"
#include "ops/matmul.h"
#include "ops/matmul/problem.h"

namespace kernpick::eager {

absl::StatusOr<Tensor> Matmul(const Tensor& a, const Tensor& b, const Tensor* bias,
                              const TunedOptions& options, Where where) {
  return RunTuned(ops::MatmulOperator(), {&a, &b, bias, options.residual}, Order::Shown(),
                  Format::kNchw, options, where,
                  [activation = options.activation](Arrays in, CallOptions call) {
                    call.residual = in[3];
                    call.activation = activation;
                    return kernpick::Matmul(*in[0], *in[1], in[2], call);
                  });
}

}  // namespace kernpick::eager

// Attention on Tensors.
#include "ops/attention/problem.h"
#include "ops/eager/tuned.h"

namespace kernpick::eager {

absl::StatusOr<Tensor> Attention(const Tensor& q, const Tensor& k, const Tensor& v,
                                 const Tensor* mask, const AttentionParams& params,
                                 const TunedOptions& options, Where where) {
  return RunTuned(ops::AttentionOperator(ops::AttentionPass::kForward), {&q, &k, &v, mask},
                  Order::Shown(), Format::kNchw, options, where,
                  [params](Arrays in, const CallOptions& call) {
                    return kernpick::Attention(*in[0], *in[1], *in[2], in[3], params, call);
                  });
}

absl::StatusOr<std::array<Tensor, 3>> AttentionBackward(const Tensor& d_o, const Tensor& q,
                                                        const Tensor& k, const Tensor& v,
                                                        const Tensor* mask,
                                                        const AttentionParams& params,
                                                        const std::array<Tensor*, 3>& out,
                                                        const TunedOptions& options, Where where) {
  std::array<Tensor, 3> gradients;
  const auto compute = [params](Arrays in, const CallOptions& call,
                                absl::Span<OwnedArray> results) {
    KP_ASSIGN_OR_RETURN(auto made, kernpick::AttentionBackward(*in[0], *in[1], *in[2], *in[3],
                                                               in[4], params, call));
    std::ranges::move(made, results.begin());
    return absl::OkStatus();
  };
  KP_RETURN_IF_ERROR(RunTuned(ops::AttentionOperator(ops::AttentionPass::kBackward),
                              {&d_o, &q, &k, &v, mask}, Order::Shown(), Format::kNchw, options,
                              where, compute, {out, gradients}));
  return gradients;
}

}  // namespace kernpick::eager

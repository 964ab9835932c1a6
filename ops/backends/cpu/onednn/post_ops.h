// A call's finishing, as oneDNN's post-ops.
#pragma once

#include "oneapi/dnnl/dnnl.hpp"
#include "ops/core/description.h"

namespace kernpick::cpu::onednn {

struct PostOps {
  // Empty if oneDNN cannot do all of it.
  static PostOps For(const ops::Description& call);

  bool empty() const { return chain.len() == 0; }
  // The scale and the shift are the first two.
  static int Argument(int index) { return DNNL_ARG_ATTR_MULTIPLE_POST_OP(index) | DNNL_ARG_SRC_1; }
  int residual_argument() const { return Argument(per_channel.is_zero() ? 0 : 2); }

  dnnl::post_ops chain;
  // Each is zero if there is none.
  dnnl::memory::desc per_channel;
  dnnl::memory::desc residual;
  double cost_in_bytes = 0;  // For the heuristic.
};

}  // namespace kernpick::cpu::onednn

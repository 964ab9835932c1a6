// Attention's description, in the terms that its kernels use.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "ops/core/description.h"

namespace kernpick::ops {

// Each is an operator. The last two are for a framework that keeps each query's log-sum-exp from
// the forward pass, which spares the backward pass a third of its work.
enum class AttentionPass { kForward, kBackward, kForwardLse, kBackwardLse };
const Operator& AttentionOperator(AttentionPass pass);

// Every tensor that some pass has.
enum AttentionRole { kDo, kQ, kK, kV, kO, kLse, kMask, kDq, kDk, kDv, kAttentionRoles };
// In a description's order. The mask is the last input, and may be absent.
std::span<const AttentionRole> InputRoles(AttentionPass pass);
std::span<const AttentionRole> OutputRoles(AttentionPass pass);
std::string_view RoleName(AttentionRole role);

struct AttentionProblem {
  // In elements, and 0 where the size is 1. A row's own elements are contiguous.
  struct Strides {
    int64_t batch = 0;
    int64_t head = 0;
    int64_t row = 0;
  };

  static AttentionProblem Of(const Description& description);
  // Takes the sizes from these shapes, or names the dimension that does not fit.
  absl::Status SetSizes(const Dims& q, const Dims& k, const Dims& v);
  // The mask's is the one that it broadcasts to.
  Dims ShapeOf(AttentionRole role) const;

  AttentionPass pass = AttentionPass::kForward;
  DType dtype = DType::kFloat32;
  int64_t batch = 1;
  int64_t heads = 1;
  int64_t key_heads = 1;
  int64_t queries = 1;
  int64_t keys = 1;
  int64_t size = 1;
  int64_t value_size = 1;
  bool has_mask = false;
  bool causal = false;
  double scale = 1;
  std::array<Strides, kAttentionRoles> strides;

  bool is_backward() const {
    return pass == AttentionPass::kBackward || pass == AttentionPass::kBackwardLse;
  }
  bool has_lse() const { return pass >= AttentionPass::kForwardLse; }
  bool hides_keys() const { return has_mask || causal; }
  int64_t group() const { return heads / key_heads; }
  // The keys that the causal mask leaves to the queries before `end`.
  int64_t KeysBefore(int64_t end) const { return causal ? std::min(keys, end) : keys; }
  // Of the first row. `head` counts q's heads through the batch.
  int64_t OffsetOf(AttentionRole role, int64_t head) const;
  double flops() const;
};

}  // namespace kernpick::ops

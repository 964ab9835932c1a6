// Scaled dot-product attention and its gradients, with PyTorch's conventions.
#pragma once

#include <array>
#include <optional>

#include "absl/status/statusor.h"
#include "ops/call.h"
#include "ops/runtime/owned_array.h"

namespace kernpick {

struct AttentionParams {
  bool causal = false;          // Query i sees the keys up to i.
  std::optional<double> scale;  // By default 1 / sqrt(size).
};

// softmax(scale q k' + mask) v. The operands are [batch, heads, length, size], with one dtype and
// any strides. k and v may have fewer heads than q, each of which serves a group of neighbours.
// `mask` broadcasts to [batch, heads, queries, keys], or is null. It has q's dtype, or is kBool,
// where false hides a key. A query that sees no key gives zeros.
absl::StatusOr<OwnedArray> Attention(const Array& q, const Array& k, const Array& v,
                                     const Array* mask = nullptr,
                                     const AttentionParams& params = {},
                                     const CallOptions& call = {});

// The gradients of q, k and v, given that of the result. `call.out`, if set, points to three
// arrays.
absl::StatusOr<std::array<OwnedArray, 3>> AttentionBackward(const Array& d_o, const Array& q,
                                                            const Array& k, const Array& v,
                                                            const Array* mask = nullptr,
                                                            const AttentionParams& params = {},
                                                            const CallOptions& call = {});

}  // namespace kernpick

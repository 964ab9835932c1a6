// One call of any of attention's passes, for kernpick's own adapters.
#pragma once

#include <array>

#include "absl/types/span.h"
#include "ops/attention.h"
#include "ops/attention/problem.h"

namespace kernpick::ops {

// How the dimensions of a result are nested in memory.
enum class HeadOrder { kAsOperand, kHeadsFirst, kLengthFirst };

struct AttentionCall {
  AttentionPass pass = AttentionPass::kForward;
  std::array<const Array*, kAttentionRoles> inputs = {};
  AttentionParams params;
  HeadOrder order = HeadOrder::kAsOperand;  // A log-sum-exp always has its length first.
};

absl::Status Attend(const AttentionCall& attention, const CallOptions& call,
                    absl::Span<OwnedArray> results);

}  // namespace kernpick::ops

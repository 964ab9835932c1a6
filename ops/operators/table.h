// The operators, by name: for users' candidates, the worker, recordings and the command line.
#pragma once

#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "ops/core/operator.h"

namespace kernpick::ops {

std::span<const Operator* const> Operators();
// One more row, for an operator that is not built in. Call it before any other thread uses
// kernpick.
void AddOperator(const Operator& op);

// Null if there is none.
const Operator* FindOperator(std::string_view name);
// InvalidArgument, with the cause, unless it is the text of a sound description.
absl::StatusOr<Description> ParseDescription(std::string_view text);

}  // namespace kernpick::ops

// Candidates with real faults, in a test program that is its own worker.
#pragma once

#include <string>
#include <vector>

#include "ops/call.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::testing {

// A small product, the only one that they serve.
absl::StatusOr<OwnedArray> BaitedMatmul(const CallOptions& call);
bool IsBaitedProduct(const Array& result);

// For deny_algorithms: leaves only these, of which `loops` may be one.
std::vector<std::string> AllBut(const std::vector<std::string>& names);

// How often they have run in this process.
int RunsHere();

}  // namespace kernpick::testing

// The selector's own failures. Both have the code FailedPrecondition.
#pragma once

#include <string_view>

#include "absl/status/status.h"

namespace kernpick::algo_cache {

// The lock file gives no choice.
absl::Status LockError(std::string_view message);
bool IsLockError(const absl::Status& status);

// Every candidate is illegal or has failed.
absl::Status NoAlgorithmError(std::string_view message);
bool IsNoAlgorithmError(const absl::Status& status);

}  // namespace kernpick::algo_cache

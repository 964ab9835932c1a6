// The selector's own failures. Both have the code FailedPrecondition.
#pragma once

#include <string_view>

#include "absl/status/status.h"

namespace kernpick::algo_cache {

// The lock file gives no choice.
absl::Status LockError(std::string_view message);
bool IsLockError(const absl::Status& status);
// A LockError for a file that has no entry of the problem's operator, in any pass.
absl::Status UnlistedOperatorError(std::string_view message);
bool IsUnlistedOperatorError(const absl::Status& status);

// Every candidate is illegal or has failed.
absl::Status NoAlgorithmError(std::string_view message);
bool IsNoAlgorithmError(const absl::Status& status);

}  // namespace kernpick::algo_cache

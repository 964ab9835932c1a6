// The failure of a lock file to give a choice.
#ifndef ALGO_CACHE_LOCK_ERROR_H_
#define ALGO_CACHE_LOCK_ERROR_H_

#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/cord.h"

namespace kernpick::algo_cache {

inline constexpr std::string_view kLockErrorMark = "kernpick/lock_error";

inline absl::Status LockError(std::string_view message) {
  absl::Status status = absl::FailedPreconditionError(message);
  status.SetPayload(kLockErrorMark, absl::Cord());
  return status;
}

inline bool IsLockError(const absl::Status& status) {
  return status.GetPayload(kLockErrorMark).has_value();
}

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_LOCK_ERROR_H_

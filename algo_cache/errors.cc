#include "algo_cache/errors.h"

#include "absl/strings/cord.h"

namespace kernpick::algo_cache {
namespace {

constexpr std::string_view kLockMark = "kernpick/lock_error";
constexpr std::string_view kUnlistedMark = "kernpick/unlisted_operator";
constexpr std::string_view kNoAlgorithmMark = "kernpick/no_algorithm";

absl::Status Marked(std::string_view mark, std::string_view message) {
  absl::Status status = absl::FailedPreconditionError(message);
  status.SetPayload(mark, absl::Cord());
  return status;
}

}  // namespace

absl::Status LockError(std::string_view message) { return Marked(kLockMark, message); }

bool IsLockError(const absl::Status& status) { return status.GetPayload(kLockMark).has_value(); }

absl::Status UnlistedOperatorError(std::string_view message) {
  absl::Status status = LockError(message);
  status.SetPayload(kUnlistedMark, absl::Cord());
  return status;
}

bool IsUnlistedOperatorError(const absl::Status& status) {
  return status.GetPayload(kUnlistedMark).has_value();
}

absl::Status NoAlgorithmError(std::string_view message) {
  return Marked(kNoAlgorithmMark, message);
}

bool IsNoAlgorithmError(const absl::Status& status) {
  return status.GetPayload(kNoAlgorithmMark).has_value();
}

}  // namespace kernpick::algo_cache

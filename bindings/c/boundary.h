// The edge of the library, where statuses and exceptions become codes and a message.
#pragma once

#include <span>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "config/errors.h"
#include "kernpick.h"
#include "ops/core/invalid.h"

namespace kernpick::c {

using ops::Invalid;

// The body of a function of the interface.
kp_status Guarded(absl::FunctionRef<absl::Status()> body) noexcept;
// The same, for work with the selector or with kernels. It is under the calling thread's scopes.
kp_status UnderScopes(absl::FunctionRef<absl::Status()> body) noexcept;

absl::Status BadHandle(std::string_view message);
absl::Status NotNull(std::string_view name, const void* argument);

// Call it first, so that the result is null after any failure.
template <typename T>
absl::Status Reset(std::string_view name, T** result) {
  KP_RETURN_IF_ERROR(NotNull(name, static_cast<const void*>(result)));
  *result = nullptr;
  return absl::OkStatus();
}

// Refuses a null name or value.
absl::StatusOr<std::span<const kp_setting>> ReadSettings(std::string_view name,
                                                         const kp_setting* settings, size_t count);

}  // namespace kernpick::c

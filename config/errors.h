// The errors and warnings that every layer shares.
#pragma once

#include <string_view>

#include "absl/status/status.h"

namespace kernpick::config {

// An InvalidArgument status that marks the argument's type, not its value, as wrong.
absl::Status TypeError(std::string_view message);
bool IsTypeError(const absl::Status& status);

// The same kind of failure, with another message.
absl::Status Reworded(const absl::Status& status, std::string_view message);

// Reports a fault that kernpick has worked around. By default it goes to standard error.
void Warn(std::string_view message);

// Redirects warnings, and returns the previous handler. A handler runs on the thread that warns,
// possibly under a kernpick lock, so it must not call kernpick.
using WarningHandler = void (*)(std::string_view message);
WarningHandler SetWarningHandler(WarningHandler handler);

}  // namespace kernpick::config

#define KP_RETURN_IF_ERROR(expression)                                       \
  do {                                                                       \
    if (absl::Status kp_status = (expression); !kp_status.ok()) [[unlikely]] \
      return kp_status;                                                      \
  } while (false)

#define KP_CONCAT_INNER(a, b) a##b
#define KP_CONCAT(a, b) KP_CONCAT_INNER(a, b)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define KP_ASSIGN_OR_RETURN(target, expression)                \
  auto KP_CONCAT(kp_result, __LINE__) = (expression);          \
  if (!KP_CONCAT(kp_result, __LINE__).ok()) [[unlikely]]       \
    return std::move(KP_CONCAT(kp_result, __LINE__)).status(); \
  target = *std::move(KP_CONCAT(kp_result, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)

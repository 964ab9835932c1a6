// The errors of a wrong call.
#pragma once

#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::ops {

template <typename... Arguments>
absl::Status Invalid(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return absl::InvalidArgumentError(fmt::format(format, std::forward<Arguments>(arguments)...));
}

// Starts a failure's message with the operator's name, unless it does already.
inline absl::Status Named(std::string_view op, absl::Status status) {
  if (status.ok() || status.message().starts_with(fmt::format("{}: ", op))) return status;
  return config::Reworded(status, fmt::format("{}: {}", op, status.message()));
}

}  // namespace kernpick::ops

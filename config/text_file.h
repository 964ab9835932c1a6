// Reads a user's text file, however it was saved.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace kernpick::config {

// FailedPrecondition if it cannot be read. `kind`, such as "an option file", is for the message
// about one that is too large.
absl::StatusOr<std::string> ReadWholeFile(const std::string& path, size_t most_bytes,
                                          std::string_view kind);

// As UTF-8 without a byte order mark, and with "\n" ending every line. `path` is for messages.
absl::StatusOr<std::string> ToPlainText(std::string_view path, std::string bytes);

}  // namespace kernpick::config

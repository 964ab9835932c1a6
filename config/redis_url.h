// The `cache` option's other form:
// redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE][?NAME=VALUE&...]
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace kernpick::config {

// It prints without its password.
struct RedisUrl {
  std::string user;
  std::string password;
  std::string host;
  int port = 6379;
  int database = 0;
  std::string prefix = "kernpick:";
  double timeout_seconds = 1;
  std::optional<std::string> local;  // Where this machine keeps its copies, as the user wrote it.
  bool confirm = false;              // Whether the server is asked even for those.
  std::string masked;                // As the user wrote it, with *** for the user and password.

  // A failure's message repeats no part of the text, as any of it could be a misplaced password.
  static absl::StatusOr<RedisUrl> Parse(std::string_view text);

  // "HOST:PORT"
  std::string Server() const;

  // NOLINTNEXTLINE(readability-identifier-naming): fmt looks for this name.
  friend std::string_view format_as(const RedisUrl& url) { return url.masked; }
};

// For refusing a mistyped URL, which as a folder's name would show its password. Text that the
// `cache` option has accepted needs no guess: it is a server if it parses.
bool LooksLikeAnAddress(std::string_view text);

}  // namespace kernpick::config

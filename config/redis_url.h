// The `cache` option's other form:
// redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE][?NAME=VALUE&...]
#ifndef CONFIG_REDIS_URL_H_
#define CONFIG_REDIS_URL_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace kernpick::config {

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

  // Whether the text is meant as one, however badly.
  static bool IsMeant(std::string_view text);
  // A failure's message repeats no part of the text, as any of it could be a misplaced password.
  static absl::StatusOr<RedisUrl> Parse(std::string_view text);

  // "HOST:PORT"
  std::string Server() const;
};

}  // namespace kernpick::config

#endif  // CONFIG_REDIS_URL_H_

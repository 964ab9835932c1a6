// One connection to a Redis or Valkey server, on which nothing outlasts its deadline. hiredis's own
// calls time each system call alone, so a server that trickles could hold them for ever.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

struct redisContext;

namespace kernpick::algo_cache::store {

class RedisConnection {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  // Nothing stands for the server's nil.
  using Reply = std::optional<std::string>;

  static absl::StatusOr<RedisConnection> Open(const std::string& host, int port, Deadline deadline);

  // FailedPrecondition, with the server's words, if it refuses. After any other failure the
  // connection is of no further use.
  absl::StatusOr<Reply> Call(std::initializer_list<std::string_view> words, Deadline deadline);

  // A forked child must not read its parent's replies.
  bool is_inherited() const;

 private:
  explicit RedisConnection(redisContext* context);

  absl::Status Send(std::string_view bytes, Deadline deadline);
  absl::StatusOr<Reply> Receive(Deadline deadline);

  std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
  pid_t owner_;
};

}  // namespace kernpick::algo_cache::store

// A store in a Redis or Valkey server. A call makes at most two attempts, each of which ends within
// the URL's timeout. Not thread-safe.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "algo_cache/store/redis_connection.h"
#include "algo_cache/store/store.h"
#include "config/redis_url.h"

namespace kernpick::algo_cache::store {

class RedisStore : public Store {
 public:
  // It connects on first use.
  explicit RedisStore(config::RedisUrl url) : url_(std::move(url)) {}

  absl::StatusOr<std::string> Get(std::string_view name) override;
  absl::Status Put(std::string_view name, std::string_view bytes) override;
  absl::Status PutIfAbsent(std::string_view name, std::string_view bytes) override;

 private:
  using Reply = RedisConnection::Reply;
  using Words = std::initializer_list<std::string_view>;

  std::string KeyOf(std::string_view name) const;
  absl::StatusOr<Reply> Call(Words words);
  absl::Status Connect(RedisConnection::Deadline deadline);
  absl::Status Failure(const absl::Status& cause) const;

  config::RedisUrl url_;
  std::unique_ptr<RedisConnection> connection_;
};

}  // namespace kernpick::algo_cache::store

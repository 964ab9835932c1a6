// Whole messages over a socket.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "algo_cache/worker/message.h"
#include "config/option.h"

namespace kernpick::algo_cache::worker {

// Where a worker finds its end.
inline constexpr int kWorkerSocket = 3;

class Channel {
 public:
  explicit Channel(int socket) : socket_(socket) {}  // Takes it over.
  ~Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  // Both give Unavailable once the other end is closed.
  absl::Status Send(Message message) const;
  // Nothing if no whole message has come by then. It may return sooner.
  absl::StatusOr<std::optional<Message>> Receive(config::Duration wait);

 private:
  absl::StatusOr<std::optional<Message>> TakeMessage();

  int socket_;
  std::string received_;
};

}  // namespace kernpick::algo_cache::worker

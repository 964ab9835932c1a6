#include "algo_cache/worker/channel.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <utility>

#include "config/errors.h"

namespace kernpick::algo_cache::worker {
namespace {

using Length = uint32_t;

absl::Status Closed() { return absl::UnavailableError("closed its socket"); }

}  // namespace

Channel::~Channel() { close(socket_); }

absl::Status Channel::Send(Message message) const {
  std::string bytes = Encode(std::move(message));
  if (bytes.size() > kLargestMessage) return absl::InvalidArgumentError("got too long a message");
  const auto length = static_cast<Length>(bytes.size());
  bytes.insert(0, reinterpret_cast<const char*>(&length), sizeof(length));
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent >= 0) rest.remove_prefix(sent);
    if (sent < 0 && errno != EINTR) return Closed();
  }
  return absl::OkStatus();
}

absl::StatusOr<std::optional<Message>> Channel::TakeMessage() {
  Length length = 0;
  if (received_.size() < sizeof(length)) return std::nullopt;
  std::memcpy(&length, received_.data(), sizeof(length));
  if (length > kLargestMessage) return absl::InvalidArgumentError("sent too long a message");
  if (received_.size() < sizeof(length) + length) return std::nullopt;
  KP_ASSIGN_OR_RETURN(Message message,
                      Decode(std::string_view(received_).substr(sizeof(length), length)));
  received_.erase(0, sizeof(length) + length);
  return message;
}

absl::StatusOr<std::optional<Message>> Channel::Receive(config::Duration wait) {
  if (auto buffered = TakeMessage(); !buffered.ok() || buffered->has_value()) return buffered;
  pollfd readable = {.fd = socket_, .events = POLLIN};
  if (poll(&readable, 1, static_cast<int>(std::ceil(wait.count() * 1000))) <= 0)
    return std::nullopt;
  std::array<char, 16384> chunk;
  const ssize_t got = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN)) return Closed();
  if (got > 0) received_.append(chunk.data(), got);
  return TakeMessage();
}

}  // namespace kernpick::algo_cache::worker

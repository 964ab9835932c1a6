#include "tests/algo_cache/store/server.h"

#include <arpa/inet.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "algo_cache/store/redis_connection.h"
#include "fmt/format.h"
#include "gtest/gtest.h"

namespace kernpick::testing {

using algo_cache::store::RedisConnection;

int BindLoopback(int& port) {
  const int bound = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof(address);
  EXPECT_EQ(bind(bound, reinterpret_cast<sockaddr*>(&address), size), 0);
  getsockname(bound, reinterpret_cast<sockaddr*>(&address), &size);
  port = ntohs(address.sin_port);
  return bound;
}

Server::Server(std::vector<std::string> flags) : flags_(std::move(flags)) {
  close(BindLoopback(port_));
  Start();
}

void Server::Start() {
  const char* const program = std::getenv("VALKEY_SERVER");
  ASSERT_NE(program, nullptr);
  std::vector<std::string> words = {
      program,  "--bind", "127.0.0.1", "--port",   std::to_string(port_),
      "--save", "",       "--logfile", "/dev/null"};
  words.insert(words.end(), flags_.begin(), flags_.end());
  std::vector<char*> argv(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  ASSERT_EQ(posix_spawn(&process_, program, nullptr, nullptr, argv.data(), environ), 0);
  for (int tries = 0; Ask({"PING"}).empty(); ++tries) {
    ASSERT_LT(tries, 3000) << "the server does not start";
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void Server::Kill() {
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), nullptr, 0);
}

void Server::Freeze() const {
  kill(process_, SIGSTOP);
  waitpid(process_, nullptr, WUNTRACED);
}

std::string Server::Url(std::string_view rest, std::string_view credentials) const {
  return fmt::format("redis://{}127.0.0.1:{}{}", credentials, port_, rest);
}

std::string Server::Ask(std::initializer_list<std::string_view> words) const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  absl::StatusOr<RedisConnection> connection = RedisConnection::Open("127.0.0.1", port_, deadline);
  if (!connection.ok()) return "";
  const auto reply = connection->Call(words, deadline);
  if (absl::IsFailedPrecondition(reply.status())) return std::string(reply.status().message());
  return reply.value_or("").value_or("");
}

int Server::TakeConnectionCount() {
  constexpr std::string_view kField = "total_connections_received:";
  const std::string stats = Ask({"INFO", "stats"});
  const int total = std::stoi(stats.substr(stats.find(kField) + kField.size()));
  return total - std::exchange(connections_, total) - 1;
}

}  // namespace kernpick::testing

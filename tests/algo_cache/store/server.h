// The locked environment's valkey-server, on a free loopback port.
#pragma once

#include <sys/types.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace kernpick::testing {

// A socket that is bound to a free loopback port.
int BindLoopback(int& port);

class Server {
 public:
  explicit Server(std::vector<std::string> flags = {});
  ~Server() { Kill(); }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // On the same port as before, and empty.
  void Start();
  void Kill();
  // It then takes connections, and answers none.
  void Freeze() const;

  std::string Url(std::string_view rest, std::string_view credentials = "") const;
  // Nothing if the reply is not text.
  std::string Ask(std::initializer_list<std::string_view> words) const;
  // Of other clients, since the last call.
  int TakeConnectionCount();

 private:
  std::vector<std::string> flags_;
  int port_ = 0;
  pid_t process_ = 0;
  int connections_ = 0;
};

}  // namespace kernpick::testing

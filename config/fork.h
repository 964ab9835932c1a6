// Makes fork() wait until no other thread is inside kernpick, so that a child inherits no lock that
// is held: neither ours nor one of a library that we call.
#pragma once

#include <mutex>

namespace kernpick::config {

// While one exists, other threads' forks wait. They nest.
class ForkBarrier {
 public:
  ForkBarrier();
  ~ForkBarrier();
  ForkBarrier(const ForkBarrier&) = delete;
  ForkBarrier& operator=(const ForkBarrier&) = delete;
};

// Lifts this thread's barriers, for a wait or for users' code: whoever forks may hold what that
// needs, such as an interpreter's lock. The thread must hold no mutex.
class ForksAllowed {
 public:
  ForksAllowed();
  ~ForksAllowed();
  ForksAllowed(const ForksAllowed&) = delete;
  ForksAllowed& operator=(const ForksAllowed&) = delete;

 private:
  int barriers_;
};

// For a mutex that may be taken outside any ForkBarrier.
class ForkSafeLock {
 public:
  explicit ForkSafeLock(std::mutex& mutex) : lock_(mutex) {}

 private:
  ForkBarrier barrier_;
  std::scoped_lock<std::mutex> lock_;
};

}  // namespace kernpick::config

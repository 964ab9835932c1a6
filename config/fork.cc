#include "config/fork.h"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <thread>
#include <utility>

namespace kernpick::config {
namespace {

// Not a shared_mutex, whose writer could starve behind a stream of operators.
constinit std::mutex fork_mutex;
constinit std::atomic<bool> forking = false;
constinit std::atomic<int> threads_inside = 0;
constinit thread_local int depth = 0;

int OwnShare() { return depth > 0 ? 1 : 0; }

void BeforeFork() {
  fork_mutex.lock();
  forking = true;
  while (threads_inside != OwnShare()) std::this_thread::sleep_for(std::chrono::microseconds(100));
}

void AfterFork() {
  forking = false;
  fork_mutex.unlock();
}

void AfterForkInChild() {
  threads_inside = OwnShare();  // Another thread may have been on its way to waiting.
  AfterFork();
}

void Enter() {
  for (++threads_inside; forking; ++threads_inside) {
    --threads_inside;
    const std::scoped_lock wait(fork_mutex);
  }
}

[[maybe_unused]] const int kRegistered = pthread_atfork(BeforeFork, AfterFork, AfterForkInChild);

}  // namespace

ForkBarrier::ForkBarrier() {
  if (depth++ == 0) Enter();
}

ForkBarrier::~ForkBarrier() {
  if (--depth == 0) --threads_inside;
}

ForksAllowed::ForksAllowed() : barriers_(std::exchange(depth, 0)) {
  if (barriers_ > 0) --threads_inside;
}

ForksAllowed::~ForksAllowed() {
  depth = barriers_;
  if (barriers_ > 0) Enter();
}

}  // namespace kernpick::config

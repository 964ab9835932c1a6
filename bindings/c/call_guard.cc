#include "bindings/c/call_guard.h"

#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <thread>

namespace kernpick::c {
namespace {

// A caller's kernel may never return.
constexpr std::chrono::seconds kLongestWaitAtExit(30);

constinit std::atomic<bool> exiting = false;
constinit std::atomic<int> threads_in_calls = 0;
constinit thread_local int call_depth = 0;

int OwnCalls() { return call_depth > 0 ? 1 : 0; }

void FinishCalls() {
  if (exiting.exchange(true)) return;
  const auto deadline = std::chrono::steady_clock::now() + kLongestWaitAtExit;
  while (threads_in_calls > OwnCalls() && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

// exit() destroys its thread's thread_local objects before any static one. An atexit handler would
// come after those that a library has made since this one was loaded.
struct MainThreadsEnd {
  ~MainThreadsEnd() {
    // A forked child's main thread is the one that forked, so ask again.
    if (syscall(SYS_gettid) == getpid()) FinishCalls();
  }
};

[[maybe_unused]] const bool kWatchesExit = [] {
  [[maybe_unused]] static thread_local const MainThreadsEnd end;
  pthread_atfork(nullptr, nullptr, [] { threads_in_calls = OwnCalls(); });
  return std::atexit(FinishCalls) == 0;  // For an exit from another thread.
}();

}  // namespace

CallGuard::CallGuard() {
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state_);
  if (call_depth++ == 0) ++threads_in_calls;
}

CallGuard::~CallGuard() {
  if (--call_depth == 0) --threads_in_calls;
  pthread_setcancelstate(cancel_state_, nullptr);
}

bool CallGuard::is_exiting() { return exiting; }

}  // namespace kernpick::c

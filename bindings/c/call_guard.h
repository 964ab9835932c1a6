// Keeps a thread's cancellation, and the process's exit, from cutting into a call.
#pragma once

namespace kernpick::c {

class CallGuard {
 public:
  CallGuard();
  ~CallGuard();
  CallGuard(const CallGuard&) = delete;
  CallGuard& operator=(const CallGuard&) = delete;

  // Static objects that kernels need, oneDNN's among them, may be gone by then.
  static bool is_exiting();

 private:
  int cancel_state_ = 0;
};

}  // namespace kernpick::c

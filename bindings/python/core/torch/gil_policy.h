// Whether a kernel runs with the GIL or without.
//
// Beside a thread that runs Python without a pause, each release costs a wait of that thread's
// whole turn, 5 ms. A kernel that is shorter than such a turn then keeps the GIL, as Python code
// would. That is never done while several threads run kernels, which must overlap.
#pragma once

#include <algorithm>
#include <thread>
#include <utility>

namespace kernpick::python::torch {

class GilPolicy {
 public:
  // For a kernel that has been seen to take this long.
  bool Keeps(double seconds) {
    const std::thread::id thread = std::this_thread::get_id();
    if (std::exchange(thread_, thread) != thread) calls_left_ = 0;
    if (seconds < kTooShortToShare) return true;
    if (seconds >= turn_ || calls_left_ == 0) return false;
    --calls_left_;
    return true;
  }

  // Of the wait for the GIL after a kernel.
  void NoteWait(double seconds) {
    if (seconds < kShortestTurn || thread_ != std::this_thread::get_id()) return;
    turn_ = std::min(seconds, kLongestTurn);
    calls_left_ = kCallsBetweenLooks;
  }

 private:
  static constexpr double kTooShortToShare = 5e-6;
  static constexpr double kShortestTurn = 2e-3;
  static constexpr double kLongestTurn = 5e-3;
  static constexpr int kCallsBetweenLooks = 32;

  std::thread::id thread_;  // That of the last kernel.
  double turn_ = 0;
  int calls_left_ = 0;
};

}  // namespace kernpick::python::torch

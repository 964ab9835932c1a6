// Whoever is calling on this thread. A language binding installs its own for the length of a call.
#pragma once

#include <source_location>
#include <string>
#include <utility>

#include "absl/functional/function_ref.h"

namespace kernpick {

class Caller {
 public:
  Caller() : outer_(std::exchange(current_, this)) {}
  virtual ~Caller() { current_ = outer_; }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;

  // For work that may take long, during which an interpreter's lock should be free.
  static void RunUnlocked(absl::FunctionRef<void()> work) {
    current_ != nullptr ? current_->Unlocked(work) : work();
  }
  // Asked now and then during a wait, which then ends with Cancelled.
  static bool IsInterrupted() { return current_ != nullptr && current_->Interrupted(); }
  // "file:line"
  static std::string LineOf(const std::source_location& where) {
    if (current_ != nullptr) return current_->Line();
    return where.file_name() + (":" + std::to_string(where.line()));
  }

 private:
  virtual void Unlocked(absl::FunctionRef<void()> work) = 0;
  virtual bool Interrupted() = 0;
  virtual std::string Line() = 0;

  static constinit thread_local Caller* current_;
  Caller* outer_;
};

}  // namespace kernpick

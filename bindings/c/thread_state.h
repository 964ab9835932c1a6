// What the C interface keeps for each thread.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "config/overlay.h"
#include "kernpick.h"

namespace kernpick::c {

struct OpenScope {
  const kp_scope* handle;
  std::unique_ptr<config::Overlay> overlay;
};

struct ThreadState {
  // It is there for a host's atexit handlers and thread_local destructors too.
  static ThreadState& Get();

  std::string error;
  std::vector<OpenScope> scopes;
  // The scopes below this index belong to calls that are under way.
  size_t first_own_scope = 0;
};

// For as long as a caller's function may run. That cannot end the scopes that are open by now, and
// its own end with it.
class ScopeFence {
 public:
  ScopeFence();
  ~ScopeFence();
  ScopeFence(const ScopeFence&) = delete;
  ScopeFence& operator=(const ScopeFence&) = delete;

 private:
  ThreadState& thread_;
  size_t outer_;
};

// That of this thread's innermost scope; or, within a candidate that has none, of its call.
const config::Overlay* OverlayInForce();

}  // namespace kernpick::c

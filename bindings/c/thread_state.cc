#include "bindings/c/thread_state.h"

#include <pthread.h>

#include <new>
#include <utility>

namespace kernpick::c {
namespace {

constinit thread_local ThreadState* own_state = nullptr;

// A key's destructor runs after those of thread_local objects, and not at exit.
pthread_key_t MakeKey() {
  pthread_key_t key = {};
  const auto destroy = [](void*) { delete std::exchange(own_state, nullptr); };
  if (pthread_key_create(&key, destroy) != 0) throw std::bad_alloc();
  return key;
}

}  // namespace

ThreadState& ThreadState::Get() {
  if (own_state == nullptr) [[unlikely]] {
    static const pthread_key_t key = MakeKey();
    own_state = new ThreadState();
    pthread_setspecific(key, own_state);
  }
  return *own_state;
}

ScopeFence::ScopeFence()
    : thread_(ThreadState::Get()),
      outer_(std::exchange(thread_.first_own_scope, thread_.scopes.size())) {}

ScopeFence::~ScopeFence() { thread_.scopes.resize(std::exchange(thread_.first_own_scope, outer_)); }

const config::Overlay* OverlayInForce() {
  const ThreadState& thread = ThreadState::Get();
  return thread.scopes.size() > thread.first_own_scope ? thread.scopes.back().overlay.get()
                                                       : config::ActiveOverlay();
}

}  // namespace kernpick::c

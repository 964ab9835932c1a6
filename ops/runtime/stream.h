// Names the CUDA stream on which this thread's calls are ordered.
#pragma once

#include <utility>

namespace kernpick {

class StreamScope {
 public:
  // A cudaStream_t or CUstream, which outlives the scope. Null is the legacy default stream.
  explicit StreamScope(void* stream) : outer_(std::exchange(current_, stream)) {}
  ~StreamScope() { current_ = outer_; }
  StreamScope(const StreamScope&) = delete;
  StreamScope& operator=(const StreamScope&) = delete;

  static void* Current() { return current_; }

 private:
  static constinit thread_local void* current_;
  void* outer_;
};

}  // namespace kernpick

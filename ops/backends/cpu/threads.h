// Threads, from the process's one OpenMP pool. A second pool would fight PyTorch's for the cores.
#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"

namespace kernpick::cpu {

// For work that is bound by memory.
inline constexpr int64_t kElementsPerTask = int64_t{1} << 15;

// How many threads an operator called here and now may use. `usual` is what num_threads=0 stands
// for, if not OpenMP's count.
int AllowedThreads(int usual = 0);

// Runs each task once. A thread starts on its own run of tasks, so that it finds the same data in
// its cache from call to call, and then helps the others. `worker` is below `threads`, and no two
// tasks with one `worker` run at the same time. A task must not throw.
void ParallelFor(int threads, int64_t tasks, absl::FunctionRef<void(int64_t task, int worker)> run);

// The same for tasks that may throw. The first failure skips the rest, and is thrown again here.
void ParallelForThrowing(int threads, int64_t tasks,
                         absl::FunctionRef<void(int64_t task, int worker)> run);

// Gives oneDNN, which asks OpenMP, exactly this many threads until destruction.
class OpenMpThreads {
 public:
  explicit OpenMpThreads(int threads);
  ~OpenMpThreads();
  OpenMpThreads(const OpenMpThreads&) = delete;
  OpenMpThreads& operator=(const OpenMpThreads&) = delete;

 private:
  int outer_threads_;
  int outer_dynamic_;
};

}  // namespace kernpick::cpu

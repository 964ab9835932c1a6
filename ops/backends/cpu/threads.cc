#include "ops/backends/cpu/threads.h"

#include <dlfcn.h>
#include <omp.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "absl/container/fixed_array.h"
#include "config/options.h"
#include "ops/backends/cpu/simd/range.h"

namespace kernpick::cpu {
namespace {

// A forked child would wait for ever on pool threads that it does not have. The function is looked
// up, since the OpenMP runtime in the process may be an older one that another library loaded.
void ReleasePoolBeforeFork() {
  using Pause = int (*)(omp_pause_resource_t);
  static const auto pause = reinterpret_cast<Pause>(dlsym(RTLD_DEFAULT, "omp_pause_resource_all"));
  if (pause != nullptr) pause(omp_pause_soft);
}

}  // namespace

int AllowedThreads(int usual) {
  if (omp_in_parallel() != 0) return 1;
  const auto asked = static_cast<int>(config::kNumThreads.Get());
  if (usual == 0) usual = omp_get_max_threads();
  const int threads = std::min(asked > 0 ? asked : usual, omp_get_thread_limit());
  // Handlers run in reverse order, so this must come after the runtime has registered its own.
  [[maybe_unused]] static const int registered =
      pthread_atfork(ReleasePoolBeforeFork, nullptr, nullptr);
  return threads;
}

void ParallelFor(int threads, int64_t tasks, absl::FunctionRef<void(int64_t, int)> run) {
  if (threads <= 1 || tasks <= 1) {
    for (int64_t task = 0; task < tasks; ++task) run(task, 0);
    return;
  }
  struct alignas(64) Share {
    Range tasks;
    std::atomic<int64_t> taken = 1;  // The first is kept for its owner.
  };
  absl::FixedArray<Share, 16> shares(std::min<int64_t>(threads, tasks));
  const auto count = static_cast<int>(shares.size());
  for (int i = 0; i < count; ++i) shares[i].tasks = Part(tasks, count, i);
  // The team keeps its size even for fewer tasks: libgomp ends the threads that a team leaves out.
#pragma omp parallel num_threads(threads)
  {
    const int worker = omp_get_thread_num();
    // The team may be smaller than asked for.
    for (int i = worker; i < count; i += omp_get_num_threads()) run(shares[i].tasks.begin, worker);
    for (int i = 0; i < count && worker < count; ++i) {
      Share& share = shares[(worker + i) % count];
      while (share.taken.load(std::memory_order_relaxed) < share.tasks.size) {
        const int64_t task = share.taken++;
        if (task < share.tasks.size) run(share.tasks.begin + task, worker);
      }
    }
  }
}

void ParallelForThrowing(int threads, int64_t tasks, absl::FunctionRef<void(int64_t, int)> run) {
  std::exception_ptr failure;
  std::atomic<bool> has_failed = false;
  std::mutex mutex;
  ParallelFor(threads, tasks, [&](int64_t task, int worker) {
    try {
      if (!has_failed) run(task, worker);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!has_failed.exchange(true)) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

OpenMpThreads::OpenMpThreads(int threads)
    : outer_threads_(omp_get_max_threads()), outer_dynamic_(omp_get_dynamic()) {
  omp_set_num_threads(threads);
  omp_set_dynamic(0);
}

OpenMpThreads::~OpenMpThreads() {
  omp_set_num_threads(outer_threads_);
  omp_set_dynamic(outer_dynamic_);
}

}  // namespace kernpick::cpu

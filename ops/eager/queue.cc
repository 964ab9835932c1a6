#include "ops/eager/queue.h"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "absl/base/no_destructor.h"
#include "config/errors.h"
#include "config/fork.h"
#include "ops/eager/caller.h"

namespace kernpick::queue {
namespace {

constexpr std::chrono::seconds kLongestIdle(1);
// Waking a thread costs its waker ten times what a submission does, and more work often follows
// soon.
constexpr std::chrono::milliseconds kLongestPoll(1);
constexpr std::chrono::milliseconds kBetweenInterruptChecks(20);

constinit std::atomic<Ticket> pushed = 0;
constinit std::atomic<Ticket> finished = 0;
constinit std::atomic<bool> closed = false;
constinit std::atomic<bool> abandoned = false;

// Tasks are added, and run from start to finish, inside a ForkBarrier. So a child inherits each
// task either done or not begun, and runs the latter itself.
class Worker {
 public:
  static Worker& Instance() {
    static absl::NoDestructor<Worker> worker;
    return *worker;
  }

  Worker() {
    pthread_atfork(nullptr, nullptr, [] {
      std::construct_at(&Instance().threading_);  // Its users were not copied.
    });
  }

  // 0 if the queue is full.
  absl::StatusOr<Ticket> TryPush(std::function<void()>& task) {
    Ticket ticket = 0;
    {
      const config::ForkSafeLock lock(threading_.mutex);
      if (pushed - finished >= kCapacity) return ticket;
      KP_RETURN_IF_ERROR(Start());
      tasks_.push_back(std::move(task));
      ticket = ++pushed;
    }
    threading_.has_work.notify_one();
    return ticket;
  }

  absl::Status WaitBriefly(Ticket ticket) {
    std::unique_lock lock(threading_.mutex);
    if (!HasRun(ticket)) KP_RETURN_IF_ERROR(Start());
    threading_.has_finished.wait_for(lock, kBetweenInterruptChecks, [&] { return HasRun(ticket); });
    return absl::OkStatus();
  }

 private:
  struct Threading {
    std::mutex mutex;
    std::condition_variable has_work;
    std::condition_variable has_finished;
    bool is_running = false;
  };

  // Needs the mutex.
  absl::Status Start() {
    if (threading_.is_running) return absl::OkStatus();
    try {
      std::thread([this] { Serve(); }).detach();
    } catch (const std::system_error& error) {
      return absl::ResourceExhaustedError(
          std::string("cannot start the queue's thread, which async_level 0 does without: ") +
          error.what());
    }
    threading_.is_running = true;
    return absl::OkStatus();
  }

  bool AwaitWork() {
    if (pushed == finished) {
      const auto end = std::chrono::steady_clock::now() + kLongestPoll;
      while (pushed == finished && std::chrono::steady_clock::now() < end)
        std::this_thread::yield();
    }
    std::unique_lock lock(threading_.mutex);
    return threading_.is_running =
               threading_.has_work.wait_for(lock, kLongestIdle, [&] { return !tasks_.empty(); });
  }

  std::function<void()> Pop() {
    const std::scoped_lock lock(threading_.mutex);
    std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
  }

  void Serve() {
    pthread_setname_np(pthread_self(), "kernpick");
    while (AwaitWork()) {
      const config::ForkBarrier no_fork;
      Pop()();
      {
        const std::scoped_lock lock(threading_.mutex);
        ++finished;
      }
      threading_.has_finished.notify_all();
    }
  }

  Threading threading_;
  std::deque<std::function<void()>> tasks_;
};

}  // namespace

absl::StatusOr<Ticket> Push(std::function<void()> task) {
  while (true) {
    KP_ASSIGN_OR_RETURN(const Ticket ticket, Worker::Instance().TryPush(task));
    if (ticket != 0) return ticket;
    KP_RETURN_IF_ERROR(Wait(pushed + 1 - kCapacity));
  }
}

bool HasRun(Ticket ticket) { return finished >= ticket; }

absl::Status Wait(Ticket ticket) {
  absl::Status status;
  while (status.ok() && !HasRun(ticket)) {
    Caller::RunUnlocked([&] { status = Worker::Instance().WaitBriefly(ticket); });
    if (Caller::IsInterrupted()) return absl::CancelledError("interrupted");
  }
  return status;
}

absl::Status WaitForAll() { return Wait(pushed); }

void Close() {
  closed = true;
  if (WaitForAll().ok()) return;
  abandoned = true;
  // The task that is running would otherwise meet libraries that have been torn down.
  Caller::RunUnlocked([] {
    while (!HasRun(pushed) && Worker::Instance().WaitBriefly(pushed).ok()) {
    }
  });
}

bool IsClosed() { return closed; }

bool IsAbandoned() { return abandoned; }

}  // namespace kernpick::queue

#include "ops/runtime/failure.h"

#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/cord.h"
#include "config/errors.h"
#include "config/fork.h"
#include "fmt/format.h"
#include "ops/eager/queue.h"

namespace kernpick {
namespace {

constexpr std::string_view kCausePayload = "kernpick/cause";
// Beyond this, the latest are known only through their results.
constexpr size_t kMostUnreported = 1024;

struct PendingErrors {
  // A child answers for its own work only.
  PendingErrors();

  std::mutex mutex;
  std::map<uint64_t, absl::Status> unreported;
  uint64_t first_own = 0;
};

PendingErrors& ThePendingErrors() {
  static absl::NoDestructor<PendingErrors> pending;
  return *pending;
}

PendingErrors::PendingErrors() {
  pthread_atfork(nullptr, nullptr, [] {
    ThePendingErrors().unreported.clear();
    ThePendingErrors().first_own = Failure::NextOrder();
  });
}

// The main thread's thread_local objects are the first thing that exit() destroys, so the queue is
// finished before any library that it may be using is torn down.
struct ExitGuard {
  ~ExitGuard() {
    if (syscall(SYS_gettid) != getpid()) return;
    queue::Close();
    Failure::WarnOfUnreported();
  }
};

[[maybe_unused]] const bool kGuarded = [] {
  thread_local const ExitGuard guard;
  ThePendingErrors();  // It must hear of a fork that comes before the first failure.
  return true;
}();

}  // namespace

bool IsAsyncError(const absl::Status& status) {
  return status.GetPayload(kCausePayload).has_value();
}

absl::Status CauseOf(const absl::Status& async_error) {
  const std::optional<absl::Cord> cause = async_error.GetPayload(kCausePayload);
  if (!cause) return async_error;
  absl::Status original = config::Reworded(async_error, std::string(*cause));
  original.ErasePayload(kCausePayload);
  return original;
}

uint64_t Failure::NextOrder() {
  static constinit std::atomic<uint64_t> calls = 0;
  return ++calls;
}

std::shared_ptr<Failure> Failure::Record(uint64_t order, const std::string& call,
                                         const absl::Status& cause) {
  absl::Status error = config::Reworded(cause, fmt::format("{} failed: {}", call, cause.message()));
  error.SetPayload(kCausePayload, absl::Cord(cause.message()));
  PendingErrors& pending = ThePendingErrors();
  const config::ForkSafeLock lock(pending.mutex);
  if (order >= pending.first_own) pending.unreported.emplace(order, error);
  if (pending.unreported.size() > kMostUnreported)
    pending.unreported.erase(--pending.unreported.end());
  return std::make_shared<Failure>(order, std::move(error));
}

absl::Status Failure::Report() {
  const config::ForkSafeLock lock(ThePendingErrors().mutex);
  ThePendingErrors().unreported.erase(order_);
  return error_;
}

absl::Status Failure::ReportEarliest() {
  PendingErrors& pending = ThePendingErrors();
  const config::ForkSafeLock lock(pending.mutex);
  if (pending.unreported.empty()) return absl::OkStatus();
  return std::move(pending.unreported.extract(pending.unreported.begin()).mapped());
}

void Failure::WarnOfUnreported() {
  const absl::Status first = ReportEarliest();
  if (first.ok()) return;
  int64_t others = 0;
  while (!ReportEarliest().ok()) ++others;
  config::Warn(fmt::format("nothing read this error{}: {}",
                           others != 0 ? fmt::format(", or {} later ones", others) : "",
                           first.message()));
}

}  // namespace kernpick

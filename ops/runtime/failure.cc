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
#include "ops/runtime/queue.h"

namespace kernpick {
namespace {

constexpr std::string_view kCausePayload = "kernpick/cause";
// Beyond this, the latest are known only through their results.
constexpr size_t kMostUnreported = 1024;

struct Ledger {
  // A child answers for its own work only.
  Ledger();

  std::mutex mutex;
  std::map<uint64_t, absl::Status> unreported;
  uint64_t first_own = 0;
};

Ledger& TheLedger() {
  static absl::NoDestructor<Ledger> ledger;
  return *ledger;
}

Ledger::Ledger() {
  pthread_atfork(nullptr, nullptr, [] {
    TheLedger().unreported.clear();
    TheLedger().first_own = Failure::NextOrder();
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
  TheLedger();  // It must hear of a fork that comes before the first failure.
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
  Ledger& ledger = TheLedger();
  const config::ForkSafeLock lock(ledger.mutex);
  if (order >= ledger.first_own) ledger.unreported.emplace(order, error);
  if (ledger.unreported.size() > kMostUnreported)
    ledger.unreported.erase(--ledger.unreported.end());
  return std::make_shared<Failure>(order, std::move(error));
}

absl::Status Failure::Report() {
  const config::ForkSafeLock lock(TheLedger().mutex);
  TheLedger().unreported.erase(order_);
  return error_;
}

absl::Status Failure::ReportEarliest() {
  Ledger& ledger = TheLedger();
  const config::ForkSafeLock lock(ledger.mutex);
  if (ledger.unreported.empty()) return absl::OkStatus();
  return std::move(ledger.unreported.extract(ledger.unreported.begin()).mapped());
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

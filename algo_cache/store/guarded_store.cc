#include "algo_cache/store/guarded_store.h"

#include <algorithm>
#include <utility>

#include "algo_cache/store/record.h"
#include "config/errors.h"
#include "config/options.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::store {

GuardedStore::GuardedStore(std::unique_ptr<Store> store, config::Duration first_pause,
                           std::string consequence)
    : store_(std::move(store)), first_pause_(first_pause), consequence_(std::move(consequence)) {}

std::string GuardedStore::Read(std::string_view name) {
  if (!MayRead()) return "";
  absl::StatusOr<std::string> bytes = store_->Get(name);
  Note(bytes.status(), of_everything_);
  return std::move(bytes).value_or("");
}

void GuardedStore::Replace(std::string_view name, std::string_view bytes) {
  // The read may start a pause.
  if (!MayWrite() || IsOfNewerFormat(Read(name)) || !MayWrite()) return;
  Note(store_->Put(name, bytes), of_writing_);
}

bool GuardedStore::Claim(std::string_view name, std::string_view bytes) {
  if (!MayWrite()) return false;
  const absl::Status status = store_->PutIfAbsent(name, bytes);
  Note(status, of_writing_);
  return status.ok();
}

bool GuardedStore::MayRead() const { return exists() && of_everything_.is_over(); }

bool GuardedStore::MayWrite() const {
  return MayRead() && of_writing_.is_over() && !config::kCacheReadOnly.Get();
}

void GuardedStore::Note(const absl::Status& outcome, Pause& pause) {
  constexpr int kLongestPauseFactor = 32;
  if (outcome.ok() || absl::IsNotFound(outcome) || absl::IsAlreadyExists(outcome)) {
    if (pause.length.count() > 0) has_warned_ = false;
    pause = {};
    return;
  }
  pause = {std::chrono::steady_clock::now(),
           std::clamp(2 * pause.length, first_pause_, kLongestPauseFactor * first_pause_)};
  if (absl::IsDeadlineExceeded(outcome)) of_everything_ = pause;
  if (!std::exchange(has_warned_, true))
    config::Warn(fmt::format("{}; {}", outcome.message(), consequence_));
}

}  // namespace kernpick::algo_cache::store

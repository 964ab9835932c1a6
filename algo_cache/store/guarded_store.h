// A store whose calls never fail. An outage costs one warning, and each failure a pause, in which
// it reads as empty and takes nothing. Not thread-safe.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "algo_cache/store/store.h"
#include "config/option.h"

namespace kernpick::algo_cache::store {

class GuardedStore {
 public:
  // One that is always empty.
  GuardedStore() = default;
  // `consequence` ends the warning. While it keeps failing, each pause is twice the last.
  GuardedStore(std::unique_ptr<Store> store, config::Duration first_pause, std::string consequence);

  bool exists() const { return store_ != nullptr; }

  // Empty if there is no such record.
  std::string Read(std::string_view name);
  // These write nothing under cache_read_only, or over a record of a newer format.
  void Replace(std::string_view name, std::string_view bytes);
  // Whether this writer was the first.
  bool Claim(std::string_view name, std::string_view bytes);

 private:
  struct Pause {
    std::chrono::steady_clock::time_point start;
    config::Duration length{0};

    bool is_over() const { return std::chrono::steady_clock::now() - start >= length; }
  };

  bool MayRead() const;
  bool MayWrite() const;
  void Note(const absl::Status& outcome, Pause& pause);

  std::unique_ptr<Store> store_;
  config::Duration first_pause_{0};
  std::string consequence_;
  Pause of_everything_;
  Pause of_writing_;  // A full store can still be read.
  bool has_warned_ = false;
};

}  // namespace kernpick::algo_cache::store

// The process-wide values. Writers take a mutex; readers of the strategy retry instead.
#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <mutex>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "config/option.h"
#include "config/registry.h"

namespace kernpick::config::internal {

class ProcessValues {
 public:
  static ProcessValues& Instance();

  absl::Status Register(const OptionBase& option);
  std::vector<const OptionBase*> options() const;
  Source SourceOf(const OptionBase& option) const;

  // Leaves alone any option whose value has a higher source than `unless_above`.
  std::vector<Replaced> Assign(std::span<const Setting> settings, Source source,
                               Source unless_above = Source::kScope);
  void Restore(std::span<const Replaced> replaced);

  uint64_t generation() const { return sequence_.load(std::memory_order_acquire) / 2; }
  uint64_t AppendStrategyKey(Key& key) const;
  Snapshot TakeSnapshot() const;

 private:
  using OptionList = std::vector<const OptionBase*>;

  // These need the mutex.
  void Write(std::span<const Setting> settings);
  void NoteChanged();

  mutable std::mutex mutex_;
  OptionList options_;
  uint64_t last_assignment_id_ = 0;
  // Twice the generation, plus one while a strategy change is being written.
  std::atomic<uint64_t> sequence_ = 0;
  // Bit i % 64 is set if the i-th strategy option may not be at its default.
  std::atomic<uint64_t> changed_ = 0;
  // Registering appends a longer list. The older ones stay, as a reader may be using them.
  std::list<OptionList> strategy_lists_ = {{}};
  std::atomic<const OptionList*> strategy_options_ = &strategy_lists_.back();
};

}  // namespace kernpick::config::internal

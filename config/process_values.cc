#include "config/process_values.h"

#include <algorithm>
#include <thread>

#include "absl/base/no_destructor.h"
#include "config/fork.h"
#include "config/views.h"
#include "fmt/format.h"

namespace kernpick::config::internal {

ProcessValues& ProcessValues::Instance() {
  static absl::NoDestructor<ProcessValues> instance;
  return *instance;
}

absl::Status ProcessValues::Register(const OptionBase& option) {
  const std::string_view name = option.name();
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != name.npos) {
    return absl::InvalidArgumentError(fmt::format("{:?} is not in snake_case", name));
  }
  const ForkSafeLock lock(mutex_);
  // KERNPICK_CONFIG names the TOML file, and `version` is that file's format.
  if (name == "config" || name == "version" ||
      std::ranges::find(options_, name, &OptionBase::name) != options_.end()) {
    return absl::AlreadyExistsError(fmt::format("the name {} is taken", name));
  }
  options_.push_back(&option);
  if (option.declaration().strategy) {
    strategy_lists_.push_back(strategy_lists_.back());
    strategy_lists_.back().push_back(&option);
    strategy_options_.store(&strategy_lists_.back(), std::memory_order_release);
    NoteChanged();
    sequence_ += 2;
  }
  started = false;
  return absl::OkStatus();
}

std::vector<const OptionBase*> ProcessValues::options() const {
  const ForkSafeLock lock(mutex_);
  return options_;
}

Source ProcessValues::SourceOf(const OptionBase& option) const {
  const ForkSafeLock lock(mutex_);
  return option.source_;
}

std::vector<Replaced> ProcessValues::Assign(std::span<const Setting> settings, Source source,
                                            Source unless_above) {
  const ForkSafeLock lock(mutex_);
  Overlay resolved;
  PutResolved(settings, resolved, [](const OptionBase& option) { return option.word_.load(); });
  const uint64_t id = ++last_assignment_id_;
  std::vector<Replaced> replaced;
  std::vector<Setting> writes;
  for (const Setting& setting : resolved.settings()) {
    const OptionBase& option = *setting.option;
    if (option.source_ > unless_above) continue;
    replaced.push_back({{&option, option.word_}, option.source_, option.assignment_id_, id});
    writes.push_back({&option, setting.Over(option.word_)});
    option.source_ = source;
    option.assignment_id_ = id;
  }
  Write(writes);
  return replaced;
}

void ProcessValues::Restore(std::span<const Replaced> replaced) {
  const ForkSafeLock lock(mutex_);
  std::vector<Setting> writes;
  for (const Replaced& old : replaced) {
    const OptionBase& option = *old.setting.option;
    if (option.assignment_id_ != old.replaced_by) continue;
    writes.push_back(old.setting);
    option.source_ = old.source;
    // With its old id back, an enclosing assignment can be undone in turn.
    option.assignment_id_ = old.assignment_id;
  }
  Write(writes);
}

void ProcessValues::Write(std::span<const Setting> settings) {
  const bool changes_strategy = std::ranges::any_of(settings, [](const Setting& setting) {
    return setting.option->declaration().strategy && setting.option->word_ != setting.word;
  });
  if (changes_strategy) ++sequence_;
  for (const Setting& setting : settings) setting.option->word_ = setting.word;
  if (!changes_strategy) return;
  NoteChanged();
  ++sequence_;
}

void ProcessValues::NoteChanged() {
  uint64_t changed = 0;
  for (size_t i = 0; const OptionBase* option : strategy_lists_.back())
    changed |= uint64_t{option->is_view() || option->word_ != option->default_word_} << i++ % 64;
  changed_ = changed;
}

uint64_t ProcessValues::AppendStrategyKey(Key& key) const {
  const size_t start = key.size();
  const Overlay* overlay = ActiveOverlay();
  while (true) {
    const uint64_t before = sequence_.load(std::memory_order_acquire);
    // A count, and then only the options that are not at their defaults: a short key hashes fast.
    key.push_back(0);
    const OptionList& options = *strategy_options_.load(std::memory_order_acquire);
    const uint64_t suspects = overlay != nullptr ? ~uint64_t{0} : changed_.load();
    for (size_t i = 0; suspects != 0 && i < options.size(); ++i) {
      if ((suspects >> i % 64 & 1) == 0) continue;
      const Word word = options[i]->WordUnder(overlay);
      if (word == options[i]->default_word_) continue;
      key.push_back(i);
      key.push_back(word);
      ++key[start];
    }
    if (before % 2 == 0 && before == sequence_.load(std::memory_order_acquire)) return before / 2;
    key.resize(start);
    std::this_thread::yield();
  }
}

Snapshot ProcessValues::TakeSnapshot() const {
  const ForkSafeLock lock(mutex_);
  Snapshot snapshot = {.strategy_generation = generation()};
  const Overlay* const overlay = ActiveOverlay();
  for (const OptionBase* option : options_) {
    if (option->is_view()) continue;
    const Setting* scoped = overlay != nullptr ? overlay->Find(option) : nullptr;
    snapshot.values.Put(
        {option, scoped != nullptr ? scoped->Over(option->word_) : option->word_.load()});
  }
  return snapshot;
}

}  // namespace kernpick::config::internal

// A bounded map that forgets what was used longest ago. Not thread-safe.
#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "absl/hash/hash.h"

namespace kernpick::algo_cache {

template <typename Value>
class LruCache {
 public:
  using Entry = std::pair<const std::string, Value>;
  // Spares a second lookup of one key, until anything is removed.
  struct Hint {
    typename std::list<Entry>::iterator entry;
    uint64_t era = 0;
  };

  explicit LruCache(size_t capacity) : capacity_(capacity) {}
  LruCache(const LruCache&) = delete;
  LruCache& operator=(const LruCache&) = delete;

  // Null on a miss. The pointer lasts until the next Put or Clear.
  Value* Find(std::string_view key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return &found->second->second;
  }

  Value* Find(std::string_view key, Hint& hint) {
    if (hint.era == era_) {
      entries_.splice(entries_.begin(), entries_, hint.entry);
    } else if (Find(key) != nullptr) {
      hint = {entries_.begin(), era_};
    } else {
      return nullptr;
    }
    return &hint.entry->second;
  }

  Value& Put(std::string_view key, Value value) {
    if (Value* held = Find(key)) return *held = std::move(value);
    if (entries_.size() == capacity_) {
      index_.erase(entries_.back().first);
      entries_.pop_back();
      ++era_;
    }
    entries_.emplace_front(key, std::move(value));
    index_.emplace(entries_.front().first, entries_.begin());
    return entries_.front().second;
  }

  void Clear() {
    index_.clear();
    entries_.clear();
    ++era_;
  }

  const std::list<Entry>& entries() const { return entries_; }

 private:
  size_t capacity_;
  uint64_t era_ = 1;
  std::list<Entry> entries_;  // Most recent first.
  std::unordered_map<std::string_view, typename std::list<Entry>::iterator,
                     absl::Hash<std::string_view>>
      index_;
};

}  // namespace kernpick::algo_cache

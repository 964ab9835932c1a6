// Looking after a directory store, which other processes may be using meanwhile.
#pragma once

#include <cstdint>
#include <ctime>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "config/redis_url.h"

namespace kernpick::algo_cache::store {

enum class FileState { kSound, kDamaged, kNewer, kBeingWritten, kAbandoned, kForeign, kUnreadable };
std::string_view FileStateName(FileState state);

struct FileReport {
  std::string path;
  FileState state = FileState::kForeign;
  int64_t bytes = 0;
  std::time_t modified = 0;
  // The rest is of a sound record.
  std::string_view kind;
  std::string environment;
  std::string problem;
  std::string strategy;
  std::string algorithm;  // The one decided on, or the fastest.
};

// A folder that does not exist is an empty store.
absl::StatusOr<std::vector<FileReport>> Survey(const std::string& folder);

// Whether the server answers a read.
absl::Status CheckServer(const config::RedisUrl& url);

struct PruneRules {
  double most_seconds_old = std::numeric_limits<double>::infinity();
  int64_t most_bytes = std::numeric_limits<int64_t>::max();
  bool decisions_too = false;
  bool dry_run = false;
};

// Removes, and returns, what is damaged or abandoned, and then the oldest records.
absl::StatusOr<std::vector<FileReport>> Prune(const std::string& folder, const PruneRules& rules);

struct MergeCounts {
  int64_t added = 0;
  int64_t extended = 0;
  int64_t unchanged = 0;
  int64_t conflicts = 0;  // Decisions that differ. The target's stand.
  int64_t skipped = 0;    // Damaged, unreadable, or of a newer format on either side.
};

absl::StatusOr<MergeCounts> MergeStores(const std::string& source, const std::string& target);

}  // namespace kernpick::algo_cache::store

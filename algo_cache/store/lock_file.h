// Lock files: every choice of a program, as sorted TOML. docs/reference/repeatability.md describes
// the format.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace kernpick::algo_cache::store {

inline constexpr size_t kLargestLockFile = size_t{64} << 20;

struct LockedAlgorithm {
  std::string name;
  std::string recipe;

  auto operator<=>(const LockedAlgorithm&) const = default;
};

// By the options that limited the candidates when it was chosen, which are mostly none.
using LockEntries = std::map<std::string, LockedAlgorithm>;
using LockSection = std::map<std::string, LockEntries>;  // By problem.

struct LockContents {
  std::map<std::string, LockSection> sections;  // By environment.
  // Whether a problem that it lacks takes the entry of the nearest one in its family.
  bool nearest = false;

  bool operator==(const LockContents&) const = default;
};

std::string FormatLock(const LockContents& contents);
// An error names the path and the line.
absl::StatusOr<LockContents> ParseLock(std::string_view path, std::string bytes);
absl::StatusOr<LockContents> ReadLockFile(const std::string& path);

// Adds to what the file holds, in one atomic step. `nearest`, once set, stays. A file that is no
// lock file is left alone.
absl::Status UpdateLockFile(const std::string& path, const LockContents& added);

}  // namespace kernpick::algo_cache::store

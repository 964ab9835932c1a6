// Choices on their way to a lock file, and from one.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "algo_cache/candidate.h"
#include "algo_cache/explanation.h"
#include "algo_cache/problem.h"
#include "algo_cache/store/lock_file.h"

namespace kernpick::algo_cache {

// Every choice so far. Thread-safe.
class UsedChoices {
 public:
  explicit UsedChoices(size_t most_choices) : most_choices_(most_choices) {}

  // Under the strategy in force. The latest stands, but no guess replaces a measured choice.
  void Note(const Explanation& why, const Candidate& chosen);
  // Fails if it has had to leave a choice out.
  absl::StatusOr<store::LockContents> Contents();
  void Clear();

 private:
  struct Entry {
    std::string under;
    store::LockedAlgorithm algorithm;
    bool is_guess;

    auto operator<=>(const Entry&) const = default;
  };
  using Entries = absl::InlinedVector<const Entry*, 1>;

  size_t most_choices_;
  std::mutex mutex_;
  std::set<Entry> distinct_;  // Few, so problems share them.
  std::map<std::string, std::map<std::string, Entries>> sections_;
  size_t choices_ = 0;
  bool overflowed_ = false;
};

// The file that `lock_file` names, which is read again when it changes. Thread-safe.
class LockReader {
 public:
  struct Entry {
    // The one that was chosen under the options in force, or else all.
    std::vector<store::LockedAlgorithm> algorithms;
    bool is_neighbours = false;
  };
  // It gives at least one algorithm.
  absl::StatusOr<Entry> Find(const Problem& problem);

 private:
  struct File {
    std::string path;  // Absolute, from its first use.
    std::string stamp;
    store::LockContents contents;
    std::unordered_map<const store::LockEntries*, Family> families;  // Those worked out so far.
  };

  absl::StatusOr<File*> Load();
  // The end of `section` if it has none of the problem's family. Of equals, the first is taken.
  static store::LockSection::const_iterator Nearest(File& file, const store::LockSection& section,
                                                    const Problem& problem);

  std::mutex mutex_;
  std::map<std::string, File> files_;
};

}  // namespace kernpick::algo_cache

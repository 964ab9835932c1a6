// A store in a folder. It takes no file locks, so it works on NFS.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/store/file_system.h"
#include "algo_cache/store/store.h"

namespace kernpick::algo_cache::store {

struct StoredFile {
  enum class Role {
    kRecord,
    kBeingWritten,
    kAbandoned,  // By a writer that died.
    kForeign,
    kUnreadable,  // A shard that cannot be listed.
  };

  std::string path;
  Role role = Role::kForeign;
  std::string name;  // A record's.
  FileInfo info;
};

class DirectoryStore : public Store {
 public:
  static constexpr int64_t kDefaultSizeCap = int64_t{1} << 30;

  // Creates nothing until the first write. A relative `root` is fixed here.
  explicit DirectoryStore(const std::string& root, FileSystem& files = FileSystem::Real(),
                          int64_t size_cap = kDefaultSizeCap);

  absl::StatusOr<std::string> Get(std::string_view name) override;
  absl::Status Put(std::string_view name, std::string_view bytes) override;
  absl::Status PutIfAbsent(std::string_view name, std::string_view bytes) override;

  // What all the shards hold. It fails only if none can be listed.
  absl::StatusOr<std::vector<StoredFile>> List();

 private:
  std::string ShardOf(std::string_view name) const;
  std::string PathOf(std::string_view name) const;
  absl::Status Write(std::string_view name, std::string_view bytes, bool replace);
  int Publish(const std::string& temporary, const std::string& path, bool replace);
  int ListShard(const std::string& shard, std::vector<StoredFile>& listed);
  void Trim(const std::string& shard);

  std::string root_;
  FileSystem& files_;
  int64_t shard_cap_;
};

}  // namespace kernpick::algo_cache::store

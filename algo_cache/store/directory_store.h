// A store in a folder. It takes no file locks, so it works on NFS.
#ifndef ALGO_CACHE_STORE_DIRECTORY_STORE_H_
#define ALGO_CACHE_STORE_DIRECTORY_STORE_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "algo_cache/store/store.h"

namespace kernpick::algo_cache::store {

class DirectoryStore : public Store {
 public:
  static constexpr int64_t kDefaultSizeCap = int64_t{1} << 30;

  // Creates nothing until the first write. A relative `root` is fixed here.
  explicit DirectoryStore(const std::string& root, int64_t size_cap = kDefaultSizeCap);

  absl::StatusOr<std::string> Get(std::string_view name) override;
  absl::Status Put(std::string_view name, std::string_view bytes) override;
  absl::Status PutIfAbsent(std::string_view name, std::string_view bytes) override;

 private:
  std::string ShardOf(std::string_view name) const;
  std::string PathOf(std::string_view name) const;
  // Writes a temporary file, and gives it its name by `publish`: rename or link.
  absl::Status Write(std::string_view name, std::string_view bytes,
                     int (*publish)(const char* from, const char* to));

  std::string root_;
  int64_t shard_cap_;
};

}  // namespace kernpick::algo_cache::store

#endif  // ALGO_CACHE_STORE_DIRECTORY_STORE_H_

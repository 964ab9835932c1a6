// The calls that a directory store makes. Tests derive from it to make them fail.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

namespace kernpick::algo_cache::store {

struct FileInfo {
  std::string name;
  int64_t bytes = 0;  // On disk, in whole blocks.
  std::time_t modified = 0;
};

// Each returns 0, or an errno.
class FileSystem {
 public:
  static FileSystem& Real();
  virtual ~FileSystem() = default;

  // What is not a regular file counts as absent.
  virtual int Read(const std::string& path, size_t most_bytes, std::string& bytes);
  // The file must be new. If it is to replace the file `replaced`, it takes that one's mode, group
  // and owner. With `durable`, it waits for the disk.
  virtual int Create(const std::string& path, std::string_view bytes, const std::string& replaced,
                     bool durable);
  virtual int MakeFolders(const std::string& path);
  virtual int List(const std::string& folder, std::vector<FileInfo>& files);
  virtual int Rename(const std::string& from, const std::string& to);
  virtual int RenameIfAbsent(const std::string& from, const std::string& to);
  virtual int Link(const std::string& from, const std::string& to);
  virtual int Remove(const std::string& path);
};

// A name beside `path` that no other process will pick, on any machine.
std::string TemporaryPath(std::string_view path);

// "cannot ACTION PATH: CAUSE"
std::string DescribeFailure(std::string_view action, std::string_view path, int error);

}  // namespace kernpick::algo_cache::store

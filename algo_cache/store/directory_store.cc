#include "algo_cache/store/directory_store.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <random>
#include <tuple>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::store {
namespace {

namespace fs = std::filesystem;

constexpr int kShards = 256;
constexpr int64_t kBlockSize = 4096;
constexpr std::time_t kAbandonedAfterSeconds = 3600;

absl::Status Failure(std::string_view action, std::string_view path, int error = errno) {
  return absl::UnavailableError(
      fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(error)));
}

absl::Status WriteNewFile(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return Failure("create", path);
  absl::Status status;
  while (!bytes.empty() && status.ok()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(written);
    if (written < 0 && errno != EINTR) status = Failure("write", path);
  }
  // NFS reports a full disk only here.
  if (close(file) != 0) status.Update(Failure("write", path));
  return status;
}

bool IsOurs(const fs::path& path) {
  constexpr size_t kHashDigits = 32;
  return path.filename().native().find_first_not_of("0123456789abcdef") == kHashDigits;
}

// Holds one shard to its share of the cap, so that no write has to walk the whole store.
// Failures are ignored: another process may be trimming too.
void Trim(const std::string& shard, int64_t cap) {
  struct File {
    bool is_decision;  // Evicted last, as losing one can change a job's bits.
    std::time_t modified;
    int64_t size;
    fs::path path;
  };
  std::vector<File> files;
  int64_t total = 0;
  std::error_code error;
  for (fs::directory_iterator entry(shard, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    struct stat info = {};
    if (!IsOurs(path) || lstat(path.c_str(), &info) != 0) continue;
    if (path.extension() == ".tmp") {
      if (std::time(nullptr) - info.st_mtime > kAbandonedAfterSeconds) unlink(path.c_str());
      continue;
    }
    const int64_t size = (info.st_size + kBlockSize - 1) / kBlockSize * kBlockSize;
    files.push_back({path.native().ends_with(".decision.json"), info.st_mtime, size, path});
    total += size;
  }
  if (total <= cap) return;
  std::ranges::sort(files, {}, [](const File& f) { return std::tie(f.is_decision, f.modified); });
  for (const File& file : files) {
    if (total <= cap) return;
    unlink(file.path.c_str());
    total -= file.size;
  }
}

}  // namespace

DirectoryStore::DirectoryStore(const std::string& root, int64_t size_cap)
    : shard_cap_(size_cap / kShards) {
  std::error_code error;
  root_ = fs::absolute(root, error);
  if (error) root_ = root;
}

std::string DirectoryStore::ShardOf(std::string_view name) const {
  return fmt::format("{}/v1/{}", root_, name.substr(0, 2));
}

std::string DirectoryStore::PathOf(std::string_view name) const {
  return fmt::format("{}/{}.json", ShardOf(name), name);
}

absl::StatusOr<std::string> DirectoryStore::Get(std::string_view name) {
  const std::string path = PathOf(name);
  // Without O_NONBLOCK, a stray FIFO would hang the job.
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0) {
    return errno == ENOENT || errno == ESTALE ? absl::NotFoundError(path) : Failure("open", path);
  }
  const absl::Cleanup closer = [file] { close(file); };
  struct stat info = {};
  if (fstat(file, &info) != 0 || !S_ISREG(info.st_mode)) return absl::NotFoundError(path);
  std::string bytes(std::min<size_t>(info.st_size, kLargestRecord + 1), '\0');
  size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t got = read(file, bytes.data() + filled, bytes.size() - filled);
    if (got == 0) break;
    if (got > 0) filled += got;
    // On NFS, a stale handle means that the record was replaced just now.
    if (got < 0 && errno == ESTALE) return absl::NotFoundError(path);
    if (got < 0 && errno != EINTR) return Failure("read", path);
  }
  bytes.resize(filled);
  return bytes;
}

absl::Status DirectoryStore::Put(std::string_view name, std::string_view bytes) {
  return Write(name, bytes, std::rename);
}

absl::Status DirectoryStore::PutIfAbsent(std::string_view name, std::string_view bytes) {
  return Write(name, bytes, link);
}

absl::Status DirectoryStore::Write(std::string_view name, std::string_view bytes,
                                   int (*publish)(const char* from, const char* to)) {
  const std::string shard = ShardOf(name);
  std::error_code error;
  fs::create_directories(shard, error);
  if (error) return Failure("create", shard, error.value());
  // Process ids repeat across the machines that share a folder.
  std::random_device random;
  const std::string temporary = fmt::format("{}/{}.{:x}{:x}.tmp", shard, name, random(), random());
  const std::string path = PathOf(name);
  absl::Status status = WriteNewFile(temporary, bytes);
  if (status.ok() && publish(temporary.c_str(), path.c_str()) != 0) {
    status = errno == EEXIST ? absl::AlreadyExistsError(path) : Failure("publish", path);
  }
  unlink(temporary.c_str());
  if (status.ok()) Trim(shard, shard_cap_);
  return status;
}

}  // namespace kernpick::algo_cache::store

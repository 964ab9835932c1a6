// Records in whichever store the `cache` option names. No call fails: a store that does costs one
// warning, and is then left alone. Not thread-safe.
#ifndef ALGO_CACHE_STORE_ARCHIVE_H_
#define ALGO_CACHE_STORE_ARCHIVE_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "algo_cache/store/file_system.h"
#include "algo_cache/store/record.h"
#include "algo_cache/store/store.h"

namespace kernpick::algo_cache::store {

class Archive {
 public:
  explicit Archive(FileSystem& files = FileSystem::Real()) : files_(files) {}

  // The value of `cache`, or empty under `cache_read_only`. It lasts for good.
  static std::string_view WriteTarget();

  std::optional<MeasurementRecord> ReadMeasurements(const RecordKey& key);
  void WriteMeasurements(const RecordKey& key, const MeasurementRecord& record);

  std::optional<CandidateRecord> ReadCandidates(const RecordKey& key);
  void WriteCandidates(const RecordKey& key, const CandidateRecord& record);

  std::optional<std::string> ReadDecision(const RecordKey& key);
  // Returns the algorithm that was published first, which may be another process's.
  std::string PublishDecision(const RecordKey& key, const std::string& algorithm);

 private:
  struct Location {
    std::unique_ptr<Store> store;
    bool readable = false;
    bool writable = false;
  };

  Location& Current();
  bool MayWrite();
  // Empty if there is no such record.
  std::string Read(std::string_view name);
  void Replace(std::string_view name, std::string_view bytes);
  // Nothing if what is in the way cannot be read.
  std::optional<std::string> Claim(const RecordKey& key, const std::string& algorithm);
  void StopWriting(const absl::Status& cause);

  FileSystem& files_;
  std::map<std::string, Location> locations_;
};

}  // namespace kernpick::algo_cache::store

#endif  // ALGO_CACHE_STORE_ARCHIVE_H_

// Records in whichever store the `cache` option names. No call fails. Not thread-safe.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "algo_cache/store/file_system.h"
#include "algo_cache/store/guarded_store.h"
#include "algo_cache/store/record.h"

namespace kernpick::algo_cache::store {

class RecordStore {
 public:
  explicit RecordStore(FileSystem& files = FileSystem::Real()) : files_(files) {}

  // The value of `cache`, or empty under `cache_read_only`. It lasts for good.
  static std::string_view WriteTarget();

  std::optional<MeasurementRecord> ReadMeasurements(const RecordKey& key);
  // A server is not asked if this machine's copy `suffices`.
  std::optional<MeasurementRecord> ReadMeasurements(
      const RecordKey& key, absl::FunctionRef<bool(const MeasurementRecord&)> suffices);
  void WriteMeasurements(const RecordKey& key, const MeasurementRecord& record);

  std::optional<CandidateRecord> ReadCandidates(const RecordKey& key);
  void WriteCandidates(const RecordKey& key, const CandidateRecord& record);

  std::optional<std::string> ReadDecision(const RecordKey& key);
  // Returns the algorithm that was published first, which may be another process's.
  std::string PublishDecision(const RecordKey& key, const std::string& algorithm);

 private:
  struct Location {
    GuardedStore store;
    // In front of a server. Of decisions, it holds only those that the server has had.
    GuardedStore copies;
    bool trusts_copies = true;
  };

  Location& Current();
  Location Open(const std::string& cache) const;
  // For a record that no later one extends.
  template <typename Decode>
  auto ReadThrough(const RecordKey& key, std::string_view name, Decode decode);
  void Replace(std::string_view name, std::string_view bytes);
  // Nothing if what is in the way cannot be read.
  std::optional<std::string> Claim(const RecordKey& key, const std::string& algorithm);

  FileSystem& files_;
  std::map<std::string, Location> locations_;
};

}  // namespace kernpick::algo_cache::store

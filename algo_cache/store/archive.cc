#include "algo_cache/store/archive.h"

#include <utility>

#include "algo_cache/store/directory_store.h"
#include "config/errors.h"
#include "config/options.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::store {

std::optional<MeasurementRecord> Archive::ReadMeasurements(const RecordKey& key) {
  return DecodeMeasurements(key, Read(MeasurementsName(key)));
}

void Archive::WriteMeasurements(const RecordKey& key, const MeasurementRecord& record) {
  Replace(MeasurementsName(key), EncodeMeasurements(key, record));
}

std::optional<CandidateRecord> Archive::ReadCandidates(const RecordKey& key) {
  return DecodeCandidates(key, Read(CandidatesName(key)));
}

void Archive::WriteCandidates(const RecordKey& key, const CandidateRecord& record) {
  Replace(CandidatesName(key), EncodeCandidates(key, record));
}

std::optional<std::string> Archive::ReadDecision(const RecordKey& key) {
  return DecodeDecision(key, Read(DecisionName(key)));
}

std::string Archive::PublishDecision(const RecordKey& key, const std::string& algorithm) {
  const std::string bytes = EncodeDecision(key, algorithm);
  if (Current().writable) {
    const absl::Status status = Current().store->PutIfAbsent(DecisionName(key), bytes);
    if (status.ok()) return algorithm;
    if (!absl::IsAlreadyExists(status)) StopWriting(status);
  }
  if (std::optional<std::string> first = ReadDecision(key)) return *std::move(first);
  Replace(DecisionName(key), bytes);  // What is there is damaged.
  return algorithm;
}

Archive::Location& Archive::Current() {
  const std::string& cache = config::kCache.Get();
  const auto [location, is_new] = locations_.try_emplace(cache);
  if (is_new && cache != config::kCacheOff) {
    location->second = {std::make_unique<DirectoryStore>(cache), true, true};
  }
  return location->second;
}

std::string Archive::Read(std::string_view name) {
  Location& location = Current();
  if (!location.readable) return "";
  absl::StatusOr<std::string> bytes = location.store->Get(name);
  if (bytes.ok()) return *std::move(bytes);
  if (!absl::IsNotFound(bytes.status())) {
    StopWriting(bytes.status());
    location.readable = false;
  }
  return "";
}

void Archive::Replace(std::string_view name, std::string_view bytes) {
  if (IsOfNewerFormat(Read(name)) || !Current().writable) return;
  const absl::Status status = Current().store->Put(name, bytes);
  if (!status.ok()) StopWriting(status);
}

void Archive::StopWriting(const absl::Status& cause) {
  if (!std::exchange(Current().writable, false)) return;
  config::Warn(fmt::format("{}; from now on measurements for the cache {} stay in memory only",
                           cause.message(), config::kCache.Get()));
}

}  // namespace kernpick::algo_cache::store

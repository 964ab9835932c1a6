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

std::optional<std::string> Archive::Claim(const RecordKey& key, const std::string& algorithm) {
  if (MayWrite()) {
    const absl::Status status =
        Current().store->PutIfAbsent(DecisionName(key), EncodeDecision(key, algorithm));
    if (status.ok()) return algorithm;
    if (!absl::IsAlreadyExists(status)) StopWriting(status);
  }
  return ReadDecision(key);
}

std::string Archive::PublishDecision(const RecordKey& key, const std::string& algorithm) {
  if (std::optional<std::string> first = Claim(key, algorithm)) return *std::move(first);
  // Replacing has no first writer, so all who find the record unreadable agree on a spare one
  // first.
  RecordKey spare = key;
  spare.strategy += " (spare)";
  const std::optional<std::string> agreed = Claim(spare, algorithm);
  if (!agreed) Replace(DecisionName(spare), EncodeDecision(spare, algorithm));
  Replace(DecisionName(key), EncodeDecision(key, agreed.value_or(algorithm)));
  return agreed.value_or(algorithm);
}

std::string_view Archive::WriteTarget() {
  return config::kCacheReadOnly.Get() ? std::string_view() : config::kCache.Get();
}

Archive::Location& Archive::Current() {
  const std::string& cache = config::kCache.Get();
  const auto [location, is_new] = locations_.try_emplace(cache);
  if (is_new && cache != config::kOff) {
    location->second = {std::make_unique<DirectoryStore>(cache, files_), true, true};
  }
  return location->second;
}

bool Archive::MayWrite() { return Current().writable && !config::kCacheReadOnly.Get(); }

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
  if (IsOfNewerFormat(Read(name)) || !MayWrite()) return;
  const absl::Status status = Current().store->Put(name, bytes);
  if (!status.ok()) StopWriting(status);
}

void Archive::StopWriting(const absl::Status& cause) {
  if (!std::exchange(Current().writable, false)) return;
  config::Warn(fmt::format("{}; from now on measurements for the cache {} stay in memory only",
                           cause.message(), config::kCache.Get()));
}

}  // namespace kernpick::algo_cache::store

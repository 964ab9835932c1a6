#include "algo_cache/store/record_store.h"

#include <limits>
#include <memory>
#include <utility>

#include "algo_cache/store/directory_store.h"
#include "algo_cache/store/redis_store.h"
#include "config/options.h"
#include "config/redis_url.h"
#include "fmt/format.h"
#include "xxhash.h"

namespace kernpick::algo_cache::store {
namespace {

constexpr config::Duration kForGood(std::numeric_limits<double>::infinity());
// So an outage takes at most a tenth of the time, and soon far less.
constexpr int kPauseInTimeouts = 10;

// Each server, database and prefix has its own, as their decisions differ.
std::optional<std::string> FolderOfCopies(const config::RedisUrl& url) {
  const std::string root = config::internal::NormalizeFolder(url.local.value_or("on"))
                               .value_or(std::string(config::kOff));
  if (root == config::kOff) return std::nullopt;
  const std::string source = fmt::format("{}/{}/{}", url.Server(), url.database, url.prefix);
  return fmt::format("{}/redis/{:016x}", root, XXH3_64bits(source.data(), source.size()));
}

}  // namespace

template <typename Decode>
auto RecordStore::ReadThrough(const RecordKey& key, std::string_view name, Decode decode) {
  Location& location = Current();
  const std::string copied = location.copies.Read(name);
  auto copy = decode(key, copied);
  if (copy && location.trusts_copies) return copy;
  const std::string bytes = location.store.Read(name);
  auto record = decode(key, bytes);
  if (record) location.copies.Replace(name, bytes);
  if (!record && copy) location.store.Claim(name, copied);
  return record ? record : copy;
}

std::optional<MeasurementRecord> RecordStore::ReadMeasurements(const RecordKey& key) {
  return ReadMeasurements(key, [](const MeasurementRecord& /*copy*/) { return false; });
}

std::optional<MeasurementRecord> RecordStore::ReadMeasurements(
    const RecordKey& key, absl::FunctionRef<bool(const MeasurementRecord&)> suffices) {
  Location& location = Current();
  const std::string name = MeasurementsName(key);
  std::optional<MeasurementRecord> copy = DecodeMeasurements(key, location.copies.Read(name));
  if (copy && location.trusts_copies && suffices(*copy)) return copy;
  std::optional<MeasurementRecord> record = DecodeMeasurements(key, location.store.Read(name));
  // The copy may hold what was measured during an outage, or what the server has lost.
  if (copy) {
    const Measurements served = record ? record->measurements : Measurements();
    record = {record.value_or(*copy).created_us, Unite(served, copy->measurements)};
    if (record->measurements != served)
      location.store.Replace(name, EncodeMeasurements(key, *record));
  }
  if (record && location.copies.exists())
    location.copies.Replace(name, EncodeMeasurements(key, *record));
  return record;
}

void RecordStore::WriteMeasurements(const RecordKey& key, const MeasurementRecord& record) {
  Replace(MeasurementsName(key), EncodeMeasurements(key, record));
}

std::optional<CandidateRecord> RecordStore::ReadCandidates(const RecordKey& key) {
  return ReadThrough(key, CandidatesName(key), DecodeCandidates);
}

void RecordStore::WriteCandidates(const RecordKey& key, const CandidateRecord& record) {
  Replace(CandidatesName(key), EncodeCandidates(key, record));
}

std::optional<std::string> RecordStore::ReadDecision(const RecordKey& key) {
  return ReadThrough(key, DecisionName(key), DecodeDecision);
}

std::optional<std::string> RecordStore::Claim(const RecordKey& key, const std::string& algorithm) {
  Location& location = Current();
  const std::string name = DecisionName(key);
  if (auto copy = DecodeDecision(key, location.copies.Read(name))) return copy;
  const std::string bytes = EncodeDecision(key, algorithm);
  if (!location.store.Claim(name, bytes)) return ReadDecision(key);
  location.copies.Replace(name, bytes);
  return algorithm;
}

std::string RecordStore::PublishDecision(const RecordKey& key, const std::string& algorithm) {
  if (std::optional<std::string> first = Claim(key, algorithm)) return *std::move(first);
  // Replacing has no first writer, so all who find the record unreadable agree on a spare one
  // first.
  RecordKey spare = key;
  spare.strategy += " (spare)";
  const std::optional<std::string> agreed = Claim(spare, algorithm);
  GuardedStore& store = Current().store;
  if (!agreed) store.Replace(DecisionName(spare), EncodeDecision(spare, algorithm));
  store.Replace(DecisionName(key), EncodeDecision(key, agreed.value_or(algorithm)));
  return agreed.value_or(algorithm);
}

std::string_view RecordStore::WriteTarget() {
  return config::kCacheReadOnly.Get() ? std::string_view() : config::kCache.Get();
}

RecordStore::Location& RecordStore::Current() {
  const std::string& cache = config::kCache.Get();
  const auto [location, is_new] = locations_.try_emplace(cache);
  if (is_new && cache != config::kOff) location->second = Open(cache);
  return location->second;
}

RecordStore::Location RecordStore::Open(const std::string& cache) const {
  const absl::StatusOr<config::RedisUrl> parsed = config::RedisUrl::Parse(cache);
  if (!parsed.ok()) {
    return {{std::make_unique<DirectoryStore>(cache, files_), kForGood,
             fmt::format("from now on measurements for the cache {} stay in memory only", cache)}};
  }
  const config::RedisUrl& url = *parsed;
  Location location = {{std::make_unique<RedisStore>(url),
                        config::Duration(kPauseInTimeouts * url.timeout_seconds),
                        "until that changes, this machine measures and decides by itself"}};
  location.trusts_copies = !url.confirm;
  if (const std::optional<std::string> folder = FolderOfCopies(url)) {
    location.copies = {std::make_unique<DirectoryStore>(*folder, files_), kForGood,
                       "from now on this process keeps no copies of the server's records"};
  }
  return location;
}

void RecordStore::Replace(std::string_view name, std::string_view bytes) {
  Current().copies.Replace(name, bytes);
  Current().store.Replace(name, bytes);
}

}  // namespace kernpick::algo_cache::store

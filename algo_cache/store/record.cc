#include "algo_cache/store/record.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <set>
#include <span>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "algo_cache/store/store.h"
#include "fmt/format.h"
#include "nlohmann/json.hpp"
#include "xxhash.h"

namespace kernpick::algo_cache::store {
namespace {

using Json = nlohmann::json;

constexpr int kFormat = 1;
constexpr std::string_view kOpening = R"({"format":)";
// Wide of any real time, and narrow enough that ratios of times stay finite.
constexpr double kFewestSeconds = 1e-15;
constexpr double kMostSeconds = 1e9;
constexpr int64_t kMostScales = 1'000'000;
constexpr int kMostNesting = 8;
constexpr size_t kMostEntries = 4096;
constexpr size_t kHashDigits = 32;

// The checksum covers the body's bytes as written, so it does not depend on a JSON library.
std::string Header(std::string_view body) {
  return fmt::format(R"({}{},"checksum":"{:016x}","body":)", kOpening, kFormat,
                     XXH3_64bits(body.data(), body.size()));
}

std::string Seal(const RecordKey& key, Json body) {
  body["environment"] = key.environment;
  body["problem"] = key.problem;
  if (!key.strategy.empty()) body["strategy"] = key.strategy;
  const std::string text = body.dump(-1, ' ', false, Json::error_handler_t::replace);
  return fmt::format("{}{}}}\n", Header(text), text);
}

std::string_view Trimmed(std::string_view bytes) {
  return absl::StripAsciiWhitespace(absl::StripPrefix(bytes, "\xEF\xBB\xBF"));
}

// The body's text, if the checksum is right.
std::optional<std::string_view> Unseal(std::string_view bytes) {
  if (bytes.size() > kLargestRecord) return std::nullopt;
  bytes = Trimmed(bytes);
  const size_t header_size = Header("").size();
  if (bytes.size() <= header_size || !absl::ConsumeSuffix(&bytes, "}")) return std::nullopt;
  const std::string_view text = bytes.substr(header_size);
  return bytes.starts_with(Header(text)) ? std::optional(text) : std::nullopt;
}

// It and the readers below throw on a body of the wrong shape.
Json Parse(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      in_string = !in_string;
    } else if (!in_string) {
      depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
      if (depth > kMostNesting) throw std::out_of_range("nested too deeply");
    }
  }
  return Json::parse(text);
}

int64_t ReadInteger(const Json& number, uint64_t most = std::numeric_limits<int64_t>::max()) {
  if (!number.is_number_unsigned() || number.get<uint64_t>() > most)
    throw std::out_of_range("not a count");
  return number.get<int64_t>();
}

template <typename Enum>
Enum ReadEnum(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::out_of_range("not a known name");
  return static_cast<Enum>(found - names.begin());
}

// No two entries may share this. Failures of several versions are kept, but one version is listed.
std::pair<std::string, std::string> IdentityOf(const Measurement& entry) {
  return {entry.name, entry.recipe};
}
std::pair<std::string, std::string> IdentityOf(const Candidate& entry) { return {entry.name, ""}; }

template <typename Entry>
std::vector<Entry> ReadEntries(const Json& list, Entry (*read)(const Json&)) {
  if (!list.is_array() || list.size() > kMostEntries) throw std::out_of_range("not a short list");
  std::vector<Entry> entries;
  std::set<std::pair<std::string, std::string>> seen;
  for (const Json& item : list) {
    Entry entry = read(item);
    if (!seen.insert(IdentityOf(entry)).second) {
      throw std::invalid_argument("an entry is repeated");
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

Candidate ReadCandidate(const Json& item) {
  return {.name = item.at("name").get<std::string>(),
          .recipe = item.at("recipe").get<std::string>(),
          .workspace_bytes = ReadInteger(item.at("workspace")),
          .traits = {.deterministic = item.at("deterministic").get<bool>(),
                     .rounding = ReadEnum<Rounding>(item.at("rounding"), kRoundingNames),
                     .accumulation =
                         ReadEnum<Accumulation>(item.at("accumulation"), kAccumulationNames),
                     .transforms = item.at("transforms").get<bool>()},
          .estimated_seconds = item.at("estimated_seconds").get<double>(),
          .needs_check = item.at("needs_check").get<bool>(),
          .family = item.at("family").get<std::string>(),
          .most_raced_in_family =
              static_cast<int>(ReadInteger(item.at("most_raced_in_family"), kMostEntries))};
}

Measurement ReadMeasurement(const Json& trial) {
  Measurement measurement = {
      .name = trial.at("name").get<std::string>(),
      .recipe = trial.at("recipe").get<std::string>(),
      .status = ReadEnum<TrialStatus>(trial.at("status"), kTrialStatusNames),
      .reason = trial.value("reason", ""),
  };
  if (measurement.status == TrialStatus::kUntried || measurement.status == TrialStatus::kExcluded) {
    throw std::out_of_range("status");
  }
  if (measurement.status == TrialStatus::kTimeout)
    measurement.seconds = trial.at("limit").get<double>();
  if (measurement.timed()) {
    measurement.seconds = trial.at("seconds").get<double>();
    measurement.scale = static_cast<int>(ReadInteger(trial.at("scale"), kMostScales));
    measurement.rough = trial.value("rough", false);
    measurement.disturbed = trial.value("disturbed", false);
    if (measurement.seconds < kFewestSeconds || measurement.seconds > kMostSeconds) {
      throw std::out_of_range("time");
    }
  }
  return measurement;
}

decltype(AnyRecord::body) ReadBody(RecordKind kind, const Json& body) {
  if (kind == RecordKind::kDecision) return body.at("algorithm").get<std::string>();
  const int64_t created_us = ReadInteger(body.at("created_us"));
  if (kind == RecordKind::kCandidates) {
    return CandidateRecord{created_us, ReadEntries(body.at("candidates"), ReadCandidate)};
  }
  return MeasurementRecord{created_us, ReadEntries(body.at("trials"), ReadMeasurement)};
}

std::string Name(const RecordKey& key, RecordKind kind) {
  const std::string text = key.Text();
  const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
  return fmt::format("{:016x}{:016x}.{}", hash.high64, hash.low64,
                     kRecordKindNames.at(static_cast<size_t>(kind)));
}

template <typename Body>
std::optional<Body> Decode(std::string_view name, std::string_view bytes) {
  std::optional<AnyRecord> record = DecodeAny(name, bytes);
  if (!record) return std::nullopt;
  return std::get<Body>(std::move(record->body));
}

}  // namespace

std::string RecordKey::Text() const {
  return fmt::format("{}\n{}\n{}", environment, problem, strategy);
}

std::optional<RecordKind> KindOfName(std::string_view name) {
  if (name.find_first_not_of("0123456789abcdef") != kHashDigits || name[kHashDigits] != '.')
    return std::nullopt;
  const auto* const found = std::ranges::find(kRecordKindNames, name.substr(kHashDigits + 1));
  if (found == kRecordKindNames.end()) return std::nullopt;
  return static_cast<RecordKind>(found - kRecordKindNames.begin());
}

std::string MeasurementsName(const RecordKey& key) { return Name(key, RecordKind::kMeasurements); }

std::string CandidatesName(const RecordKey& key) { return Name(key, RecordKind::kCandidates); }

std::string DecisionName(const RecordKey& key) { return Name(key, RecordKind::kDecision); }

std::string EncodeMeasurements(const RecordKey& key, const MeasurementRecord& record) {
  Json trials = Json::array();
  for (const Measurement& measurement : record.measurements) {
    Json& trial = trials.emplace_back();
    trial["name"] = measurement.name;
    trial["recipe"] = measurement.recipe;
    trial["status"] = TrialStatusName(measurement.status);
    if (!measurement.reason.empty()) trial["reason"] = measurement.reason;
    if (measurement.timed()) {
      trial["seconds"] = measurement.seconds;
      trial["scale"] = measurement.scale;
      if (measurement.rough) trial["rough"] = true;
      if (measurement.disturbed) trial["disturbed"] = true;
    }
    if (measurement.status == TrialStatus::kTimeout) trial["limit"] = measurement.seconds;
  }
  return Seal(key, {{"created_us", record.created_us}, {"trials", std::move(trials)}});
}

std::string EncodeCandidates(const RecordKey& key, const CandidateRecord& record) {
  Json list = Json::array();
  for (const Candidate& candidate : record.candidates) {
    Json& item = list.emplace_back();
    item["name"] = candidate.name;
    item["recipe"] = candidate.recipe;
    item["workspace"] = candidate.workspace_bytes;
    item["deterministic"] = candidate.traits.deterministic;
    item["rounding"] = kRoundingNames.at(static_cast<size_t>(candidate.traits.rounding));
    item["accumulation"] =
        kAccumulationNames.at(static_cast<size_t>(candidate.traits.accumulation));
    item["transforms"] = candidate.traits.transforms;
    item["estimated_seconds"] = candidate.estimated_seconds;
    item["needs_check"] = candidate.needs_check;
    item["family"] = candidate.family;
    item["most_raced_in_family"] = candidate.most_raced_in_family;
  }
  return Seal(key, {{"created_us", record.created_us}, {"candidates", std::move(list)}});
}

std::string EncodeDecision(const RecordKey& key, std::string_view algorithm) {
  return Seal(key, {{"algorithm", algorithm}});
}

std::optional<AnyRecord> DecodeAny(std::string_view name, std::string_view bytes) {
  const std::optional<RecordKind> kind = KindOfName(name);
  const std::optional<std::string_view> text = Unseal(bytes);
  if (!kind || !text) return std::nullopt;
  try {
    const Json body = Parse(*text);
    RecordKey key;
    key.environment = body.at("environment").get<std::string>();
    key.problem = body.at("problem").get<std::string>();
    key.strategy = body.value("strategy", "");
    if (Name(key, *kind) != name) return std::nullopt;
    auto read = ReadBody(*kind, body);
    return AnyRecord{std::move(key), std::move(read)};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::optional<MeasurementRecord> DecodeMeasurements(const RecordKey& key, std::string_view bytes) {
  return Decode<MeasurementRecord>(MeasurementsName(key), bytes);
}

std::optional<CandidateRecord> DecodeCandidates(const RecordKey& key, std::string_view bytes) {
  return Decode<CandidateRecord>(CandidatesName(key), bytes);
}

std::optional<std::string> DecodeDecision(const RecordKey& key, std::string_view bytes) {
  return Decode<std::string>(DecisionName(key), bytes);
}

bool IsOfNewerFormat(std::string_view bytes) {
  int64_t format = 0;
  bytes = Trimmed(bytes);
  if (absl::ConsumePrefix(&bytes, kOpening)) std::from_chars(bytes.begin(), bytes.end(), format);
  return format > kFormat;
}

}  // namespace kernpick::algo_cache::store

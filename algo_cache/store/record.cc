#include "algo_cache/store/record.h"

#include <algorithm>
#include <array>
#include <charconv>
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
constexpr std::array<std::string_view, 3> kRoundings = {"none", "tf32", "bfloat16"};
constexpr std::array<std::string_view, 3> kAccumulations = {"full", "half_partial_sums", "float16"};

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

// `read` may throw on a body of the wrong shape.
template <typename Read>
auto Unseal(const RecordKey& key, std::string_view bytes, Read read)
    -> std::optional<decltype(read(Json()))> {
  if (bytes.size() > kLargestRecord) return std::nullopt;
  bytes = absl::StripAsciiWhitespace(absl::StripPrefix(bytes, "\xEF\xBB\xBF"));
  const size_t header_size = Header("").size();
  if (bytes.size() <= header_size || !absl::ConsumeSuffix(&bytes, "}")) return std::nullopt;
  const std::string_view text = bytes.substr(header_size);
  if (!bytes.starts_with(Header(text))) return std::nullopt;
  try {
    const Json body = Json::parse(text);
    if (body.at("environment").get<std::string>() != key.environment ||
        body.at("problem").get<std::string>() != key.problem ||
        body.value("strategy", "") != key.strategy) {
      return std::nullopt;
    }
    return read(body);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

int64_t ReadInteger(const Json& number) {
  if (!number.is_number_integer()) throw std::invalid_argument("not an integer");
  return number.get<int64_t>();
}

template <typename Enum>
Enum ReadEnum(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::out_of_range("not a known name");
  return static_cast<Enum>(found - names.begin());
}

// Entries have a name each, which no two share.
template <typename Entry>
std::vector<Entry> ReadEntries(const Json& list, Entry (*read)(const Json&)) {
  std::vector<Entry> entries;
  for (const Json& item : list) {
    Entry entry = read(item);
    if (std::ranges::count(entries, entry.name, &Entry::name) != 0) {
      throw std::invalid_argument("a name is repeated");
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

Candidate ReadCandidate(const Json& item) {
  return {
      .name = item.at("name").get<std::string>(),
      .recipe = item.at("recipe").get<std::string>(),
      .workspace_bytes = ReadInteger(item.at("workspace")),
      .traits = {.deterministic = item.at("deterministic").get<bool>(),
                 .rounding = ReadEnum<Rounding>(item.at("rounding"), kRoundings),
                 .accumulation = ReadEnum<Accumulation>(item.at("accumulation"), kAccumulations),
                 .transforms = item.at("transforms").get<bool>()},
      .estimated_seconds = item.at("estimated_seconds").get<double>(),
      .needs_check = item.at("needs_check").get<bool>(),
      .family = item.at("family").get<std::string>(),
      .most_raced_in_family = static_cast<int>(ReadInteger(item.at("most_raced_in_family")))};
}

Measurement ReadMeasurement(const Json& trial) {
  Measurement measurement = {
      .name = trial.at("name").get<std::string>(),
      .recipe = trial.at("recipe").get<std::string>(),
      .status = ReadEnum<TrialStatus>(trial.at("status"), kTrialStatusNames),
      .reason = trial.value("reason", ""),
  };
  if (measurement.timed()) {
    measurement.seconds = trial.at("seconds").get<double>();
    const int64_t scale = ReadInteger(trial.at("scale"));
    if (measurement.seconds < kFewestSeconds || measurement.seconds > kMostSeconds || scale < 0 ||
        scale > kMostScales) {
      throw std::out_of_range("time");
    }
    measurement.scale = static_cast<int>(scale);
  } else if (measurement.status != TrialStatus::kWrong &&
             measurement.status != TrialStatus::kUnsupported) {
    throw std::out_of_range("status");
  }
  return measurement;
}

std::string Name(const RecordKey& key, std::string_view kind) {
  const std::string text = key.Text();
  const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
  return fmt::format("{:016x}{:016x}.{}", hash.high64, hash.low64, kind);
}

}  // namespace

std::string RecordKey::Text() const {
  return fmt::format("{}\n{}\n{}", environment, problem, strategy);
}

std::string MeasurementsName(const RecordKey& key) { return Name(key, "measurements"); }

std::string CandidatesName(const RecordKey& key) { return Name(key, "candidates"); }

std::string DecisionName(const RecordKey& key) { return Name(key, "decision"); }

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
    }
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
    item["rounding"] = kRoundings.at(static_cast<size_t>(candidate.traits.rounding));
    item["accumulation"] = kAccumulations.at(static_cast<size_t>(candidate.traits.accumulation));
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

std::optional<MeasurementRecord> DecodeMeasurements(const RecordKey& key, std::string_view bytes) {
  return Unseal(key, bytes, [](const Json& body) {
    return MeasurementRecord{ReadInteger(body.at("created_us")),
                             ReadEntries(body.at("trials"), ReadMeasurement)};
  });
}

std::optional<CandidateRecord> DecodeCandidates(const RecordKey& key, std::string_view bytes) {
  return Unseal(key, bytes, [](const Json& body) {
    return CandidateRecord{ReadInteger(body.at("created_us")),
                           ReadEntries(body.at("candidates"), ReadCandidate)};
  });
}

std::optional<std::string> DecodeDecision(const RecordKey& key, std::string_view bytes) {
  return Unseal(key, bytes,
                [](const Json& body) { return body.at("algorithm").get<std::string>(); });
}

bool IsOfNewerFormat(std::string_view bytes) {
  int format = 0;
  if (absl::ConsumePrefix(&bytes, kOpening)) std::from_chars(bytes.begin(), bytes.end(), format);
  return format > kFormat;
}

}  // namespace kernpick::algo_cache::store

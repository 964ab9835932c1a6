// The records' JSON form. docs/reference/store.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "algo_cache/measurement.h"

namespace kernpick::algo_cache::store {

struct RecordKey {
  std::string environment;
  std::string problem;
  std::string strategy;  // For a list of candidates, its listing key. Empty for measurements.

  std::string Text() const;
};

struct MeasurementRecord {
  int64_t created_us = 0;  // Since 1970.
  Measurements measurements;
};

struct CandidateRecord {
  int64_t created_us = 0;
  std::vector<Candidate> candidates;
};

enum class RecordKind { kMeasurements, kCandidates, kDecision };
inline constexpr std::array<std::string_view, 3> kRecordKindNames = {"measurements", "candidates",
                                                                     "decision"};

struct AnyRecord {
  RecordKey key;
  std::variant<MeasurementRecord, CandidateRecord, std::string> body;  // In RecordKind's order.
};

// Nothing unless it has the form of a record's name.
std::optional<RecordKind> KindOfName(std::string_view name);
std::string MeasurementsName(const RecordKey& key);
std::string CandidatesName(const RecordKey& key);
std::string DecisionName(const RecordKey& key);

std::string EncodeMeasurements(const RecordKey& key, const MeasurementRecord& record);
std::string EncodeCandidates(const RecordKey& key, const CandidateRecord& record);
std::string EncodeDecision(const RecordKey& key, std::string_view algorithm);

// These give nothing for a record that is damaged, of another format, or about another key.
std::optional<MeasurementRecord> DecodeMeasurements(const RecordKey& key, std::string_view bytes);
std::optional<CandidateRecord> DecodeCandidates(const RecordKey& key, std::string_view bytes);
std::optional<std::string> DecodeDecision(const RecordKey& key, std::string_view bytes);
std::optional<AnyRecord> DecodeAny(std::string_view name, std::string_view bytes);

bool IsOfNewerFormat(std::string_view bytes);

}  // namespace kernpick::algo_cache::store

#include "algo_cache/store/maintenance.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <tuple>
#include <utility>
#include <variant>

#include "algo_cache/store/directory_store.h"
#include "algo_cache/store/record.h"
#include "algo_cache/store/redis_store.h"
#include "config/errors.h"

namespace kernpick::algo_cache::store {
namespace {

using Role = StoredFile::Role;

// Among those that compare with the first.
std::string Fastest(const Measurements& measurements) {
  const Measurement* fastest = nullptr;
  for (const Measurement& measurement : measurements) {
    if (!measurement.timed()) continue;
    if (fastest == nullptr ||
        (measurement.scale == fastest->scale && measurement.seconds < fastest->seconds)) {
      fastest = &measurement;
    }
  }
  return fastest != nullptr ? fastest->name : "";
}

void ReportRecord(std::string_view name, std::string_view bytes, FileReport& report) {
  const std::optional<AnyRecord> record = DecodeAny(name, bytes);
  if (!record) {
    report.state = IsOfNewerFormat(bytes) ? FileState::kNewer : FileState::kDamaged;
    return;
  }
  report.state = FileState::kSound;
  report.kind = kRecordKindNames.at(record->body.index());
  report.environment = record->key.environment;
  report.problem = record->key.problem;
  report.strategy = record->key.strategy;
  if (const auto* decided = std::get_if<std::string>(&record->body)) report.algorithm = *decided;
  if (const auto* measured = std::get_if<MeasurementRecord>(&record->body)) {
    report.algorithm = Fastest(measured->measurements);
  }
}

// Empty if there is none.
absl::StatusOr<std::string> GetIfThere(DirectoryStore& store, std::string_view name) {
  absl::StatusOr<std::string> bytes = store.Get(name);
  return absl::IsNotFound(bytes.status()) ? "" : bytes;
}

using Counter = int64_t MergeCounts::*;

absl::StatusOr<Counter> MergeRecord(std::string_view name, const std::string& bytes,
                                    DirectoryStore& target) {
  const std::optional<AnyRecord> offered = DecodeAny(name, bytes);
  if (!offered) return &MergeCounts::skipped;
  absl::Status added = target.PutIfAbsent(name, bytes);
  if (added.ok()) return &MergeCounts::added;
  if (!absl::IsAlreadyExists(added)) return added;
  const absl::StatusOr<std::string> held_bytes = GetIfThere(target, name);
  if (!held_bytes.ok() || IsOfNewerFormat(*held_bytes)) return &MergeCounts::skipped;
  const std::optional<AnyRecord> held = DecodeAny(name, *held_bytes);
  if (!held) {
    KP_RETURN_IF_ERROR(target.Put(name, bytes));
    return &MergeCounts::added;
  }
  if (const auto* mine = std::get_if<MeasurementRecord>(&held->body)) {
    const Measurements both =
        Unite(mine->measurements, std::get<MeasurementRecord>(offered->body).measurements);
    if (both == mine->measurements) return &MergeCounts::unchanged;
    KP_RETURN_IF_ERROR(target.Put(name, EncodeMeasurements(held->key, {mine->created_us, both})));
    return &MergeCounts::extended;
  }
  const auto* const decided = std::get_if<std::string>(&held->body);
  const bool differs = decided != nullptr && *decided != std::get<std::string>(offered->body);
  return differs ? &MergeCounts::conflicts : &MergeCounts::unchanged;
}

}  // namespace

std::string_view FileStateName(FileState state) {
  constexpr std::array<std::string_view, 7> kNames = {
      "sound", "damaged", "newer", "being_written", "abandoned", "foreign", "unreadable"};
  return kNames.at(static_cast<size_t>(state));
}

absl::StatusOr<std::vector<FileReport>> Survey(const std::string& folder) {
  DirectoryStore store(folder);
  KP_ASSIGN_OR_RETURN(const std::vector<StoredFile> files, store.List());
  std::vector<FileReport> reports;
  for (const StoredFile& file : files) {
    FileReport report = {
        .path = file.path, .bytes = file.info.bytes, .modified = file.info.modified};
    if (file.role == Role::kBeingWritten) report.state = FileState::kBeingWritten;
    if (file.role == Role::kAbandoned) report.state = FileState::kAbandoned;
    if (file.role == Role::kUnreadable) report.state = FileState::kUnreadable;
    if (file.role == Role::kRecord) {
      const absl::StatusOr<std::string> bytes = store.Get(file.name);
      if (bytes.ok()) ReportRecord(file.name, *bytes, report);
      if (!bytes.ok() && !absl::IsNotFound(bytes.status())) report.state = FileState::kUnreadable;
    }
    reports.push_back(std::move(report));
  }
  std::ranges::sort(reports, {}, [](const FileReport& report) {
    return std::tie(report.environment, report.problem, report.kind, report.strategy, report.path);
  });
  return reports;
}

absl::Status CheckServer(const config::RedisUrl& url) {
  const absl::Status status = RedisStore(url).Get(MeasurementsName({})).status();
  return absl::IsNotFound(status) ? absl::OkStatus() : status;
}

absl::StatusOr<std::vector<FileReport>> Prune(const std::string& folder, const PruneRules& rules) {
  KP_ASSIGN_OR_RETURN(std::vector<FileReport> files, Survey(folder));
  const auto is_decision = [](const FileReport& file) {
    return file.kind == kRecordKindNames[static_cast<size_t>(RecordKind::kDecision)];
  };
  std::ranges::stable_sort(files, {}, [&](const FileReport& file) {
    return std::pair(is_decision(file), file.modified);
  });
  int64_t total = 0;
  for (const FileReport& file : files) total += file.state == FileState::kSound ? file.bytes : 0;
  std::vector<FileReport> removed;
  for (FileReport& file : files) {
    if (file.state == FileState::kSound) {
      const bool is_old =
          std::difftime(std::time(nullptr), file.modified) >= rules.most_seconds_old;
      if (is_decision(file) && !rules.decisions_too) continue;
      if (!is_old && total <= rules.most_bytes) continue;
      total -= file.bytes;
    } else if (file.state != FileState::kDamaged && file.state != FileState::kAbandoned) {
      continue;
    }
    const int error = rules.dry_run ? 0 : FileSystem::Real().Remove(file.path);
    if (error != 0 && error != ENOENT) {
      return absl::UnavailableError(DescribeFailure("remove", file.path, error));
    }
    removed.push_back(std::move(file));
  }
  return removed;
}

absl::StatusOr<MergeCounts> MergeStores(const std::string& source, const std::string& target) {
  DirectoryStore from(source);
  DirectoryStore to(target);
  KP_ASSIGN_OR_RETURN(const std::vector<StoredFile> files, from.List());
  MergeCounts counts;
  for (const StoredFile& file : files) {
    if (file.role == Role::kUnreadable) ++counts.skipped;
    if (file.role != Role::kRecord) continue;
    const std::string bytes = from.Get(file.name).value_or("");
    KP_ASSIGN_OR_RETURN(const Counter outcome, MergeRecord(file.name, bytes, to));
    ++(counts.*outcome);
  }
  return counts;
}

}  // namespace kernpick::algo_cache::store

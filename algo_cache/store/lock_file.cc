#include "algo_cache/store/lock_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>
#include <vector>

#include "algo_cache/store/file_system.h"
#include "config/errors.h"
#include "config/text.h"
#include "config/text_file.h"
#include "config/toml.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::algo_cache::store {
namespace {

namespace fs = std::filesystem;

// The second adds `nearest`. A file without that keeps the first, which every release reads.
constexpr int64_t kPlainFormat = 1;
constexpr int64_t kNearestFormat = 2;
constexpr std::string_view kNearestKey = "nearest";
constexpr std::string_view kFormatKey = "kernpick_lock";

std::string TomlString(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    const bool is_control = static_cast<unsigned char>(c) < ' ' || c == '\x7F';
    quoted += is_control ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string(1, c);
  }
  return quoted + '"';
}

std::string FormatEntries(const LockEntries& entries) {
  std::vector<std::string> tables;
  for (const auto& [under, algorithm] : entries) {
    const std::string name = TomlString(algorithm.name);
    if (entries.size() == 1 && under.empty() && algorithm.recipe.empty()) return name;
    std::string fields = "algorithm = " + name;
    if (!algorithm.recipe.empty()) fields += ", recipe = " + TomlString(algorithm.recipe);
    if (!under.empty()) fields += ", under = " + TomlString(under);
    tables.push_back(fmt::format("{{ {} }}", fields));
  }
  return fmt::format("[{}]", fmt::join(tables, ", "));
}

class Reader {
 public:
  explicit Reader(std::string_view path) : path_(path) {}

  absl::StatusOr<LockContents> Read(std::string_view text) const {
    const config::ParsedToml parsed = config::ParseToml(text);
    if (!parsed.error.empty()) return ErrorAt(parsed.error_line, parsed.error);
    KP_ASSIGN_OR_RETURN(const int64_t format, ReadFormat(parsed.table.get(kFormatKey)));
    LockContents contents;
    for (const auto& [environment, node] : parsed.table) {
      if (environment == kFormatKey) continue;
      if (format == kNearestFormat && environment == kNearestKey && !node.is_table()) {
        if (!node.is_boolean()) return ErrorAt(node, "nearest must be true or false");
        contents.nearest = node.as_boolean()->get();
        continue;
      }
      if (!node.is_table()) return ErrorAt(node, "an entry must be under an [environment]");
      LockSection& section = contents.sections[std::string(environment.str())];
      for (const auto& [problem, entries] : *node.as_table()) {
        KP_ASSIGN_OR_RETURN(section[std::string(problem.str())], ReadEntries(entries));
      }
    }
    return contents;
  }

 private:
  absl::Status ErrorAt(size_t line, std::string_view message) const {
    return absl::InvalidArgumentError(fmt::format("{}, line {}: {}", path_, line, message));
  }
  absl::Status ErrorAt(const toml::node& node, std::string_view message) const {
    return ErrorAt(node.source().begin.line, message);
  }

  absl::StatusOr<int64_t> ReadFormat(const toml::node* format) const {
    if (format == nullptr) {
      return absl::InvalidArgumentError(
          fmt::format("{} is not a lock file: it does not start with {} = {}", path_, kFormatKey,
                      kPlainFormat));
    }
    const int64_t number = format->value_exact<int64_t>().value_or(0);
    if (number == kPlainFormat || number == kNearestFormat) return number;
    return ErrorAt(*format, fmt::format("this kernpick reads only {} = {} or {}", kFormatKey,
                                        kPlainFormat, kNearestFormat));
  }

  absl::StatusOr<LockEntries> ReadEntries(const toml::node& node) const {
    if (const auto* name = node.as_string()) return LockEntries{{"", {name->get()}}};
    if (!node.is_array_of_tables()) {
      return ErrorAt(node, "an entry must be an algorithm's name, or a list of tables");
    }
    LockEntries entries;
    for (const toml::node& table : *node.as_array()) {
      std::map<std::string_view, std::string> fields;
      for (const auto& [key, value] : *table.as_table()) {
        if (key != "algorithm" && key != "recipe" && key != "under") {
          return ErrorAt(value, config::Quote(key.str()) + " is not algorithm, recipe or under");
        }
        if (!value.is_string()) return ErrorAt(value, fmt::format("{} must be text", key.str()));
        fields[key.str()] = value.as_string()->get();
      }
      if (!fields.contains("algorithm")) return ErrorAt(table, "an entry must name an algorithm");
      if (!entries.try_emplace(fields["under"], fields["algorithm"], fields["recipe"]).second) {
        return ErrorAt(table, "two entries are for the same options");
      }
    }
    return entries;
  }

  std::string_view path_;
};

// A symbolic link stays one.
fs::path TargetOf(const std::string& path) {
  std::error_code unresolved;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, unresolved), unresolved);
  return unresolved ? fs::path(path) : target;
}

// Makes writers take turns. It locks the folder, as the file is replaced. Where that cannot be
// done, or a holder is stuck, the write goes ahead.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  static constexpr std::chrono::seconds kLongestWait{30};

  int descriptor_;
};

absl::Status ReplaceFile(const std::string& path, std::string_view text) {
  FileSystem& files = FileSystem::Real();
  const std::string target = TargetOf(path);
  const std::string temporary = TemporaryPath(target);
  int error = files.Create(temporary, text, target, /*durable=*/true);
  if (error == 0) error = files.Rename(temporary, target);
  if (error == 0) return absl::OkStatus();
  files.Remove(temporary);
  return absl::FailedPreconditionError(DescribeFailure("write", config::Quote(path), error));
}

}  // namespace

std::string FormatLock(const LockContents& contents) {
  std::string text =
      fmt::format("{} = {}\n", kFormatKey, contents.nearest ? kNearestFormat : kPlainFormat);
  if (contents.nearest) text += fmt::format("{} = true\n", kNearestKey);
  for (const auto& [environment, section] : contents.sections) {
    text += fmt::format("\n[{}]\n", TomlString(environment));
    for (const auto& [problem, entries] : section) {
      text += fmt::format("{} = {}\n", TomlString(problem), FormatEntries(entries));
    }
  }
  return text;
}

absl::StatusOr<LockContents> ParseLock(std::string_view path, std::string bytes) {
  KP_ASSIGN_OR_RETURN(const std::string text, config::ToPlainText(path, std::move(bytes)));
  return Reader(path).Read(text);
}

absl::StatusOr<LockContents> ReadLockFile(const std::string& path) {
  KP_ASSIGN_OR_RETURN(std::string bytes,
                      config::ReadWholeFile(path, kLargestLockFile, "a lock file"));
  return ParseLock(path, std::move(bytes));
}

absl::Status UpdateLockFile(const std::string& path, const LockContents& added) {
  if (path.empty() || path.find('\0') != path.npos) {
    return absl::InvalidArgumentError(fmt::format("{} is not a path", config::Quote(path)));
  }
  const FolderLock turn(TargetOf(path).parent_path());
  LockContents contents;
  std::error_code absent;
  if (fs::exists(path, absent) && !fs::is_regular_file(path, absent)) {
    return absl::InvalidArgumentError(fmt::format("{} is not a regular file", config::Quote(path)));
  }
  if (fs::exists(path, absent) && !fs::is_empty(path, absent)) {
    absl::StatusOr<LockContents> held = ReadLockFile(path);
    if (!held.ok()) {
      return {held.status().code(),
              fmt::format("{}; it is left as it is", held.status().message())};
    }
    contents = *std::move(held);
  }
  contents.nearest |= added.nearest;
  for (const auto& [environment, section] : added.sections) {
    for (const auto& [problem, entries] : section) {
      for (const auto& [under, algorithm] : entries)
        contents.sections[environment][problem][under] = algorithm;
    }
  }
  const std::string text = FormatLock(contents);
  if (text.size() > kLargestLockFile || !config::IsUtf8(text)) {
    return absl::FailedPreconditionError(fmt::format(
        "{} is left as it is: the choices are too many for a lock file, or their text is not UTF-8",
        config::Quote(path)));
  }
  return ReplaceFile(path, text);
}

}  // namespace kernpick::algo_cache::store

#include "config/toml_file.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "config/errors.h"
#include "config/registry.h"
#include "config/text.h"
#include "config/text_file.h"
#include "config/toml.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

constexpr int64_t kFormatVersion = 1;
constexpr size_t kLargestFile = size_t{64} * 1024;

// Turns `key = True` into `key = 'True'`. False if the line holds no bare value.
bool QuoteBareValue(std::string& line) {
  const size_t equals = line.find('=');
  if (equals == line.npos) return false;
  std::string_view value = std::string_view(line).substr(equals + 1);
  value = absl::StripAsciiWhitespace(value.substr(0, value.find('#')));
  if (value.empty() || value.find_first_of("\"'[]{}=") != value.npos) return false;
  line = fmt::format("{} '{}'", line.substr(0, equals + 1), value);
  return true;
}

bool IsKnownVersion(const toml::node& version) {
  return version.value<int64_t>() == kFormatVersion ||
         version.value<std::string>() == fmt::to_string(kFormatVersion);
}

class Reader {
 public:
  explicit Reader(std::string_view path) : path_(path) {}

  absl::StatusOr<std::vector<Setting>> Read(std::string_view text) && {
    KP_ASSIGN_OR_RETURN(const toml::table table, Parse(text));
    KP_RETURN_IF_ERROR(ReadTable(table));
    return std::move(settings_);
  }

 private:
  absl::Status ErrorAt(size_t line, std::string_view message) const {
    return absl::InvalidArgumentError(
        fmt::format("{}, line {}: {}", path_, line, HidePasswords(message)));
  }

  absl::StatusOr<toml::table> Parse(std::string_view text) const {
    std::vector<std::string> lines = absl::StrSplit(text, '\n');
    // A valid file cannot need more repairs than there are options.
    for (size_t repairs_left = AllOptions().size();; --repairs_left) {
      ParsedToml parsed = ParseToml(absl::StrJoin(lines, "\n"));
      if (parsed.error.empty()) return std::move(parsed.table);
      const size_t line = parsed.error_line;
      if (repairs_left == 0 || line < 1 || line > lines.size() ||
          !QuoteBareValue(lines[line - 1])) {
        return ErrorAt(line, parsed.error);
      }
    }
  }

  absl::Status ReadTable(const toml::table& table) {
    // A newer file's keys would mislead, so its version is reported first.
    if (const toml::node* version = table.get("version");
        version != nullptr && !IsKnownVersion(*version)) {
      return ErrorAt(version->source().begin.line,
                     fmt::format("this kernpick reads only version = {}", kFormatVersion));
    }
    for (const auto& [key, node] : table) {
      const std::string name = absl::StrReplaceAll(absl::AsciiStrToLower(key.str()), {{"-", "_"}});
      if (key == "version") continue;
      if (name == "kernpick" && node.is_table()) {
        KP_RETURN_IF_ERROR(ReadTable(*node.as_table()));
      } else if (const absl::Status status = ReadOption(name, node); !status.ok()) {
        return ErrorAt(key.source().begin.line, status.message());
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadOption(std::string_view name, const toml::node& node) {
    KP_ASSIGN_OR_RETURN(const OptionBase* option, FindOption(name));
    if (std::ranges::find(settings_, option, &Setting::option) != settings_.end()) {
      return absl::InvalidArgumentError(fmt::format("{} is set twice", option->name()));
    }
    KP_ASSIGN_OR_RETURN(const Setting setting, ToSetting(*option, node));
    settings_.push_back(setting);
    return absl::OkStatus();
  }

  static absl::StatusOr<Setting> ToSetting(const OptionBase& option, const toml::node& node) {
    if (const auto* text = node.as_string()) return option.Parse(text->get());
    if (const auto* flag = node.as_boolean()) return option.Parse(fmt::to_string(flag->get()));
    if (const auto* whole = node.as_integer()) return option.Parse(fmt::to_string(whole->get()));
    if (const auto* real = node.as_floating_point()) {
      return option.Parse(fmt::to_string(real->get()));
    }
    if (const toml::array* array = node.as_array();
        array != nullptr && (array->empty() || array->is_homogeneous<std::string>())) {
      StringList items;
      for (const toml::node& item : *array) items.push_back(item.as_string()->get());
      return option.Check(items);
    }
    return absl::InvalidArgumentError(
        fmt::format("{} must be {}", option.name(), option.domain().Describe()));
  }

  std::string_view path_;
  std::vector<Setting> settings_;
};

}  // namespace

absl::StatusOr<std::vector<Setting>> ReadTomlFile(const std::string& path) {
  KP_ASSIGN_OR_RETURN(std::string bytes, ReadWholeFile(path, kLargestFile, "an option file"));
  return ParseTomlFile(path, std::move(bytes));
}

absl::StatusOr<std::vector<Setting>> ParseTomlFile(std::string_view path, std::string bytes) {
  KP_ASSIGN_OR_RETURN(const std::string text, ToPlainText(path, std::move(bytes)));
  return Reader(path).Read(text);
}

}  // namespace kernpick::config

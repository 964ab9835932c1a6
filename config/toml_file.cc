#include "config/toml_file.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// Its assertions fire on some malformed input, just before the parser would report it.
#define TOML_ASSERT(expression) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include "toml++/toml.h"
#pragma pop_macro("NDEBUG")

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "config/errors.h"
#include "config/registry.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

constexpr int64_t kFormatVersion = 1;
constexpr size_t kLargestFile = size_t{64} * 1024;
// The parser recurses once per part of a dotted key, with no limit of its own.
constexpr int kMostDotsInALine = 256;

absl::StatusOr<std::string> ReadBytes(const std::string& path) {
  const auto failure = [&] {
    return absl::FailedPreconditionError(
        fmt::format("cannot read {}: {}", Quote(path), std::generic_category().message(errno)));
  };
  if (path.find('\0') != path.npos) {
    return absl::InvalidArgumentError(fmt::format("{} is not a path", Quote(path)));
  }
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (file == nullptr) return failure();
  std::string bytes(kLargestFile + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) return failure();
  if (bytes.size() > kLargestFile) {
    return absl::InvalidArgumentError(
        fmt::format("{}: an option file may hold {} at most", path, FormatSize(kLargestFile)));
  }
  return bytes;
}

void AppendUtf8(uint32_t code, std::string& text) {
  const int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  const uint32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
  text += static_cast<char>(lead | code >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

// PowerShell and Notepad write UTF-16.
std::string ToUtf8(std::string bytes) {
  const bool little_endian = bytes.starts_with("\xFF\xFE");
  if (!little_endian && !bytes.starts_with("\xFE\xFF")) return bytes;
  const auto unit = [&](size_t at) -> uint32_t {
    return static_cast<uint8_t>(bytes[at + little_endian]) << 8 |
           static_cast<uint8_t>(bytes[at + !little_endian]);
  };
  std::string text;
  for (size_t at = 2; at + 1 < bytes.size(); at += 2) {
    uint32_t code = unit(at);
    if (code >> 10 == 0x36 && at + 3 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    AppendUtf8(code, text);
  }
  return text;
}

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
    return absl::InvalidArgumentError(fmt::format("{}, line {}: {}", path_, line, message));
  }

  absl::StatusOr<toml::table> Parse(std::string_view text) const {
    std::vector<std::string> lines =
        absl::StrSplit(absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}}), '\n');
    for (size_t i = 0; i < lines.size(); ++i) {
      if (Unwrap(lines[i]).starts_with('#')) lines[i].clear();  // In any encoding.
      if (std::ranges::count(lines[i], '.') > kMostDotsInALine) {
        return ErrorAt(i + 1, fmt::format("a line may hold {} dots at most", kMostDotsInALine));
      }
    }
    // A valid file cannot need more repairs than there are options.
    for (size_t repairs_left = AllOptions().size();; --repairs_left) {
      toml::parse_result result = toml::parse(absl::StrJoin(lines, "\n"));
      if (result.succeeded()) return std::move(result).table();
      const size_t line = result.error().source().begin.line;
      if (repairs_left == 0 || line < 1 || line > lines.size() ||
          !QuoteBareValue(lines[line - 1])) {
        return ErrorAt(line, result.error().description());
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
  KP_ASSIGN_OR_RETURN(std::string bytes, ReadBytes(path));
  return Reader(path).Read(ToUtf8(std::move(bytes)));
}

}  // namespace kernpick::config

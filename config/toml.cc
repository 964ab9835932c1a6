#include "config/toml.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

// The parser recurses once per part of a dotted key, with no limit of its own.
constexpr int kMostDotsInALine = 256;

}  // namespace

ParsedToml ParseToml(std::string_view text) {
  std::string kept;
  size_t number = 0;
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    if (number++ > 0) kept += '\n';
    if (absl::StripLeadingAsciiWhitespace(line).starts_with('#')) continue;
    if (std::ranges::count(line, '.') > kMostDotsInALine) {
      return {.error = fmt::format("a line may hold {} dots at most", kMostDotsInALine),
              .error_line = number};
    }
    kept += line;
  }
  toml::parse_result result = toml::parse(kept);
  if (result.succeeded()) return {std::move(result).table()};
  return {.error = std::string(result.error().description()),
          .error_line = result.error().source().begin.line};
}

}  // namespace kernpick::config

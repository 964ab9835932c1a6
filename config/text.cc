#include "config/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <numeric>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/time/time.h"
#include "config/credentials.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

constexpr size_t kLongestQuote = 200;

std::string Squeeze(std::string_view text) {
  return absl::StrReplaceAll(absl::AsciiStrToLower(Unwrap(text)), {{" ", ""}, {"_", ""}});
}

std::optional<double> BytesPerUnit(std::string_view unit) {
  if (unit.empty() || unit == "b" || unit == "bytes") return 1;
  const size_t prefix = std::string_view("kmgt").find(unit.front());
  if (prefix == std::string_view::npos) return std::nullopt;
  unit.remove_prefix(1);
  if (unit == "b") return std::pow(1000, prefix + 1);
  if (unit.empty() || unit == "i" || unit == "ib") return std::pow(1024, prefix + 1);
  return std::nullopt;
}

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

// Where the secret starts that the @ at `end` closes; npos if that is no address.
size_t StartOfSecret(std::string_view line, size_t end) {
  if (const size_t scheme = line.find("://"); scheme < end) return scheme + 3;
  const size_t word = line.find_last_of(" \t", end) + 1;
  if (StartsWithHostAndPort(line.substr(end + 1))) return line.find_first_not_of("'\"", word);
  const size_t colon = line.find(':', word);
  if (colon > end) return line.npos;
  const bool is_path = line.find('/', word) < colon && line.find('/', colon) < end;
  return is_path ? line.npos : colon + 1;
}

}  // namespace

std::string_view Unwrap(std::string_view text) {
  text = absl::StripAsciiWhitespace(absl::StripPrefix(text, "\xEF\xBB\xBF"));
  if (text.size() < 2 || (text.front() != '"' && text.front() != '\'')) return text;
  if (text.find(text.front(), 1) != text.size() - 1) return text;
  return absl::StripAsciiWhitespace(text.substr(1, text.size() - 2));
}

std::optional<bool> ParseBool(std::string_view text) {
  const std::string word = absl::AsciiStrToLower(Unwrap(text));
  if (word == "on") return true;
  if (word == "off") return false;
  bool value = false;
  return absl::SimpleAtob(word, &value) ? std::optional(value) : std::nullopt;
}

std::optional<int64_t> ParseSize(std::string_view text) {
  const std::string squeezed = Squeeze(text);
  if (int64_t exact = 0; absl::SimpleAtoi(squeezed, &exact)) return exact;
  const std::string_view view = squeezed;
  const size_t unit_start = view.find_last_of("0123456789") + 1;
  const std::optional<double> unit = BytesPerUnit(view.substr(unit_start));
  double number = 0;
  if (!unit || !absl::SimpleAtod(view.substr(0, unit_start), &number)) return std::nullopt;
  const double bytes = number * *unit;
  const bool is_fraction_of_a_byte = *unit == 1 && bytes != std::floor(bytes);
  if (!(bytes >= 0 && bytes < 0x1p63) || is_fraction_of_a_byte) return std::nullopt;
  return std::llround(bytes);
}

std::optional<double> ParseSeconds(std::string_view text) {
  const std::string squeezed = absl::StrReplaceAll(Squeeze(text), {{"min", "m"}, {"sec", "s"}});
  if (squeezed == "unlimited") return std::numeric_limits<double>::infinity();
  if (double seconds = 0; absl::SimpleAtod(absl::StripSuffix(squeezed, "s"), &seconds))
    return seconds;
  absl::Duration duration;
  if (!absl::ParseDuration(squeezed, &duration)) return std::nullopt;
  return absl::ToDoubleSeconds(duration);
}

std::vector<std::string> ParseList(std::string_view text) {
  text = Unwrap(text);
  if (text.starts_with('[') && text.ends_with(']')) {
    // A glob may start with a bracket too, but then no quote follows.
    const std::string_view inner = absl::StripAsciiWhitespace(text.substr(1, text.size() - 2));
    if (inner.empty() || inner.front() == '"' || inner.front() == '\'') text = inner;
  }
  std::vector<std::string> items;
  for (const std::string_view item : absl::StrSplit(text, absl::ByAnyChar(",;\n"))) {
    if (!Unwrap(item).empty()) items.emplace_back(Unwrap(item));
  }
  return items;
}

bool IsUtf8(std::string_view text) {
  const auto& decoder =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const std::u8string units(text.begin(), text.end());
  std::mbstate_t state = {};
  return decoder.length(state, units.data(), units.data() + units.size(), units.size()) ==
         std::ssize(units);
}

std::string HidePasswords(std::string_view text) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  for (std::string& line : lines) {
    const size_t named = FindNamedPassword(line);
    const size_t end = line.rfind('@');
    const size_t start = end != line.npos ? StartOfSecret(line, end) : line.npos;
    // Nothing tells where a named password ends, so it takes the rest of the line.
    if (named != line.npos) {
      line.replace(std::min(start, named), line.npos, "***");
    } else if (start < end) {
      line.replace(start, end - start, "***");
    }
  }
  return absl::StrJoin(lines, "\n");
}

std::string Quote(std::string_view text) {
  const std::string shown = HidePasswords(text);
  return fmt::format("{:?}{}", shown.substr(0, kLongestQuote),
                     shown.size() > kLongestQuote ? "..." : "");
}

std::string_view NearestName(std::string_view name, std::span<const std::string_view> known) {
  const std::string lower = absl::AsciiStrToLower(name.substr(0, kLongestQuote));
  std::string_view nearest;
  size_t least = std::max<size_t>(3, lower.size() / 2);
  for (const std::string_view candidate : known) {
    size_t distance = EditDistance(lower, candidate);
    // "benchmark" is many edits from "benchmark_kernel", but means it.
    if (lower.size() >= 4 && candidate.find(lower) != std::string_view::npos) {
      distance = std::min<size_t>(distance, 2);
    }
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace kernpick::config

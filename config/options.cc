#include "config/options.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/match.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::config::internal {
namespace {

constexpr auto kHighest = static_cast<Word>(Precision::kHighest);
constexpr auto kHigh = static_cast<Word>(Precision::kHigh);

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::string DefaultCacheFolder() {
  if (const std::string_view folder = Variable("XDG_CACHE_HOME"); folder.starts_with('/')) {
    return fmt::format("{}/kernpick", folder);
  }
  if (const std::string_view home = Variable("HOME"); home.starts_with('/')) {
    return fmt::format("{}/.cache/kernpick", home);
  }
  return std::string(kCacheOff);
}

absl::StatusOr<std::string> NormalizeCache(std::string_view text) {
  const std::optional<bool> flag = text.size() > 1 || text == "0" || text == "1"
                                       ? ParseBool(text)
                                       : std::nullopt;  // "t" and "n" are fine names for folders.
  if (flag == false || absl::EqualsIgnoreCase(text, "none")) return std::string(kCacheOff);
  if (flag == true) return DefaultCacheFolder();
  if (text.empty()) return absl::InvalidArgumentError(R"(must be a folder or "off", not "")");
  // The rest of a URL may hold a password, so the message leaves it out.
  if (const size_t scheme = text.find("://"); scheme != text.npos) {
    return absl::InvalidArgumentError(
        fmt::format(R"(must be a folder or "off", not a {} URL)", Quote(text.substr(0, scheme))));
  }
  if (text == "~" || text.starts_with("~/")) {
    if (Variable("HOME").empty())
      return absl::InvalidArgumentError("starts with ~, but HOME is unset");
    return fmt::format("{}{}", Variable("HOME"), text.substr(1));
  }
  return std::string(text);
}

Word ReadAllowTf32(std::span<const Word> precisions) {
  return std::ranges::any_of(precisions, [](Word precision) { return precision != kHighest; });
}

Word WriteAllowTf32(Word allow, Word precision) {
  return allow != 0 ? std::max(precision, kHigh) : kHighest;
}

}  // namespace kernpick::config::internal

#include "config/redis_url.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "config/credentials.h"
#include "config/errors.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

constexpr double kLongestTimeout = 60;
constexpr size_t kLongestUrl = 4096;

absl::Status Malformed(std::string_view fault) {
  return absl::InvalidArgumentError(fmt::format(
      "is malformed: {}; its full form is redis://USER:PASSWORD@HOST:PORT/DATABASE?NAME=VALUE",
      fault));
}

// Removes and returns what follows the first `mark`.
std::optional<std::string_view> CutOff(std::string_view& text, char mark) {
  const size_t at = text.find(mark);
  if (at == text.npos) return std::nullopt;
  const std::string_view rest = text.substr(at + 1);
  text = text.substr(0, at);
  return rest;
}

std::optional<int> ToNumber(std::string_view text, int base, int most) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base);
  if (error != std::errc() || end != text.end() || number > static_cast<unsigned>(most))
    return std::nullopt;
  return static_cast<int>(number);
}

absl::StatusOr<std::string> Unescape(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      plain += text[i];
      continue;
    }
    const int byte = i + 2 < text.size() ? ToNumber(text.substr(i + 1, 2), 16, 255).value_or(0) : 0;
    if (byte == 0) return Malformed("a % is not followed by a character's code; write % as %25");
    plain += static_cast<char>(byte);
    i += 2;
  }
  return plain;
}

absl::Status ReadCredentials(std::string_view text, RedisUrl& url) {
  if (absl::StrContains(text, '?')) return Malformed("an @ follows a ?; write them as %40 and %3F");
  const std::optional<std::string_view> password = CutOff(text, ':');
  KP_ASSIGN_OR_RETURN(url.password, Unescape(password.value_or(text)));
  KP_ASSIGN_OR_RETURN(url.user, Unescape(password ? text : ""));
  return absl::OkStatus();
}

absl::Status ReadServer(std::string_view text, RedisUrl& url) {
  std::optional<std::string_view> port;
  const bool is_bracketed = absl::ConsumePrefix(&text, "[");
  if (!is_bracketed) {
    port = CutOff(text, ':');
  } else if (port = CutOff(text, ']'); port == "") {
    port.reset();
  } else if (!port || !absl::ConsumePrefix(&*port, ":")) {
    return Malformed("its [IPv6 address] is not closed");
  }
  const auto is_allowed = [&](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains(is_bracketed ? ":.%" : "-._", c);
  };
  if (text.empty()) return Malformed("it has no host");
  if (!std::ranges::all_of(text, is_allowed)) return Malformed("its host is not a name or address");
  url.host = absl::AsciiStrToLower(text);
  if (port) url.port = ToNumber(*port, 10, 65535).value_or(0);
  return url.port != 0 ? absl::OkStatus() : Malformed("its port is not from 1 to 65535");
}

absl::Status ReadDatabase(std::string_view text, RedisUrl& url) {
  url.database = ToNumber(text, 10, 1 << 30).value_or(-1);
  return url.database >= 0 ? absl::OkStatus() : Malformed("its database is not a number");
}

absl::Status ReadParameters(std::string_view text, RedisUrl& url) {
  std::set<std::string_view> seen;
  for (std::string_view name : absl::StrSplit(text, '&', absl::SkipEmpty())) {
    const std::optional<std::string_view> escaped = CutOff(name, '=');
    if (!escaped) return Malformed("a parameter has no value");
    if (!seen.insert(name).second) return Malformed("a parameter is given twice");
    KP_ASSIGN_OR_RETURN(std::string value, Unescape(*escaped));
    if (name == "prefix") {
      url.prefix = std::move(value);
    } else if (name == "local") {
      url.local = std::move(value);
    } else if (name == "confirm") {
      const std::optional<bool> flag = ParseBool(value);
      if (!flag) return Malformed("its confirm is not true or false");
      url.confirm = *flag;
    } else if (name == "timeout") {
      url.timeout_seconds = ParseSeconds(value).value_or(0);
      if (!(url.timeout_seconds > 0 && url.timeout_seconds <= kLongestTimeout))
        return Malformed("its timeout is not a duration above 0 and up to 60 s");
    } else {
      return Malformed("a parameter is not prefix, timeout, local or confirm");
    }
  }
  return absl::OkStatus();
}

std::string SchemeOf(std::string_view text) {
  text = Unwrap(text);
  const size_t end = std::min(text.find(':'), text.find("//"));
  return end == text.npos ? "" : absl::AsciiStrToLower(text.substr(0, end));
}

bool WantsTls(std::string_view scheme) { return scheme == "rediss" || scheme == "valkeys"; }

bool IsOurs(std::string_view scheme) { return scheme == "redis" || scheme == "valkey"; }

// Whether an @ ends a user and password. Folders have them too: /home/me@corp/cache, or build@2.
bool HasCredentials(std::string_view text) {
  const size_t at = text.rfind('@');
  if (at == text.npos) return false;
  const std::string_view before = text.substr(0, at);
  const std::string_view after = text.substr(at + 1);
  if (StartsWithHostAndPort(after)) return true;
  const size_t slash = before.rfind('/');
  if (text.starts_with('~') || (text.starts_with('/') && !text.starts_with("//")))
    return absl::StrContains(before.substr(slash + 1), ':');
  if (absl::StrContains(before, ':') || absl::StrContains(before, "//")) return true;
  return slash == before.npos &&
         !std::ranges::all_of(after.substr(0, after.find('/')), absl::ascii_isdigit);
}

}  // namespace

bool LooksLikeAnAddress(std::string_view text) {
  const std::string scheme = SchemeOf(text);
  if (IsOurs(scheme) || WantsTls(scheme)) return true;
  text = Unwrap(text);
  if (text.starts_with("./") || text.starts_with("../")) return false;
  return StartsWithHostAndPort(text) || HasCredentials(text) ||
         FindNamedPassword(text) != text.npos;
}

absl::StatusOr<RedisUrl> RedisUrl::Parse(std::string_view text) {
  const std::string scheme = SchemeOf(text);
  if (WantsTls(scheme)) {
    return absl::InvalidArgumentError("cannot use TLS; give the redis:// URL of a local tunnel");
  }
  if (text.size() > kLongestUrl) return Malformed("it is over 4096 bytes long");
  text = Unwrap(text);
  if (std::ranges::any_of(text, absl::ascii_iscntrl))
    return Malformed("it has a control character");
  RedisUrl url = {.masked = std::string(text)};
  text.remove_prefix(scheme.size());
  if (!IsOurs(scheme) || !absl::ConsumePrefix(&text, "://")) {
    return absl::InvalidArgumentError(
        "must be a folder or a Redis URL, but looks like an address whose scheme is missing or "
        "wrong; write it as "
        "redis://:PASSWORD@HOST:PORT/DATABASE, or start a folder's name with ./");
  }
  if (const size_t at = text.rfind('@'); at != text.npos) {
    KP_RETURN_IF_ERROR(ReadCredentials(text.substr(0, at), url));
    url.masked.replace(url.masked.size() - text.size(), at, "***");
    text.remove_prefix(at + 1);
  }
  KP_RETURN_IF_ERROR(ReadParameters(CutOff(text, '?').value_or(""), url));
  if (const std::string_view path = CutOff(text, '/').value_or(""); !path.empty())
    KP_RETURN_IF_ERROR(ReadDatabase(absl::StripSuffix(path, "/"), url));
  KP_RETURN_IF_ERROR(ReadServer(text, url));
  return url;
}

std::string RedisUrl::Server() const {
  return absl::StrContains(host, ':') ? fmt::format("[{}]:{}", host, port)
                                      : fmt::format("{}:{}", host, port);
}

}  // namespace kernpick::config

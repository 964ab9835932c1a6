// Readers for values as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kernpick::config {

// Drops a byte order mark, surrounding white space and one pair of quotes.
std::string_view Unwrap(std::string_view text);

std::optional<bool> ParseBool(std::string_view text);
// "4096", "256MiB", "1.5 GB". KB is 1000 bytes; KiB and K are 1024.
std::optional<int64_t> ParseSize(std::string_view text);
// "30", "30s", "1h 30m", "unlimited" (infinity).
std::optional<double> ParseSeconds(std::string_view text);
// "a*, b*" or "['a*', 'b*']".
std::vector<std::string> ParseList(std::string_view text);

bool IsUtf8(std::string_view text);

// Puts *** for what stands between a URL's :// and the last @ of its line.
std::string HidePasswords(std::string_view text);

// Quotes users' text for a message: escaped, without passwords, and cut if it is long.
std::string Quote(std::string_view text);

// The known name that `name` most likely misspells, or "" if none is close.
std::string_view NearestName(std::string_view name, std::span<const std::string_view> known);

}  // namespace kernpick::config

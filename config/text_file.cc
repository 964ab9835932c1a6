#include "config/text_file.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "config/text.h"
#include "config/value.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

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

}  // namespace

absl::StatusOr<std::string> ReadWholeFile(const std::string& path, size_t most_bytes,
                                          std::string_view kind) {
  const auto failure = [&] {
    return absl::FailedPreconditionError(
        fmt::format("cannot read {}: {}", Quote(path), std::generic_category().message(errno)));
  };
  if (path.find('\0') != path.npos) {
    return absl::InvalidArgumentError(fmt::format("{} is not a path", Quote(path)));
  }
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (file == nullptr) return failure();
  std::string bytes;
  std::array<char, 16384> chunk;
  while (std::feof(file.get()) == 0) {
    const size_t got = std::fread(chunk.data(), 1, chunk.size(), file.get());
    if (std::ferror(file.get()) != 0) return failure();
    bytes.append(chunk.data(), got);
    if (bytes.size() > most_bytes) {
      return absl::InvalidArgumentError(fmt::format("{}: {} may hold {} at most", path, kind,
                                                    FormatSize(static_cast<int64_t>(most_bytes))));
    }
  }
  return bytes;
}

std::string ToPlainText(std::string bytes) {
  const std::string text = ToUtf8(std::move(bytes));
  return absl::StrReplaceAll(absl::StripPrefix(text, "\xEF\xBB\xBF"),
                             {{"\r\n", "\n"}, {"\r", "\n"}});
}

}  // namespace kernpick::config

#include "config/text_file.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "config/errors.h"
#include "config/text.h"
#include "config/value.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

absl::StatusOr<std::string> FromUtf16(std::string_view path, std::string bytes) {
  const auto failure = [&] {
    return absl::InvalidArgumentError(fmt::format(
        "{}: it cannot be read as the UTF-16 that it is marked as; save it as UTF-8", path));
  };
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<intptr_t>(converter) == -1) return failure();
  std::string text(bytes.size() / 2 * 3, '\0');
  char* from = bytes.data();
  char* to = text.data();
  size_t unread = bytes.size();
  size_t unwritten = text.size();
  iconv(converter, &from, &unread, &to, &unwritten);
  iconv_close(converter);
  if (unread != 0) return failure();
  text.resize(text.size() - unwritten);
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

absl::StatusOr<std::string> ToPlainText(std::string_view path, std::string bytes) {
  // TOML is UTF-8, but PowerShell and Notepad also write UTF-16, with a mark that says so.
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    KP_ASSIGN_OR_RETURN(bytes, FromUtf16(path, std::move(bytes)));
  }
  return absl::StrReplaceAll(absl::StripPrefix(bytes, "\xEF\xBB\xBF"),
                             {{"\r\n", "\n"}, {"\r", "\n"}});
}

}  // namespace kernpick::config

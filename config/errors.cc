#include "config/errors.h"

#include <atomic>
#include <cstdio>

#include "absl/strings/cord.h"

namespace kernpick::config {
namespace {

constexpr std::string_view kTypeErrorMark = "kernpick/type_error";

void PrintWarning(std::string_view message) {
  std::fprintf(stderr, "kernpick: warning: %.*s\n", static_cast<int>(message.size()),
               message.data());
}

std::atomic<WarningHandler> warning_handler = PrintWarning;

}  // namespace

absl::Status TypeError(std::string_view message) {
  absl::Status status = absl::InvalidArgumentError(message);
  status.SetPayload(kTypeErrorMark, absl::Cord());
  return status;
}

bool IsTypeError(const absl::Status& status) {
  return status.GetPayload(kTypeErrorMark).has_value();
}

absl::Status Reworded(const absl::Status& status, std::string_view message) {
  absl::Status reworded(status.code(), message);
  status.ForEachPayload(
      [&](std::string_view mark, const absl::Cord& data) { reworded.SetPayload(mark, data); });
  return reworded;
}

void Warn(std::string_view message) { warning_handler.load()(message); }

WarningHandler SetWarningHandler(WarningHandler handler) {
  return warning_handler.exchange(handler);
}

}  // namespace kernpick::config

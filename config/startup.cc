// Gives options their first values, from KERNPICK_CONFIG and KERNPICK_<NAME>.
#include <unistd.h>

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/process_values.h"
#include "config/registry.h"
#include "config/text.h"
#include "config/toml_file.h"
#include "fmt/format.h"

namespace kernpick::config {
namespace {

constexpr std::string_view kPrefix = "KERNPICK_";

struct StartupValues {
  std::vector<Setting> from_file;
  std::vector<Setting> from_environment;
};

absl::Status Blame(std::string_view variable, const absl::Status& status) {
  return {status.code(), fmt::format("{}: {}", variable, status.message())};
}

void WarnOnce(std::string_view variable, std::string_view problem) {
  static absl::NoDestructor<std::set<std::string>> warned;
  if (warned->emplace(variable).second) Warn(fmt::format("{} is ignored: {}", variable, problem));
}

absl::Status ReadVariable(std::string_view variable, std::string_view text, StartupValues& values) {
  if (const std::string upper = absl::AsciiStrToUpper(variable); upper != variable) {
    WarnOnce(variable, fmt::format("write it as {}", upper));
    return absl::OkStatus();
  }
  const std::string name = absl::AsciiStrToLower(variable.substr(kPrefix.size()));
  if (name == "config") {
    KP_ASSIGN_OR_RETURN(values.from_file, ReadTomlFile(std::string(Unwrap(text))));
    return absl::OkStatus();
  }
  const absl::StatusOr<const OptionBase*> option = FindOption(name);
  if (!option.ok()) {
    WarnOnce(variable, option.status().message());
    return absl::OkStatus();
  }
  KP_ASSIGN_OR_RETURN(const Setting setting, (*option)->Parse(text));
  values.from_environment.push_back(setting);
  return absl::OkStatus();
}

absl::Status ApplyStartupValues() {
  StartupValues values;
  for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) {
    const std::string_view line = *entry;
    const size_t equals = line.find('=');
    if (!absl::StartsWithIgnoreCase(line, kPrefix) || equals == line.npos) continue;
    const std::string_view variable = line.substr(0, equals);
    const std::string_view text = line.substr(equals + 1);
    if (Unwrap(text).empty()) continue;
    const absl::Status status = ReadVariable(variable, text, values);
    if (!status.ok()) return Blame(variable, status);
  }
  // This runs again after a late declaration, and must not undo what has been assigned by then.
  auto& process = internal::ProcessValues::Instance();
  process.Assign(values.from_file, Source::kFile, /*unless_above=*/Source::kDefault);
  process.Assign(values.from_environment, Source::kEnvironment, /*unless_above=*/Source::kFile);
  return absl::OkStatus();
}

}  // namespace

constinit std::atomic<bool> internal::started = false;

absl::Status Start() {
  static std::mutex mutex;
  static absl::NoDestructor<absl::Status> outcome;
  const ForkSafeLock lock(mutex);
  if (!internal::started) {
    *outcome = ApplyStartupValues();
    internal::started = true;
  }
  return *outcome;
}

void internal::StartQuietly() { Start().IgnoreError(); }

}  // namespace kernpick::config

#include "config/registry.h"

#include <algorithm>

#include "config/errors.h"
#include "config/process_values.h"
#include "config/text.h"
#include "config/toml_file.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::config {
namespace {

internal::ProcessValues& StartedValues() {
  if (!internal::started.load(std::memory_order_acquire)) internal::StartQuietly();
  return internal::ProcessValues::Instance();
}

}  // namespace

std::vector<const OptionBase*> AllOptions() {
  return internal::ProcessValues::Instance().options();
}

absl::StatusOr<const OptionBase*> FindOption(std::string_view name) {
  std::vector<std::string_view> names;
  for (const OptionBase* option : AllOptions()) {
    if (name == option->name() || (!name.empty() && name == option->declaration().alias)) {
      return option;
    }
    names.push_back(option->name());
  }
  const std::string_view nearest = NearestName(name, names);
  const std::string hint = nearest.empty()
                               ? fmt::format("the options are {}", fmt::join(names, ", "))
                               : fmt::format("did you mean {}?", nearest);
  return absl::NotFoundError(fmt::format("there is no option {}; {}", Quote(name), hint));
}

std::vector<Replaced> Assign(std::span<const Setting> settings, Source source) {
  return StartedValues().Assign(settings, source);
}

void Restore(std::span<const Replaced> replaced) { StartedValues().Restore(replaced); }

absl::Status LoadFile(const std::string& path) {
  KP_ASSIGN_OR_RETURN(const std::vector<Setting> settings, ReadTomlFile(path));
  Assign(settings, Source::kFile);
  return absl::OkStatus();
}

uint64_t AppendStrategyKey(Key& key) { return StartedValues().AppendStrategyKey(key); }

std::string DescribeStrategy() {
  std::vector<std::string> parts;
  for (const OptionBase* option : AllOptions()) {
    if (!option->declaration().strategy) continue;
    const Word word = option->WordUnder(ActiveOverlay());
    if (word == option->default_word()) continue;
    parts.push_back(fmt::format("{}={}", option->name(), option->domain().Format(word)));
  }
  std::ranges::sort(parts);
  return fmt::to_string(fmt::join(parts, " "));
}

Snapshot TakeSnapshot() { return StartedValues().TakeSnapshot(); }

}  // namespace kernpick::config

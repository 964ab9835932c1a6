// Options by name, process-wide assignment, and the strategy's part of a cache key.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "config/option.h"
#include "config/overlay.h"

namespace kernpick::config {

// Every option, views included, in order of declaration.
std::vector<const OptionBase*> AllOptions();

// Finds an option by name or alias. NotFound suggests the nearest name.
absl::StatusOr<const OptionBase*> FindOption(std::string_view name);

// Applies the file that KERNPICK_CONFIG names, then the KERNPICK_<NAME> variables. The first use of
// any option does this too; call it to learn of an error. After an error none of them is applied,
// and the selector refuses to run, so that a mistyped option never goes unnoticed.
absl::Status Start();

// What one assignment replaced.
struct Replaced {
  Setting setting;
  Source source;
  uint64_t assignment_id;
  uint64_t replaced_by;
};

// Assigns process-wide, as one step. Views apply after the other settings.
std::vector<Replaced> Assign(std::span<const Setting> settings,
                             Source source = Source::kAssignment);

// Undoes an assignment, for the options that nobody has assigned since.
void Restore(std::span<const Replaced> replaced);

// Assigns every option in a TOML file, or none.
absl::Status LoadFile(const std::string& path);

// Appends words that stand for this thread's strategy, and returns the generation that the values
// belong to. That grows whenever a strategy option changes its process-wide value. It takes no
// lock.
using Key = absl::InlinedVector<Word, 64>;
uint64_t AppendStrategyKey(Key& key);

// This thread's strategy as text that is the same in every process. Defaults are left out, so that
// declaring a new option changes no stored key.
std::string DescribeStrategy();

// Every value in force on this thread, at one instant.
struct Snapshot {
  Overlay values;
  uint64_t strategy_generation = 0;
};
Snapshot TakeSnapshot();

}  // namespace kernpick::config

// Declares an option. One declaration gives the typed accessor, the Python attribute, the
// environment variable, the TOML key, the reference entry and the share of the cache key:
//
//   inline const config::Option<int64_t> kTile({
//       .name = "tile", .default_value = 8, .help = "Rows per tile.", .min = 1, .max = 64});
//
// An option must have static storage duration. All methods are thread-safe.
#pragma once

#include <atomic>
#include <bit>
#include <chrono>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "config/overlay.h"
#include "config/value.h"

namespace kernpick::config {

struct Size {
  int64_t bytes = 0;
};
using Duration = std::chrono::duration<double>;

// Where a value came from, lowest precedence first.
enum class Source { kDefault, kFile, kEnvironment, kAssignment, kScope };
std::string_view SourceName(Source source);

// Makes an option a view: it holds nothing, and reads and writes other options.
struct View {
  std::vector<const OptionBase*> targets;
  Word (*read)(std::span<const Word> targets) = nullptr;
  Word (*write)(Word view, Word target) = nullptr;  // One target's new value.
};

struct Declaration {
  std::string_view name;
  std::string_view help;
  std::string_view alias;
  std::string_view default_help;
  bool strategy = false;
  Domain domain;
  View view;
};

namespace internal {
// True once every registered option has had its value from the environment and the TOML file.
extern constinit std::atomic<bool> started;
void StartQuietly();
class ProcessValues;
}  // namespace internal

// An option, whatever its type.
class OptionBase {
 public:
  OptionBase(const OptionBase&) = delete;
  OptionBase& operator=(const OptionBase&) = delete;

  const Declaration& declaration() const { return *declaration_; }
  std::string_view name() const { return declaration_->name; }
  const Domain& domain() const { return declaration_->domain; }
  bool is_view() const { return is_view_; }
  Word default_word() const { return default_word_; }

  // The value under `overlay`; with null, the process-wide value.
  Word WordUnder(const Overlay* overlay) const {
    if (is_view_) return ReadView(overlay);
    if (!internal::started.load(std::memory_order_acquire)) [[unlikely]]
      internal::StartQuietly();
    const Word process_wide = word_.load(std::memory_order_acquire);
    const Setting* scoped = overlay != nullptr ? overlay->Find(this) : nullptr;
    return scoped != nullptr ? scoped->Over(process_wide) : process_wide;
  }

  // Checks a value, and changes nothing.
  absl::StatusOr<Setting> Check(const Value& value) const;
  absl::StatusOr<Setting> Parse(std::string_view text) const;

  // Assigns process-wide.
  absl::Status Assign(const Value& value) const;

  // Where this thread's value came from.
  Source source() const;

 protected:
  // Aborts on a malformed declaration or a name that is taken: no caller could handle either.
  OptionBase(Declaration declaration, const Value& default_value);
  ~OptionBase() = default;

 private:
  friend class internal::ProcessValues;

  Word ReadView(const Overlay* overlay) const;

  // Never freed, so that an option stays readable while the process exits.
  const Declaration* declaration_;
  bool is_view_;
  Word default_word_ = 0;
  mutable std::atomic<Word> word_ = 0;
  // The registry's mutex guards these two.
  mutable Source source_ = Source::kDefault;
  mutable uint64_t assignment_id_ = 0;
};

// T is bool, int64_t, Size, Duration, std::string, StringList, or an enum that counts from zero.
template <typename T>
class Option : public OptionBase {
 public:
  struct Spec {
    std::string_view name;  // In snake_case.
    T default_value = {};
    std::string_view help;
    bool strategy = false;                  // A change clears the selector's choices.
    std::vector<std::string_view> choices;  // An enum's names in order, or an integer's name for 0.
    int64_t min = std::numeric_limits<int64_t>::min();
    int64_t max = std::numeric_limits<int64_t>::max();
    absl::StatusOr<std::string> (*normalize)(std::string_view text) = nullptr;
    std::string_view alias;         // A second name.
    std::string_view default_help;  // For the docs, if the default depends on the machine.
    View view;
  };

  explicit Option(const Spec& spec)
      : OptionBase({.name = spec.name,
                    .help = spec.help,
                    .alias = spec.alias,
                    .default_help = spec.default_help,
                    .strategy = spec.strategy,
                    .domain = {KindOf(), spec.min, spec.max, spec.choices, spec.normalize},
                    .view = spec.view},
                   ToValue(spec.default_value, spec.choices)) {}

  // The value in force on this thread. A reference stays valid for the life of the process.
  decltype(auto) Get() const {
    const Word word = WordUnder(ActiveOverlay());
    if constexpr (std::is_same_v<T, std::string>) {
      return InternedText(word);
    } else if constexpr (std::is_same_v<T, StringList>) {
      return InternedList(word);
    } else if constexpr (std::is_same_v<T, Duration>) {
      return Duration(std::bit_cast<double>(word));
    } else if constexpr (std::is_same_v<T, Size>) {
      return Size{static_cast<int64_t>(word)};
    } else {
      return static_cast<T>(word);
    }
  }

  // Assigns process-wide.
  absl::Status Set(const T& value) const { return Assign(ToValue(value, domain().choices)); }

  // A checked setting, to apply together with others.
  absl::StatusOr<Setting> To(const T& value) const {
    if constexpr (std::is_same_v<T, bool>) return Setting{this, value ? Word{1} : Word{0}};
    return Check(ToValue(value, domain().choices));
  }

 private:
  static constexpr Kind KindOf() {
    if (std::is_same_v<T, bool>) return Kind::kBool;
    if (std::is_enum_v<T>) return Kind::kChoice;
    if (std::is_same_v<T, Size>) return Kind::kSize;
    if (std::is_same_v<T, Duration>) return Kind::kDuration;
    if (std::is_same_v<T, std::string>) return Kind::kText;
    if (std::is_same_v<T, StringList>) return Kind::kList;
    return Kind::kInt;
  }

  static Value ToValue(const T& value, std::span<const std::string_view> choices) {
    if constexpr (std::is_enum_v<T>) {
      const auto index = static_cast<size_t>(value);
      return index < choices.size() ? std::string(choices[index]) : std::to_string(index);
    } else if constexpr (std::is_same_v<T, int64_t>) {
      return value == 0 && !choices.empty() ? Value(std::string(choices[0])) : Value(value);
    } else if constexpr (std::is_same_v<T, Size>) {
      return value.bytes;
    } else if constexpr (std::is_same_v<T, Duration>) {
      return value.count();
    } else {
      return Value(std::in_place_type<T>, value);
    }
  }
};

}  // namespace kernpick::config

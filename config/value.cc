#include "config/value.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <optional>
#include <set>

#include "absl/base/no_destructor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/text.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::config {
namespace {

template <typename T>
Word Intern(const T& value) {
  static std::mutex mutex;
  static absl::NoDestructor<std::set<T>> values;
  const ForkSafeLock lock(mutex);
  return std::bit_cast<Word>(&*values->insert(value).first);
}

struct Show {
  std::string operator()(const std::string& text) const { return Quote(text); }
  std::string operator()(const StringList& /*list*/) const { return "a list"; }
  std::string operator()(double number) const {
    const bool looks_whole = number == std::floor(number);
    return looks_whole ? fmt::format("{:.1f}", number) : fmt::to_string(number);
  }
  std::string operator()(auto scalar) const { return fmt::to_string(scalar); }
};

bool HasRightType(const Domain& domain, const Value& value) {
  const bool is_int = std::holds_alternative<int64_t>(value);
  const bool is_text = std::holds_alternative<std::string>(value);
  switch (domain.kind) {
    case Kind::kBool: return std::holds_alternative<bool>(value);
    case Kind::kInt: return is_int || (is_text && !domain.choices.empty());
    case Kind::kSize: return is_int || is_text;
    case Kind::kDuration: return is_int || is_text || std::holds_alternative<double>(value);
    case Kind::kChoice:
    case Kind::kText: return is_text;
    case Kind::kList: return std::holds_alternative<StringList>(value);
  }
  return false;
}

std::optional<double> ToSeconds(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return ParseSeconds(*text);
  if (const auto* whole = std::get_if<int64_t>(&value)) return static_cast<double>(*whole);
  return std::get<double>(value);
}

bool IsCleanText(const std::string& text) { return text.find('\0') == std::string::npos; }

// `value` has the right type. Gives nothing if it is out of range.
std::optional<Word> ToWord(const Domain& domain, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  switch (domain.kind) {
    case Kind::kBool: return std::get<bool>(value) ? 1 : 0;
    case Kind::kInt: {
      if (text != nullptr)
        return *text == domain.choices[0] ? std::optional<Word>(0) : std::nullopt;
      const int64_t number = std::get<int64_t>(value);
      if (number < domain.min || number > domain.max) return std::nullopt;
      return number;
    }
    case Kind::kChoice: {
      const auto found = std::ranges::find(domain.choices, *text);
      if (found == domain.choices.end()) return std::nullopt;
      return found - domain.choices.begin();
    }
    case Kind::kSize: {
      const auto bytes = text != nullptr ? ParseSize(*text) : std::get<int64_t>(value);
      if (!bytes || *bytes < 0) return std::nullopt;
      return *bytes;
    }
    case Kind::kDuration: {
      const std::optional<double> seconds = ToSeconds(value);
      if (!seconds || !(*seconds >= 0)) return std::nullopt;
      return std::bit_cast<Word>(std::abs(*seconds));
    }
    case Kind::kText: return IsCleanText(*text) ? std::optional(Intern(*text)) : std::nullopt;
    case Kind::kList: {
      const auto& list = std::get<StringList>(value);
      return std::ranges::all_of(list, IsCleanText) ? std::optional(Intern(list)) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::string Complaint(const Domain& domain, std::string_view name, const Value& value) {
  return fmt::format("{} must be {}, not {}", name, domain.Describe(), std::visit(Show{}, value));
}

}  // namespace

absl::StatusOr<Word> Domain::Encode(std::string_view name, const Value& value) const {
  if (!HasRightType(*this, value)) return TypeError(Complaint(*this, name, value));
  std::optional<Word> word;
  if (normalize == nullptr) {
    word = ToWord(*this, value);
  } else {
    absl::StatusOr<std::string> text = normalize(std::get<std::string>(value));
    if (!text.ok()) {
      return absl::InvalidArgumentError(fmt::format("{} {}", name, text.status().message()));
    }
    word = ToWord(*this, *std::move(text));
  }
  if (!word) return absl::InvalidArgumentError(Complaint(*this, name, value));
  return *word;
}

absl::StatusOr<Word> Domain::Parse(std::string_view name, std::string_view text) const {
  const std::string bare(Unwrap(text));
  switch (kind) {
    case Kind::kBool:
      if (const std::optional<bool> flag = ParseBool(bare)) return Encode(name, *flag);
      break;
    case Kind::kInt:
      if (int64_t number = 0; absl::SimpleAtoi(bare, &number)) return Encode(name, number);
      if (!choices.empty()) return Encode(name, absl::AsciiStrToLower(bare));
      break;
    case Kind::kChoice: return Encode(name, absl::AsciiStrToLower(bare));
    case Kind::kList: return Encode(name, ParseList(text));
    case Kind::kSize:
    case Kind::kDuration:
    case Kind::kText: return Encode(name, bare);
  }
  return absl::InvalidArgumentError(Complaint(*this, name, bare));
}

Value Domain::Decode(Word word) const {
  switch (kind) {
    case Kind::kBool: return word != 0;
    case Kind::kInt:
      if (word == 0 && !choices.empty()) return std::string(choices[0]);
      return static_cast<int64_t>(word);
    case Kind::kSize: return static_cast<int64_t>(word);
    case Kind::kChoice: return std::string(choices[word]);
    case Kind::kDuration: return std::bit_cast<double>(word);
    case Kind::kText: return InternedText(word);
    case Kind::kList: return InternedList(word);
  }
  return false;
}

std::string Domain::Format(Word word) const {
  switch (kind) {
    case Kind::kBool: return word != 0 ? "true" : "false";
    case Kind::kInt:
      if (word == 0 && !choices.empty()) return std::string(choices[0]);
      return fmt::to_string(static_cast<int64_t>(word));
    case Kind::kSize: return FormatSize(static_cast<int64_t>(word));
    case Kind::kChoice: return std::string(choices[word]);
    case Kind::kDuration: {
      const auto seconds = std::bit_cast<double>(word);
      return std::isinf(seconds) ? "unlimited" : fmt::format("{}s", seconds);
    }
    case Kind::kText: return InternedText(word);
    case Kind::kList: return fmt::to_string(InternedList(word));
  }
  return "";
}

std::string Domain::Describe() const {
  switch (kind) {
    case Kind::kBool: return "true or false";
    case Kind::kInt:
      return fmt::format("{}an integer from {} to {}",
                         choices.empty() ? "" : fmt::format("{:?}, or ", choices[0]), min, max);
    case Kind::kSize: return R"(a number of bytes, or a size such as "256MiB")";
    case Kind::kChoice: return fmt::format("one of {:?}", fmt::join(choices, ", "));
    case Kind::kDuration: return R"(a number of seconds, a duration such as "30s", or "unlimited")";
    case Kind::kText: return "text";
    case Kind::kList: return "a list of strings";
  }
  return "";
}

const std::string& InternedText(Word word) { return *std::bit_cast<const std::string*>(word); }

const StringList& InternedList(Word word) { return *std::bit_cast<const StringList*>(word); }

std::string FormatSize(int64_t bytes) {
  std::string_view unit;
  for (const std::string_view larger : {"KiB", "MiB", "GiB", "TiB"}) {
    if (bytes == 0 || bytes % 1024 != 0) break;
    bytes /= 1024;
    unit = larger;
  }
  return fmt::format("{}{}", bytes, unit);
}

}  // namespace kernpick::config

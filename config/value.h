// What an option can hold, and how it is checked, read from text and shown.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"

namespace kernpick::config {

using StringList = std::vector<std::string>;

// A value as callers without static types give it. A size is bytes; a duration is seconds.
using Value = std::variant<bool, int64_t, double, std::string, StringList>;

// A checked value in its stored form. Every value fits one atomic word, because texts and lists are
// interned for the life of the process; equal values have equal words.
using Word = uint64_t;

enum class Kind { kBool, kInt, kChoice, kSize, kDuration, kText, kList };

// The values that one option allows.
struct Domain {
  Kind kind = Kind::kBool;
  int64_t min = std::numeric_limits<int64_t>::min();  // kInt only.
  int64_t max = std::numeric_limits<int64_t>::max();
  // For kChoice, the word is the index. A kInt may have one, as the name of a 0 below its range.
  std::vector<std::string_view> choices;
  // kText only: refuses a text, or gives its canonical spelling.
  absl::StatusOr<std::string> (*normalize)(std::string_view text) = nullptr;

  // `name` is the option's, for messages.
  absl::StatusOr<Word> Encode(std::string_view name, const Value& value) const;
  // Reads text as people type it: any letter case, stray spaces, quotes, `on` for true.
  absl::StatusOr<Word> Parse(std::string_view name, std::string_view text) const;
  Value Decode(Word word) const;
  // Text that Parse reads back.
  std::string Format(Word word) const;
  // What is allowed, as in "an integer from 0 to 8".
  std::string Describe() const;
};

const std::string& InternedText(Word word);
const StringList& InternedList(Word word);

// "256MiB" where that is exact, else the number of bytes.
std::string FormatSize(int64_t bytes);

}  // namespace kernpick::config

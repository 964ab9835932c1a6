#include "config/value.h"

#include <limits>
#include <random>

#include "config/errors.h"
#include "config/text.h"
#include "tests/support/fixture.h"

namespace kernpick::config {
namespace {

using testing::FailsWith;

Value Parsed(const Domain& domain, std::string_view text) {
  return domain.Decode(domain.Parse("it", text).value());
}

TEST(Value, ReadsBooleansAsPeopleTypeThem) {
  for (const char* text : {"True", "1", "on", " YES ", "'true'", "\xEF\xBB\xBFOn\r\n"}) {
    EXPECT_EQ(Parsed({Kind::kBool}, text), Value(true)) << text;
  }
  for (const char* text : {"False", "0", "OFF", "no\r"}) {
    EXPECT_EQ(Parsed({Kind::kBool}, text), Value(false)) << text;
  }
  EXPECT_TRUE(
      FailsWith(Domain{Kind::kBool}.Parse("it", "2"), R"(it must be true or false, not "2")"));
}

TEST(Value, ReadsSizes) {
  const Domain size = {Kind::kSize};
  EXPECT_EQ(Parsed(size, "256MiB"), Value(int64_t{256} << 20));
  EXPECT_EQ(Parsed(size, " 1.5 gib "), Value(int64_t{3} << 29));
  EXPECT_EQ(Parsed(size, "2MB"), Value(int64_t{2'000'000}));
  EXPECT_EQ(Parsed(size, "4k"), Value(int64_t{4096}));
  EXPECT_EQ(Parsed(size, "1e6"), Value(int64_t{1'000'000}));
  EXPECT_EQ(Parsed(size, "9223372036854775807"), Value(std::numeric_limits<int64_t>::max()));
  for (const char* text :
       {"", "-1", "-1MiB", "MiB", "1.5", "1,5GB", "3 apples", "nan", "1e30TiB"}) {
    EXPECT_TRUE(FailsWith(size.Parse("it", text), "a size such as")) << text;
  }
}

TEST(Value, ReadsDurations) {
  const Domain duration = {Kind::kDuration};
  EXPECT_EQ(Parsed(duration, "30s"), Value(30.0));
  EXPECT_EQ(Parsed(duration, "0.25"), Value(0.25));
  EXPECT_EQ(Parsed(duration, "1h 30 min"), Value(5400.0));
  EXPECT_EQ(Parsed(duration, "250ms"), Value(0.25));
  EXPECT_EQ(Parsed(duration, "Unlimited"), Value(std::numeric_limits<double>::infinity()));
  for (const char* text : {"-1", "-3s", "nan", "soon"}) {
    EXPECT_TRUE(FailsWith(duration.Parse("it", text), "seconds")) << text;
  }
}

TEST(Value, ReadsLists) {
  const Domain list = {Kind::kList};
  for (const char* text : {"a*,b", " a* , b ,", "['a*', \"b\"]", "\"a*\", \"b\"", "\"a*,b\""}) {
    EXPECT_EQ(Parsed(list, text), Value(StringList{"a*", "b"})) << text;
  }
  EXPECT_EQ(Parsed(list, "[]"), Value(StringList{}));
  EXPECT_EQ(Parsed(list, "[gw]*[0-9]"), Value(StringList{"[gw]*[0-9]"}));
}

TEST(Value, TellsAWrongTypeFromAWrongValue) {
  const Domain count = {.kind = Kind::kInt, .min = 0, .max = 8};
  EXPECT_TRUE(IsTypeError(count.Encode("it", true).status()));
  EXPECT_TRUE(IsTypeError(count.Encode("it", 2.0).status()));
  const absl::Status too_large = count.Encode("it", int64_t{9}).status();
  EXPECT_FALSE(IsTypeError(too_large));
  EXPECT_TRUE(FailsWith(too_large, "it must be an integer from 0 to 8, not 9"));
  const Domain choice = {.kind = Kind::kChoice, .choices = {"a", "b"}};
  EXPECT_TRUE(FailsWith(choice.Encode("it", std::string("c")), R"(one of "a", "b", not "c")"));
  EXPECT_FALSE(Domain{Kind::kText}.Encode("it", std::string("a\0b", 3)).ok());
}

TEST(Value, ParsesWhatItFormats) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 500; ++i) {
    const auto number = static_cast<int64_t>(random() % 5000 << random() % 48);
    for (const Domain& domain :
         {Domain{Kind::kSize}, Domain{Kind::kInt}, Domain{Kind::kDuration}}) {
      const Word word = domain.Encode("it", number).value();
      EXPECT_EQ(domain.Parse("it", domain.Format(word)).value(), word) << number;
    }
  }
}

TEST(Text, OnlyWellFormedUtf8Counts) {
  for (const char* text : {"", "plain", "é、😀", "\xEF\xBB\xBF", "\xF4\x8F\xBF\xBF"})
    EXPECT_TRUE(IsUtf8(text)) << text;
  // Windows-1252, a cut letter, a stray byte, an overlong form, a surrogate, and beyond Unicode.
  for (const char* text :
       {"caf\xE9s", "\xC3", "\xA9", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
    EXPECT_FALSE(IsUtf8(text)) << text;
}

}  // namespace
}  // namespace kernpick::config

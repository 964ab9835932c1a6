#include <random>
#include <string>

#include "config/options.h"
#include "config/registry.h"
#include "tests/support/fixture.h"

namespace kernpick::config {
namespace {

using testing::FailsWith;
using testing::IsOk;

constexpr std::string_view kClean =
    "version = 1\nbenchmark_kernel = true\nworkspace_limit = \"2MiB\"\n"
    "deny_algorithms = [\"a*\", \"b\"]\nallow_tf32 = true\nfloat32_conv_precision = \"medium\"\n";

class TomlFile : public testing::Fixture {
 protected:
  absl::Status Load(std::string_view text) { return LoadFile(WriteFile("run.toml", text)); }

  void ExpectSameAsClean(std::string_view text) {
    ASSERT_TRUE(IsOk(Load(text)));
    EXPECT_EQ(DescribeStrategy(),
              R"(benchmark_kernel=true deny_algorithms=["a*", "b"] float32_conv_precision=medium )"
              "float32_matmul_precision=high workspace_limit=2MiB");
    EXPECT_EQ(kBenchmarkKernel.source(), Source::kFile);
  }
};

TEST_F(TomlFile, ReadsFormatOne) { ExpectSameAsClean(kClean); }

TEST_F(TomlFile, ReadsValuesAsPeopleTypeThem) {
  ExpectSameAsClean(
      "\xEF\xBB\xBF# caf\xE9\r\nversion = '1'\r\n[kernpick]\r\n  Benchmark-Kernel = True # fast\r\n"
      "workspace_limit = 2 MiB\r\ndeny_algorithms = a*, b\r\nallow_tf32 = on\r\n"
      "float32_conv_precision = Medium");
}

TEST_F(TomlFile, ReadsUtf16) {
  std::string little = "\xFF\xFE";
  for (const char letter : std::string(kClean) + "cache = '") little += {letter, '\0'};
  little += std::string("\xE9\x00\x3D\xD8\x00\xDE'\0", 8);
  ExpectSameAsClean(little);
  EXPECT_EQ(kCache.Get(), "é😀");
  EXPECT_TRUE(IsOk(Load("\xFF\xFE")));
}

TEST_F(TomlFile, ReadsBigEndianUtf16) {
  std::string big = "\xFE\xFF";
  for (const char letter : kClean) big += {'\0', letter};
  ExpectSameAsClean(big);
}

TEST_F(TomlFile, DamagedUtf16IsRefusedAndNotCutShort) {
  const std::string comment("\xFF\xFE#\0", 4);
  for (const std::string_view damage : {"\n", "\x3D\xD8", "\x01\xDEok"}) {
    EXPECT_TRUE(FailsWith(Load(comment + std::string(damage)), "run.toml: it cannot be read as"));
  }
}

TEST_F(TomlFile, AnErrorNamesTheLineAndChangesNothing) {
  const std::string first = "benchmark_kernel = true\n";
  EXPECT_TRUE(FailsWith(Load(first + "num_threads = -1"), "run.toml, line 2: num_threads must be"));
  EXPECT_TRUE(FailsWith(Load(first + "num_thread = 1"), "did you mean num_threads?"));
  EXPECT_TRUE(FailsWith(Load(first + "deny_algorithms = [1]"), "a list of strings"));
  EXPECT_TRUE(FailsWith(Load(first + "Benchmark_Kernel = 0"), "set twice"));
  EXPECT_TRUE(FailsWith(Load(first + "cache = \"open"), "line 2"));
  EXPECT_TRUE(FailsWith(Load(first + "version = 2"), "reads only version = 1"));
  EXPECT_FALSE(kBenchmarkKernel.Get());
}

TEST_F(TomlFile, ALetterOutsideQuotesIsNotTakenForWhiteSpace) {
  for (const char* letter : {"é", "ж", "、", "ﬁ"}) {
    EXPECT_TRUE(FailsWith(Load(std::string(letter) + "num_threads = 1"), "line 1")) << letter;
  }
}

TEST_F(TomlFile, RefusesWhatItCannotRead) {
  EXPECT_TRUE(FailsWith(LoadFile(folder_ / "absent.toml"), "No such file"));
  EXPECT_TRUE(FailsWith(LoadFile(folder_), "Is a directory"));
  EXPECT_TRUE(FailsWith(Load(std::string(70'000, '\n')), "64KiB at most"));
  std::string deep;
  for (int i = 0; i < 30'000; ++i) deep += "a.";
  EXPECT_TRUE(FailsWith(Load(deep + "a = 1"), "dots at most"));
  EXPECT_TRUE(FailsWith(Load("cache = " + std::string(30'000, '[')), "line 1"));
}

TEST_F(TomlFile, DamagedTextIsReadOrRefusedWithALine) {
  constexpr std::string_view kMarks = "[]{}=\"'.,#\\\n -+_:0T\xFF";
  std::mt19937 random(2);
  for (int i = 0; i < 1500; ++i) {
    std::string text(kClean);
    for (int edit = 0; edit <= i % 4; ++edit) {
      text.replace(random() % text.size(), random() % 3, 1, kMarks[random() % kMarks.size()]);
    }
    const absl::Status status = Load(text);
    EXPECT_TRUE(status.ok() || FailsWith(status, "run.toml, line ")) << text;
  }
}

}  // namespace
}  // namespace kernpick::config

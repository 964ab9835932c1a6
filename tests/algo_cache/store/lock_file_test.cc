#include "algo_cache/store/lock_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include "absl/strings/str_replace.h"
#include "tests/support/fixture.h"

namespace kernpick::algo_cache::store {
namespace {

using testing::FailsWith;
using testing::IsOk;
using testing::ReadFile;

constexpr const char* kFixture = "tests/algo_cache/store/format1/choices.lock";
const LockContents kContents = {
    .sections = {
        {"cpu=a; threads=2",
         {{"conv 1", {{"", {"winograd/f4x3"}}}},
          {"matmul 2",
           {{"", {"mine", "version 2"}}, {"deny_algorithms=[\"m*\"]", {"gemm/split_m"}}}}}},
        {"gpu=b", {{"conv 1", {{"deterministic_kernel=true", {"cudnn/eng1_k2=3"}}}}}}}};

using LockFileTest = testing::Fixture;

TEST_F(LockFileTest, OpensFormatOne) { EXPECT_EQ(ReadLockFile(kFixture).value(), kContents); }

TEST_F(LockFileTest, OnlyNearestNeedsFormatTwoAndAnUpdateKeepsIt) {
  EXPECT_TRUE(FormatLock(kContents).starts_with("kernpick_lock = 1\n\n"));
  const std::string path = WriteFile("job.lock", "kernpick_lock = 2\nnearest = true\n");
  ASSERT_TRUE(IsOk(UpdateLockFile(path, kContents)));
  EXPECT_TRUE(ReadFile(path).starts_with("kernpick_lock = 2\nnearest = true\n\n"));
  EXPECT_EQ(ReadLockFile(path).value(), (LockContents{kContents.sections, true}));
}

TEST_F(LockFileTest, AnyTextStaysText) {
  const std::string odd = "a\"]\n[b] = 'c' # \\ \t\x7F \xC3\xA9 ../..";
  const LockContents contents = {.sections = {{odd, {{odd, {{odd, {odd, odd}}}}}}}};
  EXPECT_EQ(ParseLock("f", FormatLock(contents)).value(), contents);
}

TEST_F(LockFileTest, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = ReadFile(kFixture);
  std::string utf16 = "\xFF\xFE";
  for (const char c : clean) utf16 += {c, '\0'};
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, absl::StrReplaceAll(clean, {{"\n", "\r\n"}}), utf16,
        "# caf\xE9\n\n" + clean, absl::StrReplaceAll(clean, {{"[{", "[\n  {"}, {"}]", "},\n]"}}),
        clean.substr(0, clean.size() - 1)}) {
    EXPECT_EQ(ParseLock("f", saved).value(), kContents);
  }
}

TEST_F(LockFileTest, SaysWhatIsWrongAndWhere) {
  const std::string head = "kernpick_lock = 1\n[e]\n";
  for (const auto& [text, complaint] : std::map<std::string, std::string>{
           {"", "f is not a lock file"},
           {"kernpick_lock = 3\n[e]\np = 7",
            "line 1: this kernpick reads only kernpick_lock = 1 or 2"},
           {"kernpick_lock = 2\nnearest = 'yes'", "line 2: nearest must be true or false"},
           {"kernpick_lock = 1\nnearest = true", "line 2: an entry must be under"},
           {"kernpick_lock = 1\np = 'a'", "line 2: an entry must be under"},
           {head + "p = 'a'\np = 'b'", "line 4"},
           {head + "<<<<<<< HEAD", "line 3"},
           {head + "p = []", "line 3: an entry must be an algorithm's name"},
           {head + "p = [{ recipe = 'r' }]", "must name an algorithm"},
           {head + "p = [{ algorithm = 1 }]", "algorithm must be text"},
           {head + "p = [{ algorithm = 'a', undre = 'x' }]", "\"undre\" is not"},
           {head + "p = [{ algorithm = 'a' }, { algorithm = 'b' }]", "two entries"},
           {head + "p = " + std::string(100'000, '['), "nested"},
           {head + std::string(100'000, '.'), "256 dots"}}) {
    EXPECT_TRUE(FailsWith(ParseLock("f", text), complaint));
  }
  EXPECT_TRUE(FailsWith(ReadLockFile("/dev/zero"), "a lock file may hold 64MiB at most"));
}

TEST_F(LockFileTest, AnUpdateKeepsTheModeGroupAndOwner) {
  const std::string path = WriteFile("job.lock", "");
  std::ignore = chown(path.c_str(), 12, 34);  // Only root may.
  const auto access = [&] {
    struct stat info = {};
    stat(path.c_str(), &info);
    return std::tuple(info.st_mode, info.st_uid, info.st_gid);
  };
  for (const mode_t mode : {0600, 0664, 0444}) {
    chmod(path.c_str(), mode);
    const auto before = access();
    ASSERT_TRUE(IsOk(UpdateLockFile(path, kContents)));
    EXPECT_EQ(access(), before);
  }
}

TEST_F(LockFileTest, AnUpdateKeepsTheRestAndNeverReplacesAnotherKindOfFile) {
  const std::string path = WriteFile("real.lock", ReadFile(kFixture));
  std::filesystem::create_symlink(path, folder_ / "link");
  LockContents expected = kContents;
  expected.sections["gpu=b"]["conv 1"]["deterministic_kernel=true"] = {"new"};
  ASSERT_TRUE(IsOk(
      UpdateLockFile(folder_ / "link", {.sections = {{"gpu=b", expected.sections["gpu=b"]}}})));
  EXPECT_EQ(ReadLockFile(path).value(), expected);
  for (const char* other : {"my notes", "kernpick_lock = 3"}) {
    EXPECT_TRUE(FailsWith(UpdateLockFile(WriteFile("other", other), kContents), "left as it is"));
    EXPECT_EQ(ReadFile(folder_ / "other"), other);
  }
  EXPECT_TRUE(FailsWith(UpdateLockFile(folder_ / "no/such", kContents), "No such file"));
  EXPECT_TRUE(FailsWith(UpdateLockFile(folder_, kContents), "not a regular file"));
}

}  // namespace
}  // namespace kernpick::algo_cache::store

#include <sys/stat.h>

#include <chrono>
#include <filesystem>

#include "algo_cache/store/directory_store.h"
#include "algo_cache/store/record_store.h"
#include "config/options.h"
#include "fmt/format.h"
#include "tests/algo_cache/store/keys.h"
#include "tests/support/fixture.h"
#include "xxhash.h"

namespace kernpick::algo_cache::store {
namespace {

namespace fs = std::filesystem;
using testing::IsOk;
using testing::ReadFile;

const MeasurementRecord kRecord = {
    1'700'000'000'000'000,
    {{"fast", "knob=2", TrialStatus::kOk, 0.00125, 0},
     {"slow", "", TrialStatus::kPruned, 0.5, 1},
     {.name = "bad", .status = TrialStatus::kWrong, .reason = "changed an input"}}};

// With a checksum that matches, so that the body itself is what gets judged.
std::string Sealed(std::string_view trials) {
  const std::string body = fmt::format(
      R"({{"created_us":1,"environment":"bench","problem":"scripted 1","trials":{}}})", trials);
  return fmt::format(R"({{"format":1,"checksum":"{:016x}","body":{}}})",
                     XXH3_64bits(body.data(), body.size()), body);
}

using StoreTest = testing::Fixture;

TEST_F(StoreTest, OpensAStoreOfFormatOne) {
  ASSERT_TRUE(IsOk(config::kCache.Set("tests/algo_cache/store/format1")));
  RecordStore records;
  EXPECT_EQ(records.ReadDecision(kDecisionKey), "fast");
  const MeasurementRecord record = records.ReadMeasurements(kKey).value_or(MeasurementRecord());
  EXPECT_EQ(EncodeMeasurements(kKey, record), EncodeMeasurements(kKey, kRecord));
}

TEST_F(StoreTest, AnyDamageIsAMiss) {
  const std::string bytes = EncodeMeasurements(kKey, kRecord);
  ASSERT_TRUE(DecodeMeasurements(kKey, bytes));
  EXPECT_FALSE(DecodeMeasurements({"bench", "scripted 2"}, bytes));
  for (size_t i = 0; i + 1 < bytes.size(); ++i) {
    std::string flipped = bytes;
    flipped[i] ^= 1;
    EXPECT_FALSE(DecodeMeasurements(kKey, flipped)) << i;
    EXPECT_FALSE(DecodeMeasurements(kKey, bytes.substr(0, i))) << i;
  }
}

TEST_F(StoreTest, ANonsenseBodyIsAMiss) {
  const auto trial = [](std::string_view fields) {
    return fmt::format(R"([{{"name":"a","recipe":"",{}}}])", fields);
  };
  EXPECT_TRUE(DecodeMeasurements(kKey, Sealed(trial(R"("status":"ok","seconds":1,"scale":0)"))));
  for (const std::string& trials :
       {trial(R"("status":"ok","seconds":0,"scale":0)"), trial(R"("status":"ok")"),
        trial(R"("status":"ok","seconds":1,"scale":1e99)"), trial(R"("status":"excluded")"),
        trial(R"("status":"splendid")"), std::string("7"),
        std::string(100'000, '[') + std::string(100'000, ']')}) {
    EXPECT_FALSE(DecodeMeasurements(kKey, Sealed(trials))) << trials.substr(0, 80);
  }
}

TEST_F(StoreTest, AListThatRepeatsANameIsAMiss) {
  const auto is_read = [](const std::string& second) {
    const CandidateRecord list = {1, {{.name = "a", .recipe = "1"}, {.name = second}}};
    return DecodeCandidates(kDecisionKey, EncodeCandidates(kDecisionKey, list)).has_value();
  };
  EXPECT_TRUE(is_read("b"));
  EXPECT_FALSE(is_read("a"));
}

TEST_F(StoreTest, AnEmptyFileIsReplacedAndAFifoIsAMiss) {
  RecordStore records;
  records.WriteMeasurements(kKey, kRecord);
  ASSERT_EQ(Records().size(), 1U);
  const fs::path path = WriteFile(Records()[0], "");
  EXPECT_FALSE(records.ReadMeasurements(kKey));
  records.WriteMeasurements(kKey, kRecord);
  EXPECT_EQ(ReadFile(path), EncodeMeasurements(kKey, kRecord));
  fs::remove(path);
  ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
  EXPECT_FALSE(records.ReadMeasurements(kKey));
}

TEST_F(StoreTest, ALosingDecisionLeavesNoFile) {
  for (const char* algorithm : {"first", "second"})
    RecordStore().PublishDecision(kDecisionKey, algorithm);
  EXPECT_EQ(Records().size(), 1U);
}

TEST_F(StoreTest, SurvivesItsFolderBeingDeleted) {
  RecordStore records;
  records.WriteMeasurements(kKey, kRecord);
  fs::remove_all(cache_);
  EXPECT_FALSE(records.ReadMeasurements(kKey));
  records.WriteMeasurements(kKey, kRecord);
  EXPECT_TRUE(records.ReadMeasurements(kKey));
}

TEST_F(StoreTest, AFailingStoreCostsOneWarning) {
  WriteFile(cache_, "a file, not a folder");
  RecordStore records;
  records.WriteMeasurements(kKey, kRecord);
  EXPECT_FALSE(records.ReadMeasurements(kKey));
  EXPECT_EQ(records.PublishDecision(kDecisionKey, "mine"), "mine");
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(StoreTest, KeepsToItsCapByDroppingOldMeasurementsOnly) {
  DirectoryStore store(cache_, FileSystem::Real(), /*size_cap=*/int64_t{256} * 3 * 4096);
  const auto name = [](int i, std::string_view kind) { return fmt::format("{:032x}.{}", i, kind); };
  const auto age = [&] {
    for (const fs::path& path : Records()) {
      fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(2));
    }
  };
  ASSERT_TRUE(IsOk(store.PutIfAbsent(name(0, "decision"), "kept")));
  const std::string foreign = WriteFile(cache_ / "v1/00/notes.json", "somebody's");
  const std::string abandoned =
      WriteFile(cache_ / "v1/00" / name(9, "measurements.json.1.tmp"), "half");
  const std::string newer =
      WriteFile(cache_ / "v1/00" / name(8, "measurements.json"), R"({"format":2})");
  for (int i = 1; i <= 5; ++i) {
    age();
    ASSERT_TRUE(IsOk(store.Put(name(i, "measurements"), "times")));
  }
  EXPECT_EQ(store.Get(name(0, "decision")).value(), "kept");
  for (int i = 1; i <= 5; ++i) EXPECT_EQ(store.Get(name(i, "measurements")).ok(), i >= 4) << i;
  EXPECT_TRUE(fs::exists(foreign));
  EXPECT_TRUE(fs::exists(newer));
  EXPECT_FALSE(fs::exists(abandoned));
}

}  // namespace
}  // namespace kernpick::algo_cache::store

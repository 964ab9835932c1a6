// What every kind of store must do.
#include <atomic>
#include <memory>
#include <thread>
#include <vector>

#include "algo_cache/store/directory_store.h"
#include "algo_cache/store/record_store.h"
#include "algo_cache/store/redis_store.h"
#include "config/options.h"
#include "tests/algo_cache/store/keys.h"
#include "tests/algo_cache/store/server.h"
#include "tests/support/fixture.h"

namespace kernpick::algo_cache::store {
namespace {

using testing::IsOk;

const MeasurementRecord kOneTrial = {1, {{"fast", "", TrialStatus::kOk, 0.00125}}};

class AnyStore : public testing::Fixture, public ::testing::WithParamInterface<std::string> {
 protected:
  AnyStore() {
    if (GetParam() == "folder") return;
    server_ = std::make_unique<testing::Server>();
    EXPECT_TRUE(IsOk(config::kCache.Set(server_->Url("?local=off&timeout=60"))));
  }

  // Each stands for another process.
  std::unique_ptr<Store> Open() const {
    if (server_ == nullptr) return std::make_unique<DirectoryStore>(cache_);
    return std::make_unique<RedisStore>(config::RedisUrl::Parse(config::kCache.Get()).value());
  }

  const std::string name_ = MeasurementsName(kKey);
  std::unique_ptr<testing::Server> server_;
};

TEST_P(AnyStore, GivesBackTheLastBytesThatWerePut) {
  EXPECT_TRUE(absl::IsNotFound(Open()->Get(name_).status()));
  for (const std::string& bytes :
       {std::string("\r\n\0%s \xff", 7), std::string(kLargestRecord, 'x'), std::string("short")}) {
    ASSERT_TRUE(IsOk(Open()->Put(name_, bytes)));
    EXPECT_EQ(Open()->Get(name_).value(), bytes);
  }
  EXPECT_TRUE(absl::IsNotFound(Open()->Get(DecisionName(kKey)).status()));
}

TEST_P(AnyStore, CutsAHugeRecordShort) {
  ASSERT_TRUE(IsOk(Open()->Put(name_, std::string(3 * kLargestRecord, 'x'))));
  EXPECT_EQ(Open()->Get(name_).value().size(), kLargestRecord + 1);
}

TEST_P(AnyStore, OfManyWritersOneIsFirst) {
  std::atomic<int> winners = 0;
  std::vector<std::jthread> writers;
  for (char letter = 'a'; letter < 'i'; ++letter) {
    writers.emplace_back([&, mine = std::string(50'000, letter)] {
      const absl::Status status = Open()->PutIfAbsent(name_, mine);
      EXPECT_TRUE(status.ok() || absl::IsAlreadyExists(status)) << status;
      const std::string held = Open()->Get(name_).value();
      EXPECT_EQ(held, std::string(mine.size(), held[0]));
      EXPECT_EQ(held == mine, status.ok());
      winners += status.ok();
    });
  }
  writers.clear();
  EXPECT_EQ(winners, 1);
}

TEST_P(AnyStore, TheFirstDecisionStandsEvenOverADamagedOne) {
  for (const char* first : {"first", "after the damage"}) {
    EXPECT_EQ(RecordStore().PublishDecision(kDecisionKey, first), first);
    EXPECT_EQ(RecordStore().PublishDecision(kDecisionKey, "second"), first);
    ASSERT_TRUE(IsOk(Open()->Put(DecisionName(kDecisionKey), "garbage")));
  }
}

TEST_P(AnyStore, ReplacesADamagedRecordButNotANewerOne) {
  for (const bool newer : {false, true}) {
    const std::string foreign = newer ? R"({"format":2,"shiny":true})" : "garbage";
    ASSERT_TRUE(IsOk(Open()->Put(name_, foreign)));
    EXPECT_FALSE(RecordStore().ReadMeasurements(kKey));
    RecordStore().WriteMeasurements(kKey, kOneTrial);
    EXPECT_EQ(Open()->Get(name_).value(), newer ? foreign : EncodeMeasurements(kKey, kOneTrial));
  }
}

TEST_P(AnyStore, ReadOnlyWritesNothing) {
  ASSERT_TRUE(IsOk(config::kCacheReadOnly.Set(true)));
  RecordStore().WriteMeasurements(kKey, kOneTrial);
  RecordStore().PublishDecision(kDecisionKey, "mine");
  for (const std::string& name : {name_, DecisionName(kDecisionKey)})
    EXPECT_TRUE(absl::IsNotFound(Open()->Get(name).status()));
}

INSTANTIATE_TEST_SUITE_P(, AnyStore, ::testing::Values("folder", "redis"),
                         [](const auto& kind) { return kind.param; });

}  // namespace
}  // namespace kernpick::algo_cache::store

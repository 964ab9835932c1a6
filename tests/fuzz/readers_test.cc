// A quick, seeded share of what `./dev fuzz` does at length.
#include "tests/fuzz/readers.h"

#include <random>

#include "algo_cache/worker/message.h"
#include "gtest/gtest.h"

namespace kernpick::fuzz {
namespace {

TEST(Readers, AcceptTheirSeedsAndSurviveMutations) {
  std::mt19937 random(7);
  for (const Reader& reader : Readers()) {
    int refused = 0;
    for (const std::string& seed : reader.seeds) {
      EXPECT_TRUE(reader.read(seed)) << reader.name << ": " << seed;
      for (int round = 0; round < 100; ++round) {
        std::string bytes = seed;
        bytes[random() % bytes.size()] =
            round % 2 == 0 ? static_cast<char>(random()) : seed[random() % seed.size()];
        if (round % 5 == 0) bytes.resize(random() % bytes.size());
        refused += reader.read(bytes) ? 0 : 1;
      }
    }
    EXPECT_GT(refused, 50) << reader.name;
  }
}

TEST(Readers, AMessagePastALimitIsRefused) {
  using namespace algo_cache::worker;
  EXPECT_TRUE(Decode(Encode(Open{.parcel = {.numbers = std::vector<int64_t>(4096)}})).ok());
  EXPECT_FALSE(Decode(Encode(Open{.parcel = {.numbers = std::vector<int64_t>(4097)}})).ok());
  EXPECT_FALSE(Decode(Encode(Drop{std::string(kLargestMessage, 'a')})).ok());
  EXPECT_FALSE(Decode(Encode(Time{"a", 0})).ok());
  EXPECT_FALSE(Decode(Encode(Done{.seconds = std::nan("")})).ok());
}

}  // namespace
}  // namespace kernpick::fuzz

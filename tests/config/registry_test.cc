#include "config/registry.h"

#include <array>
#include <atomic>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "config/options.h"
#include "config/scope.h"
#include "tests/support/fixture.h"

namespace kernpick::config {
namespace {

using testing::FailsWith;
using testing::IsOk;

// As an embedding program declares them.
const Option<int64_t> kTile(
    {.name = "tile", .default_value = 8, .strategy = true, .min = 1, .max = 64});
const Option<Duration> kPatience({.name = "patience", .default_value = Duration(10)});

using Registry = testing::Fixture;
using Scopes = testing::Fixture;

TEST_F(Registry, FindsOptionsByNameAndAlias) {
  EXPECT_EQ(FindOption("tile").value(), &kTile);
  EXPECT_EQ(FindOption("_compute_mode").value(), &kComputeMode);
  EXPECT_TRUE(FailsWith(FindOption("benchmark_kernal"), "did you mean benchmark_kernel?"));
  EXPECT_TRUE(FailsWith(FindOption("deterministic"), "did you mean deterministic_kernel?"));
  EXPECT_TRUE(FailsWith(FindOption(""), "the options are"));
}

TEST_F(Registry, ARefusedValueChangesNothing) {
  EXPECT_TRUE(FailsWith(kTile.Set(65), "tile must be an integer from 1 to 64, not 65"));
  EXPECT_EQ(kTile.Get(), 8);
  EXPECT_EQ(kTile.source(), Source::kDefault);
}

TEST_F(Registry, OnlyARealStrategyChangeIsANewGeneration) {
  const uint64_t before = TakeSnapshot().strategy_generation;
  ASSERT_TRUE(IsOk(kTile.Set(8)));
  ASSERT_TRUE(IsOk(kPatience.Set(Duration(3))));
  ASSERT_TRUE(IsOk(kDenyAlgorithms.Set({})));
  {
    const ScopedOverride scope(kTile, 2);
  }
  EXPECT_EQ(TakeSnapshot().strategy_generation, before);
  ASSERT_TRUE(IsOk(kTile.Set(4)));
  EXPECT_GT(TakeSnapshot().strategy_generation, before);
  EXPECT_EQ(DescribeStrategy(), "tile=4");
  EXPECT_EQ(kPatience.Get(), Duration(3));
}

TEST_F(Registry, RestoresOnlyWhatNobodyAssignedSince) {
  const auto outer = Assign(std::array{kTile.To(2).value(), kNumThreads.To(2).value()});
  const auto inner = Assign(std::array{kTile.To(3).value()});
  ASSERT_TRUE(IsOk(kNumThreads.Set(2)));
  Restore(inner);
  EXPECT_EQ(kTile.Get(), 2);
  Restore(outer);
  EXPECT_EQ(kTile.Get(), 8);
  EXPECT_EQ(kTile.source(), Source::kDefault);
  EXPECT_EQ(kNumThreads.Get(), 2);
}

TEST_F(Registry, AStrategyKeyNeverMixesTwoAssignments) {
  std::array<Key, 2> whole;
  const auto assign = [](int64_t i) {
    Assign(std::array{kTile.To(1 + i).value(), kBenchmarkKernel.To(i == 1).value()});
  };
  for (const int64_t i : {0, 1}) {
    assign(i);
    AppendStrategyKey(whole[i]);
  }
  std::atomic<bool> done = false;
  std::thread writer([&] {
    for (int64_t i = 0; !done; ++i) assign(i % 2);
  });
  int mixed = 0;
  for (int i = 0; i < 50'000; ++i) {
    Key key;
    AppendStrategyKey(key);
    mixed += key != whole[0] && key != whole[1] ? 1 : 0;
  }
  done = true;
  writer.join();
  EXPECT_EQ(mixed, 0);
}

TEST_F(Registry, ALateDeclarationReadsItsVariableAndUndoesNoAssignment) {
  ASSERT_TRUE(IsOk(kTile.Set(3)));
  setenv("KERNPICK_LATE", "on", 1);
  setenv("KERNPICK_TILE", "5", 1);
  static const Option<bool> kLate({.name = "late"});
  EXPECT_TRUE(kLate.Get());
  EXPECT_EQ(kLate.source(), Source::kEnvironment);
  EXPECT_EQ(kTile.Get(), 3);
  unsetenv("KERNPICK_LATE");
  unsetenv("KERNPICK_TILE");
}

TEST(RegistryDeathTest, ATakenNameIsRefused) {
  EXPECT_DEATH(Option<bool>({.name = "tile"}), "the name tile is taken");
}

TEST_F(Scopes, NestAndEndOnAnException) {
  try {
    const ScopedOverride outer(kTile, 2);
    {
      const ScopedOverride inner(kTile, 3);
      EXPECT_EQ(kTile.Get(), 3);
    }
    EXPECT_EQ(kTile.Get(), 2);
    EXPECT_EQ(kTile.source(), Source::kScope);
    throw std::runtime_error("leave");
  } catch (const std::runtime_error&) {
    EXPECT_EQ(kTile.Get(), 8);
  }
}

TEST_F(Scopes, OverlayTheLiveValues) {
  {
    const ScopedOverride scope(kTile, 2);
    ASSERT_TRUE(IsOk(kTile.Set(5)));
    ASSERT_TRUE(IsOk(kNumThreads.Set(3)));
    EXPECT_EQ(kTile.Get(), 2);
    EXPECT_EQ(kNumThreads.Get(), 3);
  }
  EXPECT_EQ(kTile.Get(), 5);
}

TEST_F(Scopes, ReachAnotherThreadOnlyThroughBind) {
  const ScopedOverride scope(kTile, 2);
  std::thread([] { EXPECT_EQ(kTile.Get(), 8); }).join();
  std::thread(Bind([](int64_t expected) { EXPECT_EQ(kTile.Get(), expected); }), 2).join();
}

TEST_F(Scopes, ReportARefusedValue) {
  const ScopedOverride scope(kTile, 0);
  EXPECT_TRUE(FailsWith(scope.status(), "from 1 to 64"));
  EXPECT_EQ(kTile.Get(), 8);
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(Scopes, ASnapshotIgnoresLaterAssignments) {
  const Snapshot snapshot = TakeSnapshot();
  ASSERT_TRUE(IsOk(kTile.Set(5)));
  const OverlayGuard frozen(&snapshot.values);
  EXPECT_EQ(kTile.Get(), 8);
}

}  // namespace
}  // namespace kernpick::config

#include "algo_cache/turn.h"

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "gtest/gtest.h"

namespace kernpick::algo_cache {
namespace {

using config::Duration;

bool AnotherThreadGets(Turn& turn, Duration patience) {
  bool got = false;
  std::jthread([&] {
    got = turn.Take(patience).value();
    if (got) turn.Give();
  }).join();
  return got;
}

TEST(Turn, AWaiterGivesUpOnAHolderThatWaitsForIt) {
  Turn turn;
  ASSERT_TRUE(turn.Take(Duration(1)).value());
  ASSERT_TRUE(turn.Take(Duration(1)).value());
  EXPECT_TRUE(turn.is_nested());
  turn.Give();
  EXPECT_FALSE(AnotherThreadGets(turn, Duration(0.01)));
  turn.Give();
  EXPECT_TRUE(AnotherThreadGets(turn, Duration(0.01)));
}

TEST(Turn, AForkedChildDoesNotInheritIt) {
  Turn turn;
  ASSERT_TRUE(turn.Take(Duration(1)).value());
  const pid_t child = fork();
  if (child == 0) _exit(turn.Take(Duration(0.01)).value() && !turn.is_nested() ? 0 : 1);
  int status = 1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace kernpick::algo_cache

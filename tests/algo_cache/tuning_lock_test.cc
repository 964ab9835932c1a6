#include "algo_cache/tuning_lock.h"

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "gtest/gtest.h"

namespace kernpick::algo_cache {
namespace {

using config::Duration;

bool AnotherThreadGets(TuningLock& lock, Duration patience) {
  bool got = false;
  std::jthread([&] {
    got = lock.Take(patience).value();
    if (got) lock.Give();
  }).join();
  return got;
}

TEST(TuningLock, AWaiterGivesUpOnAHolderThatWaitsForIt) {
  TuningLock lock;
  ASSERT_TRUE(lock.Take(Duration(1)).value());
  ASSERT_TRUE(lock.Take(Duration(1)).value());
  EXPECT_TRUE(lock.is_nested());
  lock.Give();
  EXPECT_FALSE(AnotherThreadGets(lock, Duration(0.01)));
  lock.Give();
  EXPECT_TRUE(AnotherThreadGets(lock, Duration(0.01)));
}

TEST(TuningLock, AForkedChildDoesNotInheritIt) {
  TuningLock lock;
  ASSERT_TRUE(lock.Take(Duration(1)).value());
  const pid_t child = fork();
  if (child == 0) _exit(lock.Take(Duration(0.01)).value() && !lock.is_nested() ? 0 : 1);
  int status = 1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace kernpick::algo_cache

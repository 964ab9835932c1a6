#include "config/options.h"

#include "gtest/gtest.h"

namespace kernpick::config {
namespace {

// This file is linked, and so initialised, ahead of the library.
const int64_t kAsyncLevelBeforeMain = kAsyncLevel.Get();

TEST(Options, CanBeReadByTheInitialiserOfAGlobal) { EXPECT_EQ(kAsyncLevelBeforeMain, 2); }

}  // namespace
}  // namespace kernpick::config

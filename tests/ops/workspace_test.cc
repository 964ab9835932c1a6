#include "ops/runtime/workspace.h"

#include <cstring>

#include "gtest/gtest.h"

namespace kernpick {
namespace {

std::byte* Use(Workspace& workspace, int64_t bytes) {
  EXPECT_TRUE(workspace.Reserve(bytes).ok());
  std::memset(workspace.data(), 1, bytes);
  return workspace.data();
}

std::byte* UseOnce(int64_t bytes) {
  Workspace workspace;
  return Use(workspace, bytes);
}

TEST(Workspace, OneBlockServesEverySizeButNeverTwoCallsAtOnce) {
  UseOnce(1 << 20);
  const std::byte* const grown = UseOnce(9 << 20);
  EXPECT_EQ(UseOnce(1 << 20), grown);
  Workspace outer;
  EXPECT_EQ(Use(outer, 3 << 20), grown);
  EXPECT_NE(UseOnce(3 << 20), grown);
}

}  // namespace
}  // namespace kernpick

#include "algo_cache/lru_cache.h"

#include "gtest/gtest.h"

namespace kernpick::algo_cache {
namespace {

TEST(LruCache, AHintCountsAsAUseAndEndsWithItsEntry) {
  LruCache<int> cache(2);
  LruCache<int>::Hint hint;
  cache.Put("a", 1);
  EXPECT_EQ(*cache.Find("a", hint), 1);
  cache.Put("b", 2);
  EXPECT_EQ(*cache.Find("a", hint), 1);
  cache.Put("c", 3);
  EXPECT_EQ(cache.Find("b"), nullptr);
  EXPECT_EQ(*cache.Find("a", hint), 1);
  cache.Put("d", 4);
  cache.Put("e", 5);
  EXPECT_EQ(cache.Find("a", hint), nullptr);
}

}  // namespace
}  // namespace kernpick::algo_cache

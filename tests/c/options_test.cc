#include <fstream>
#include <string>
#include <thread>

#include "tests/c/fixture.h"

namespace kernpick::testing {
namespace {

using COptions = CTest;

TEST_F(COptions, TheLibraryIsTheHeadersVersion) {
  EXPECT_EQ(kp_api_version(), KP_API_VERSION);
  EXPECT_EQ(std::ranges::count(std::string(kp_version()), '.'), 2);
}

TEST_F(COptions, AValueIsReadAsPeopleTypeIt) {
  ASSERT_KP(kp_option_set("benchmark_kernel", " On "));
  ASSERT_KP(kp_option_set("workspace_limit", "65536K"));
  EXPECT_EQ(OptionValue("benchmark_kernel"), "true");
  EXPECT_EQ(OptionValue("workspace_limit"), "64MiB");
}

TEST_F(COptions, AWrongOneIsNamedAndChangesNothing) {
  EXPECT_TRUE(
      Fails(kp_option_set("benchmark_kernal", "1"), KP_INVALID_ARGUMENT, "benchmark_kernel"));
  EXPECT_TRUE(Fails(kp_option_set("async_level", "7"), KP_INVALID_ARGUMENT, "async_level"));
  EXPECT_TRUE(Fails(kp_option_set(nullptr, "1"), KP_INVALID_ARGUMENT, "name is NULL"));
  EXPECT_TRUE(Fails(kp_option_set("cache", nullptr), KP_INVALID_ARGUMENT, "value is NULL"));
  EXPECT_TRUE(Fails(kp_option_get("cache", nullptr), KP_INVALID_ARGUMENT, "value is NULL"));
  const Settings half = {{"async_level", "0"}, {"num_threads", "many"}};
  auto* scope = reinterpret_cast<kp_scope*>(this);
  EXPECT_TRUE(Fails(kp_scope_begin(half.data(), 2, &scope), KP_INVALID_ARGUMENT, "num_threads"));
  EXPECT_EQ(scope, nullptr);
  EXPECT_EQ(OptionValue("async_level"), "2");
}

TEST_F(COptions, AFileIsLoaded) {
  const std::string path = folder_ / "run.toml";
  EXPECT_NE(kp_options_load(path.c_str()), KP_OK);
  EXPECT_NE(std::string(kp_last_error()).find("run.toml"), std::string::npos);
  std::ofstream(path) << "async_level = 1\n";
  ASSERT_KP(kp_options_load(path.c_str()));
  EXPECT_EQ(OptionValue("async_level"), "1");
}

TEST_F(COptions, ScopesNestOverTheLiveValuesOfOneThread) {
  const Scope outer({{"async_level", "0"}, {"num_threads", "1"}});
  {
    const Scope inner({{"async_level", "1"}});
    ASSERT_KP(kp_option_set("tune_after", "3"));
    EXPECT_EQ(OptionValue("async_level") + OptionValue("num_threads") + OptionValue("tune_after"),
              "113");
    std::thread([] { EXPECT_EQ(OptionValue("async_level"), "2"); }).join();
  }
  EXPECT_EQ(OptionValue("async_level"), "0");
}

TEST_F(COptions, AScopeEndsOnceInOrderAndOnItsThread) {
  kp_scope* outer = nullptr;
  kp_scope* inner = nullptr;
  ASSERT_KP(kp_scope_begin(nullptr, 0, &outer));
  ASSERT_KP(kp_scope_begin(nullptr, 0, &inner));
  EXPECT_TRUE(Fails(kp_scope_end(outer), KP_INVALID_ARGUMENT, "still open"));
  std::thread([&] {
    EXPECT_TRUE(Fails(kp_scope_end(inner), KP_BAD_HANDLE, "this thread"));
  }).join();
  EXPECT_KP(kp_scope_end(inner));
  EXPECT_TRUE(Fails(kp_scope_end(inner), KP_BAD_HANDLE, "has ended"));
  EXPECT_TRUE(Fails(kp_scope_end(nullptr), KP_BAD_HANDLE, "NULL"));
  EXPECT_KP(kp_scope_end(outer));
}

TEST_F(COptions, AThreadHasItsOwnErrorAndMayEndInAScope) {
  kp_fail(KP_FAILED, "mine");
  std::thread([] {
    EXPECT_STREQ(kp_last_error(), "");
    kp_scope* left_open = nullptr;
    EXPECT_KP(kp_scope_begin(nullptr, 0, &left_open));
    kp_fail(KP_FAILED, "theirs");
  }).join();
  EXPECT_STREQ(kp_last_error(), "mine");
}

}  // namespace
}  // namespace kernpick::testing

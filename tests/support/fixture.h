// A test with default options, an empty selector and a cache folder of its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "gtest/gtest.h"

namespace kernpick::testing {

class Fixture : public ::testing::Test {
 protected:
  Fixture();
  // Fails the test if a warning was not taken.
  ~Fixture() override;

  static std::vector<std::string> TakeWarnings();
  std::string WriteFile(const std::filesystem::path& name, std::string_view bytes) const;
  // Every file in the cache folder, sorted.
  std::vector<std::filesystem::path> Records() const;

  std::filesystem::path folder_;
  std::filesystem::path cache_;
};

std::string ReadFile(const std::filesystem::path& path);

::testing::AssertionResult IsOk(const absl::Status& status);
::testing::AssertionResult FailsWith(const absl::Status& status, std::string_view text);

template <typename T>
::testing::AssertionResult FailsWith(const absl::StatusOr<T>& result, std::string_view text) {
  return FailsWith(result.status(), text);
}

}  // namespace kernpick::testing

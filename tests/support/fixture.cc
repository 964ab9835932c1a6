#include "tests/support/fixture.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <mutex>
#include <sstream>
#include <utility>

#include "algo_cache/selector.h"
#include "config/errors.h"
#include "config/options.h"
#include "config/registry.h"

namespace kernpick::testing {
namespace {

std::mutex warnings_mutex;
std::vector<std::string> warnings;

}  // namespace

Fixture::Fixture() {
  std::string pattern = ::testing::TempDir() + "/kernpick-XXXXXX";
  folder_ = mkdtemp(pattern.data());
  cache_ = folder_ / "cache";
  std::vector<config::Setting> defaults;
  for (const config::OptionBase* option : config::AllOptions()) {
    defaults.push_back({option, option->default_word()});
  }
  config::Assign(defaults, config::Source::kDefault);
  EXPECT_TRUE(IsOk(config::kCache.Set(cache_)));
  algo_cache::Selector::Global().ClearWithMeasurements();
  config::SetWarningHandler([](std::string_view message) {
    const std::scoped_lock lock(warnings_mutex);
    warnings.emplace_back(message);
  });
}

Fixture::~Fixture() {
  EXPECT_EQ(TakeWarnings(), std::vector<std::string>());
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::vector<std::string> Fixture::TakeWarnings() {
  const std::scoped_lock lock(warnings_mutex);
  return std::exchange(warnings, {});
}

std::string Fixture::WriteFile(const std::filesystem::path& name, std::string_view bytes) const {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return folder_ / name;
}

std::vector<std::filesystem::path> Fixture::Records() const {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(cache_, missing)) {
    if (!entry.is_directory()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::string ReadFile(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

::testing::AssertionResult IsOk(const absl::Status& status) {
  return ::testing::AssertionResult(status.ok()) << status.ToString();
}

::testing::AssertionResult FailsWith(const absl::Status& status, std::string_view text) {
  const bool matches = !status.ok() && status.message().find(text) != std::string_view::npos;
  return ::testing::AssertionResult(matches) << status.ToString();
}

}  // namespace kernpick::testing

// Reads option files. docs/reference/options.md describes the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "config/overlay.h"

namespace kernpick::config {

// Checks every value, and applies none. Errors name the file and the line.
absl::StatusOr<std::vector<Setting>> ReadTomlFile(const std::string& path);
absl::StatusOr<std::vector<Setting>> ParseTomlFile(std::string_view path, std::string bytes);

}  // namespace kernpick::config

// Reads option files. docs/options.md describes the format.
#ifndef CONFIG_TOML_FILE_H_
#define CONFIG_TOML_FILE_H_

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

#endif  // CONFIG_TOML_FILE_H_

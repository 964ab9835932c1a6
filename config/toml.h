// toml++, set up for files that cannot be trusted.
#ifndef CONFIG_TOML_H_
#define CONFIG_TOML_H_

#include <cstddef>
#include <string>
#include <string_view>

#define TOML_MAX_NESTED_VALUES 8
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// Its assertions fire on some malformed input, just before the parser would report it.
#define TOML_ASSERT(expression) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include "toml++/toml.h"
#pragma pop_macro("NDEBUG")

namespace kernpick::config {

struct ParsedToml {
  toml::table table;
  std::string error;  // Empty on success.
  size_t error_line = 0;
};

// `text` comes from ToPlainText. A line that is all comment may be in any encoding.
ParsedToml ParseToml(std::string_view text);

}  // namespace kernpick::config

#endif  // CONFIG_TOML_H_

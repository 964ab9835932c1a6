// Finds what may be a password, in the ways that people write a server's address.
#pragma once

#include <cstddef>
#include <string_view>

namespace kernpick::config {

// Whether it starts as HOST:PORT does. A port has four or five digits, which a time of day has not.
bool StartsWithHostAndPort(std::string_view text);

// Where the value starts after `password=`, `"password":`, `,pwd=`, ` -a ` or the like; else npos.
size_t FindNamedPassword(std::string_view text);

}  // namespace kernpick::config

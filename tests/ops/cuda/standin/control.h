// How a test steers the stand-in libraries. STANDIN="name=value,..." sets values at start-up.
//
// A value is a setting or a counter. Each function of the libraries counts its calls under its own
// name, and returns the status in "fail:NAME" if that is set.
#pragma once

#include <cstdint>

#pragma GCC visibility push(default)
extern "C" {
void standin_set(const char* name, int64_t value);
int64_t standin_get(const char* name);
// One line for each misuse since the last call. It lasts until the next.
const char* standin_take_violations();
// Unsets every setting.
void standin_reset();
}
#pragma GCC visibility pop

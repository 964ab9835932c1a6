// What a fuzzer does with each reader of outside bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kernpick::fuzz {

struct Reader {
  std::string_view name;
  // Whether it accepted them. It aborts if what it accepted does not survive a round trip.
  bool (*read)(std::string_view bytes);
  std::vector<std::string> seeds;  // All of which it accepts.
};

std::vector<Reader> Readers();

}  // namespace kernpick::fuzz

// libFuzzer's entry points, for `./dev fuzz`.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/readers.h"

namespace {

bool (*read_input)(std::string_view) = nullptr;

}  // namespace

// FUZZ_READER names the reader. The first argument is the corpus, which gets its seeds.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
  const char* const name = std::getenv("FUZZ_READER");
  for (const kernpick::fuzz::Reader& reader : kernpick::fuzz::Readers()) {
    if (name == nullptr || reader.name != name) continue;
    read_input = reader.read;
    for (size_t i = 0; i < reader.seeds.size(); ++i) {
      std::ofstream(std::string((*argv)[1]) + "/seed" + std::to_string(i)) << reader.seeds[i];
    }
  }
  if (read_input == nullptr) std::exit(2);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  read_input({reinterpret_cast<const char*>(data), size});
  return 0;
}

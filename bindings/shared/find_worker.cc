// Names the program beside this library as the worker. Python names one of its own later.
#include <dlfcn.h>

#include <filesystem>
#include <system_error>

#include "algo_cache/worker/worker.h"

namespace kernpick {
namespace {

// At load time, since the library's path may be relative to a folder that the host then leaves.
[[maybe_unused]] const bool kHasWorker = [] {
  static const char in_this_library = 0;
  Dl_info library = {};
  if (dladdr(&in_this_library, &library) == 0) return false;
  std::error_code error;
  std::filesystem::path path = std::filesystem::canonical(library.dli_fname, error);
  if (error) return false;
  algo_cache::worker::SetCommand({path.replace_filename("kernpick-worker")});
  return true;
}();

}  // namespace
}  // namespace kernpick

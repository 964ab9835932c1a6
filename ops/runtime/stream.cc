#include "ops/runtime/stream.h"

namespace kernpick {

constinit thread_local void* StreamScope::current_ = nullptr;

}  // namespace kernpick

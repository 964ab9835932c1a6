#include "ops/eager/caller.h"

namespace kernpick {

constinit thread_local Caller* Caller::current_ = nullptr;

}  // namespace kernpick

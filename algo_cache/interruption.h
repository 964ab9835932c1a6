// Lets a language binding end a race, or a wait for one, as on Ctrl-C.
#pragma once

#include "absl/status/status.h"

namespace kernpick::algo_cache {

// `is_interrupted` runs on the thread that tunes or waits, with no kernpick lock held.
void SetInterruptionCheck(bool (*is_interrupted)());

// Cancelled if the caller has been interrupted. It asks only every so often.
absl::Status CheckInterruption();

}  // namespace kernpick::algo_cache

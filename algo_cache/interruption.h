// Lets a language binding end a race, or a wait for one, as on Ctrl-C.
#ifndef ALGO_CACHE_INTERRUPTION_H_
#define ALGO_CACHE_INTERRUPTION_H_

#include "absl/status/status.h"

namespace kernpick::algo_cache {

// `is_interrupted` runs on the thread that tunes or waits, with no kernpick lock held.
void SetInterruptionCheck(bool (*is_interrupted)());

// Cancelled if the caller has been interrupted. It asks only every so often.
absl::Status CheckInterruption();

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_INTERRUPTION_H_

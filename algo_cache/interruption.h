// Lets a language binding end a race, or a wait for one, as on Ctrl-C.
#pragma once

#include "absl/status/status.h"

namespace kernpick::algo_cache {

// `is_interrupted` runs on the thread that tunes or waits, with no kernpick lock held.
void SetInterruptionCheck(bool (*is_interrupted)());

// While one exists, that function is not called on this thread: the call is another language's.
class Uninterrupted {
 public:
  Uninterrupted();
  ~Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
};

// Cancelled if the caller has been interrupted. It asks only every so often.
absl::Status CheckInterruption();

// For a candidate's code that has had to wait for other work in a way that no testbed sees, as for
// an interpreter's lock. It spoils the sample that this thread is taking, if any.
void NoteDisturbance();
// Whether that has been called on this thread since this last was.
bool TakeDisturbance();

}  // namespace kernpick::algo_cache

// Tells a candidate's crash from a signal that comes from outside, which is no fault of its own.
#pragma once

namespace kernpick::algo_cache::worker {

// Whether faulty code raises this signal. Any other comes from a user, a scheduler or a limit.
bool IsCrashSignal(int signal);

// In the worker, once. If another process sends it a crash signal, it dies of SIGKILL instead.
void TellSentSignalsFromCrashes();

// In the worker, after any import. A handler that raises or exits would look like a candidate's
// failure, so the signals that ask a process to end get their default action back.
void RemoveEndingHandlers();

}  // namespace kernpick::algo_cache::worker

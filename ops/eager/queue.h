// The dispatch queue: one thread that runs tasks in order. The thread starts on first need, and
// ends when it has long been idle, which also releases its OpenMP pool.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "absl/status/statusor.h"

namespace kernpick::queue {

// Counts tasks from 1.
using Ticket = uint64_t;

inline constexpr size_t kCapacity = 256;

// Waits while the queue is full. A task must not throw, or wait for the queue.
absl::StatusOr<Ticket> Push(std::function<void()> task);

bool HasRun(Ticket ticket);
// These, like Push, give Cancelled if the Caller is interrupted.
absl::Status Wait(Ticket ticket);
absl::Status WaitForAll();

// For the end of the process: it waits, and afterwards operators run at the call. If it is
// interrupted, the tasks that are left should do no more than they must.
void Close();
bool IsClosed();
bool IsAbandoned();

}  // namespace kernpick::queue

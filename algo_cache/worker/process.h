// A running worker, as its parent sees it.
#pragma once

#include <sys/types.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/worker/channel.h"
#include "algo_cache/worker/spawn.h"

namespace kernpick::algo_cache::worker {

// For all that is not a candidate's own work, such as imports and a GPU's context.
inline constexpr config::Duration kStartUpLimit(120);

// The message if the program ignores SIGCHLD or has reaped the worker, so that the cause is lost.
inline constexpr std::string_view kDiedUnseen = "died";

class Process {
 public:
  // Waits until it is ready.
  static absl::StatusOr<std::unique_ptr<Process>> Start(std::vector<std::string> command);
  explicit Process(const Spawned& spawned);
  // Kills it, and what it has started.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // False in a forked child, which must leave its parent's worker alone.
  bool is_ours() const;

  // If this fails, so does the next Await.
  void Send(Message message);

  // Cancelled on an interruption and DeadlineExceeded past the limit. If the worker has died,
  // ResourceExhausted if it was killed from outside, as for lack of memory, and else Aborted.
  // Also ResourceExhausted past the limit if it was suspended.
  absl::StatusOr<Message> Await(config::Duration limit);

 private:
  // Nothing while it runs.
  std::optional<absl::Status> Ending();
  std::optional<absl::Status> AwaitEnding(config::Duration limit);

  pid_t pid_;
  pid_t parent_;
  bool is_reaped_ = false;  // By the program, so that the id may be another process's by now.
  Channel channel_;
  absl::Status sending_;
};

}  // namespace kernpick::algo_cache::worker

#include "algo_cache/worker/spawn.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "algo_cache/worker/channel.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::worker {
namespace {

absl::Status Failure(std::string_view program, int error) {
  return absl::UnavailableError(
      fmt::format("cannot run {}: {}", program, std::generic_category().message(error)));
}

// Options travel by value, and the file that a variable names may be gone by now.
std::vector<char*> VariablesWithoutOptions() {
  std::vector<char*> variables;
  for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) {
    if (!absl::StartsWithIgnoreCase(*entry, "KERNPICK_")) variables.push_back(*entry);
  }
  variables.push_back(nullptr);
  return variables;
}

void ArrangeFiles(posix_spawn_file_actions_t& actions, int socket) {
  posix_spawn_file_actions_adddup2(&actions, socket, kWorkerSocket);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  // What a candidate prints must not get into the parent's output.
  if (fcntl(STDERR_FILENO, F_GETFD) != 0) {
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  }
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  // It must not keep the parent's pipes and ports open.
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc/self/fd", error);
       !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    int file = 0;
    if (absl::SimpleAtoi(entry->path().filename().native(), &file) && file > kWorkerSocket) {
      posix_spawn_file_actions_addclose(&actions, file);
    }
  }
}

// With OMP_PROC_BIND, OpenMP ties this thread to one core, and a child would inherit just that one.
class AllOpenMpCores {
 public:
  AllOpenMpCores() {
    const auto places = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "omp_get_num_places"));
    const auto count =
        reinterpret_cast<int (*)(int)>(dlsym(RTLD_DEFAULT, "omp_get_place_num_procs"));
    const auto list =
        reinterpret_cast<void (*)(int, int*)>(dlsym(RTLD_DEFAULT, "omp_get_place_proc_ids"));
    if (places == nullptr || count == nullptr || list == nullptr || places() == 0) return;
    if (sched_getaffinity(0, sizeof(own_), &own_) != 0) return;
    cpu_set_t all = own_;
    for (int place = 0; place < places(); ++place) {
      std::vector<int> cores(count(place));
      list(place, cores.data());
      for (const int core : cores) CPU_SET(core, &all);
    }
    is_widened_ = sched_setaffinity(0, sizeof(all), &all) == 0;
  }
  ~AllOpenMpCores() {
    if (is_widened_) sched_setaffinity(0, sizeof(own_), &own_);
  }

 private:
  cpu_set_t own_ = {};
  bool is_widened_ = false;
};

int Execute(std::vector<std::string>& command, int socket, pid_t& pid) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_init(&attributes);
  const absl::Cleanup destroy = [&] {
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
  };
  ArrangeFiles(actions, socket);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  // In a session of its own, a terminal's Ctrl-C does not look like a crash.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  const AllOpenMpCores cores;
  return posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(),
                     VariablesWithoutOptions().data());
}

}  // namespace

absl::StatusOr<Spawned> Spawn(std::vector<std::string> command) {
  command.emplace_back(kWorkerFlag);
  std::array<int, 2> pair = {};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair.data()) != 0)
    return Failure(command[0], errno);
  // If standard streams are closed, the pair takes their numbers.
  for (int& end : pair) {
    const int moved = fcntl(end, F_DUPFD_CLOEXEC, kWorkerSocket + 1);
    close(std::exchange(end, moved));
  }
  pid_t pid = 0;
  const int error = pair[0] < 0 || pair[1] < 0 ? EMFILE : Execute(command, pair[1], pid);
  close(pair[1]);
  if (error == 0) return Spawned{pid, pair[0]};
  close(pair[0]);
  return Failure(command[0], error);
}

}  // namespace kernpick::algo_cache::worker

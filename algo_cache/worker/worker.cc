#include "algo_cache/worker/worker.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <map>
#include <thread>
#include <utility>

#include "absl/base/no_destructor.h"
#include "algo_cache/runner.h"
#include "algo_cache/worker/pool.h"
#include "algo_cache/worker/signals.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/registry.h"
#include "fmt/format.h"

namespace kernpick::algo_cache::worker {
namespace {

// With no race for this long the worker ends, which gives back its share of a GPU.
constexpr config::Duration kLongestIdle(60);
constexpr config::Duration kSlice(1);

constinit std::mutex types_mutex;
std::map<std::string, Unpack>& ProblemTypes() {
  static absl::NoDestructor<std::map<std::string, Unpack>> types;
  return *types;
}

absl::StatusOr<std::unique_ptr<Problem>> Rebuild(const Parcel& parcel) {
  Unpack unpack;
  {
    const config::ForkSafeLock lock(types_mutex);
    if (ProblemTypes().contains(parcel.type)) unpack = ProblemTypes().at(parcel.type);
  }
  if (unpack == nullptr)
    return absl::NotFoundError(fmt::format("it has no problem type {:?}", parcel.type));
  return unpack(parcel);
}

// Nothing of the program's own ending may run: its work was never started.
[[noreturn]] void End() {
  std::fflush(nullptr);
  if (getpgrp() == getpid()) kill(0, SIGKILL);
  _exit(0);
}

// PR_SET_PDEATHSIG would fire when the thread that spawned the worker ends. And the socket alone is
// not enough, since a forked child of the parent may hold it.
void DieWithParent(pid_t parent) {
  constexpr int kMilliseconds = 200;
  pollfd hang_up = {.fd = kWorkerSocket};
  while (poll(&hang_up, 1, kMilliseconds) <= 0 && getppid() == parent) {
  }
  // A candidate that has closed the socket is a crash, and must not look like a kill from outside.
  if ((hang_up.revents & POLLNVAL) != 0) _exit(1);
  kill(getpgrp() == getpid() ? 0 : getpid(), SIGKILL);
}

class Server {
 public:
  explicit Server(const Load& load) : load_(load) {}

  void Run() {
    Send(Ready());
    auto last_request = std::chrono::steady_clock::now();
    while (runner_ != nullptr || std::chrono::steady_clock::now() - last_request < kLongestIdle) {
      absl::StatusOr<std::optional<Message>> received = channel_.Receive(kSlice);
      if (!received.ok()) return;
      if (std::optional<Message>& request = *received) {
        std::visit([&](auto& message) { Handle(message); }, *request);
        last_request = std::chrono::steady_clock::now();
      }
    }
  }

 private:
  void Send(Message message) {
    if (!channel_.Send(std::move(message)).ok()) End();
  }

  void Answer(const absl::StatusOr<double>& seconds) {
    constexpr size_t kLongestMessage = 4096;
    // Only the parent may end the race.
    const absl::StatusCode code =
        absl::IsCancelled(seconds.status()) ? absl::StatusCode::kInternal : seconds.status().code();
    std::fflush(nullptr);
    Send(Done{code, std::string(seconds.status().message().substr(0, kLongestMessage)),
              seconds.value_or(0), runner_ != nullptr && runner_->WasDisturbed()});
  }
  void Answer(const absl::Status& status) {
    Answer(status.ok() ? absl::StatusOr<double>(0) : status);
  }

  void Handle(const Open& open) {
    const absl::Status status = OpenProblem(open);
    if (!status.ok()) Handle(Close());
    Answer(status);
  }

  void Handle(const Verify& request) {
    const Candidate& candidate = request.candidate;
    if (const absl::Status found = Find(candidate); !found.ok()) return Answer(found);
    Send(Starting());
    Answer(runner_->Verify(candidate));
  }

  void Handle(const Time& request) {
    if (runner_ == nullptr) End();
    Send(Starting());
    Answer(runner_->Time({.name = request.name}, static_cast<int>(request.runs)));
  }

  void Handle(const Drop& request) {
    if (runner_ != nullptr) runner_->Drop({.name = request.name});
  }

  void Handle(const Close& /*request*/) {
    runner_.reset();
    problem_.reset();
    malloc_trim(0);
  }

  // What only a worker says.
  static void Handle(const auto& /*answer*/) { End(); }

  absl::Status OpenProblem(const Open& open) {
    Handle(Close());
    settings_.clear();
    for (const auto& [name, value] : open.options) {
      // What this program does not declare cannot affect it.
      if (const absl::StatusOr<const config::OptionBase*> option = config::FindOption(name);
          option.ok()) {
        KP_ASSIGN_OR_RETURN(settings_.emplace_back(), (*option)->Check(value));
      }
    }
    // These two are for operators that a candidate calls.
    for (const config::Option<std::string>* option : {&config::kCache, &config::kLockFile}) {
      KP_ASSIGN_OR_RETURN(settings_.emplace_back(), option->To(std::string(config::kOff)));
    }
    config::Assign(settings_);
    KP_ASSIGN_OR_RETURN(problem_, Rebuild(open.parcel));
    if (problem_->Describe() != open.problem || problem_->Environment() != open.environment) {
      return absl::FailedPreconditionError(
          fmt::format("it has {} on {}, not {} on {}", problem_->Describe(),
                      problem_->Environment(), open.problem, open.environment));
    }
    runner_ = std::make_unique<LocalRunner>(*problem_);
    return runner_->SetUp();
  }

  absl::Status Find(const Candidate& candidate) {
    if (runner_ == nullptr) End();
    if (!candidate.custom) return absl::OkStatus();
    if (load_ != nullptr && !candidate.origin.empty()) {
      const absl::Status loaded = load_(candidate.origin);
      config::Assign(settings_);  // An import may have assigned its own.
      RemoveEndingHandlers();
      KP_RETURN_IF_ERROR(loaded);
    }
    return problem_->FindCustomCandidate(candidate);
  }

  const Load& load_;
  Channel channel_{kWorkerSocket};
  std::vector<config::Setting> settings_;
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<LocalRunner> runner_;
};

}  // namespace

void AddProblemType(std::string type, Unpack unpack) {
  const config::ForkSafeLock lock(types_mutex);
  ProblemTypes()[std::move(type)] = std::move(unpack);
}

void SetCommand(std::vector<std::string> command) { pool::SetCommand(std::move(command)); }

void ServeIfWorker(int argc, char** argv) {
  if (argc > 1 && argv[argc - 1] == kWorkerFlag) Serve();
  // This stays the running program, even after its file is replaced.
  SetCommand({"/proc/self/exe"});
}

void Serve(const Load& load) {
  pool::MarkThisProcessAsWorker();
  if (fcntl(kWorkerSocket, F_SETFD, FD_CLOEXEC) != 0) {
    std::fputs("kernpick: a worker is started by kernpick itself\n", stderr);
    _exit(2);
  }
  // A crash here is expected, and a core file of it only slow and large.
  const rlimit no_core = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  TellSentSignalsFromCrashes();
  RemoveEndingHandlers();
  std::thread(DieWithParent, getppid()).detach();
  Server server(load);
  server.Run();
  End();
}

}  // namespace kernpick::algo_cache::worker

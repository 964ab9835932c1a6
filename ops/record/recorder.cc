#include "ops/record/recorder.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <system_error>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/cleanup/cleanup.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/options.h"
#include "config/registry.h"
#include "fmt/format.h"
#include "ops/core/framework_call.h"
#include "ops/core/text.h"
#include "ops/dispatch/run.h"

namespace kernpick {
namespace {

constexpr size_t kWords = kRecorderBytes / sizeof(uint64_t);
constexpr size_t kHeaderWords = 2;

struct Started {
  std::shared_ptr<Recorder> recorder;
  bool selects;
};

constinit std::mutex mutex;
constinit std::atomic<bool> is_any_started = false;

std::vector<Started>& AllStarted() {
  static absl::NoDestructor<std::vector<Started>> started;
  return *started;
}

bool FollowTheVariable() {
  const char* const path = std::getenv(kRecorderVariable);
  if (path == nullptr || *path == '\0') return false;
  absl::StatusOr<std::shared_ptr<Recorder>> recorder = Recorder::Open(path);
  if (recorder.ok()) Recorder::Start(*recorder, /*selects=*/true);
  if (!recorder.ok())
    config::Warn(fmt::format("this process is not recorded: {}", recorder.status().message()));
  return true;
}

size_t EntryWords(size_t text_bytes) { return kHeaderWords + (text_bytes + 7) / 8; }

std::string OptionLines() {
  std::string lines;
  for (const config::OptionBase* option : config::AllOptions()) {
    if (option == &config::kBenchmarkKernel || option == &config::kLockFile) continue;
    const config::Word word = option->WordUnder(config::ActiveOverlay());
    if (option->declaration().strategy && word != option->default_word())
      lines += fmt::format("\n{}={}", option->name(), option->domain().Format(word));
  }
  return lines;
}

constexpr ops::CallObserver kObserver = {Recorder::IsAnyStarted, Recorder::Note};
[[maybe_unused]] const ops::CallObserver* const installed = ops::call_observer = &kObserver;

}  // namespace

absl::StatusOr<std::shared_ptr<Recorder>> Recorder::Open(const std::string& path) {
  const auto failure = [&](std::string_view cause) {
    return absl::FailedPreconditionError(fmt::format("cannot record in {:?}: {}", path, cause));
  };
  const int file = path.empty() ? -1 : open(path.c_str(), O_RDWR | O_CLOEXEC);
  const absl::Cleanup closer = [file] { close(file); };
  if (struct stat info = {}; !path.empty()) {
    if (file < 0 || fstat(file, &info) != 0) return failure(std::generic_category().message(errno));
    if (info.st_size != kRecorderBytes) return failure("it is not a recorder's file");
  }
  void* const memory = mmap(nullptr, kRecorderBytes, PROT_READ | PROT_WRITE,
                            MAP_SHARED | (path.empty() ? MAP_ANONYMOUS : 0), file, 0);
  if (memory == MAP_FAILED) return failure(std::generic_category().message(errno));
  return std::make_shared<Recorder>(memory);
}

Recorder::~Recorder() { munmap(words_, kRecorderBytes); }

void Recorder::Start(std::shared_ptr<Recorder> recorder, bool selects) {
  const config::ForkSafeLock lock(mutex);
  AllStarted().push_back({std::move(recorder), selects});
  is_any_started = true;
}

void Recorder::Stop(const Recorder& recorder) {
  const config::ForkSafeLock lock(mutex);
  std::erase_if(AllStarted(), [&](const Started& one) { return one.recorder.get() == &recorder; });
  is_any_started = !AllStarted().empty();
}

bool Recorder::IsAnyStarted() {
  [[maybe_unused]] static const bool has_followed = FollowTheVariable();
  return is_any_started.load(std::memory_order_relaxed);
}

bool Recorder::Note(const ops::Description& description, const ops::Backend& backend,
                    const ops::FrameworkCall* framework) {
  const std::string call = fmt::format(
      "{}\n{}\n{}\n{}{}", ops::ToText(description), backend.kind().name, backend.threads(),
      framework != nullptr && framework->traits ? framework->DescribeFlags() : "", OptionLines());
  const config::ForkSafeLock lock(mutex);
  for (const Started& one : AllStarted()) one.recorder->Count(call);
  return std::ranges::all_of(AllStarted(), &Started::selects);
}

void Recorder::Count(const std::string& call) {
  auto counter = counters_.find(call);
  if (counter == counters_.end()) {
    const size_t size = EntryWords(call.size());
    const size_t entry = 1 + At(0).fetch_add(size);
    if (entry + size > kWords) return;
    At(entry) = call.size();
    std::memcpy(words_ + entry + kHeaderWords, call.data(), call.size());
    counter = counters_.emplace(call, entry + 1).first;
  }
  ++At(counter->second);
}

std::map<std::string, int64_t> Recorder::Counts() const {
  std::map<std::string, int64_t> counts;
  const size_t end = std::min<size_t>(1 + At(0), kWords);
  for (size_t entry = 1; entry < end;) {
    const size_t bytes = At(entry);
    // A process that was killed as it took its room has left that zero, or the count.
    if (bytes == 0) {
      ++entry;
      continue;
    }
    if (bytes > kRecorderBytes || entry + EntryWords(bytes) > end) break;
    if (const auto count = static_cast<int64_t>(At(entry + 1)); count != 0)
      counts[std::string(reinterpret_cast<const char*>(words_ + entry + kHeaderWords), bytes)] +=
          count;
    entry += EntryWords(bytes);
  }
  return counts;
}

bool Recorder::is_full() const { return 1 + At(0) > kWords; }

}  // namespace kernpick

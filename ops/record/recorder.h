// Collects the problems that are solved, with counts. While one is started, nothing is measured.
//
// Its memory is shared, so that child processes write to it too and none has to end cleanly.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "ops/core/backend.h"

namespace kernpick {

// Names a recorder's file. A process that finds it set records there from its first call.
inline constexpr const char* kRecorderVariable = "_KERNPICK_RECORDER";
inline constexpr int64_t kRecorderBytes = int64_t{32} << 20;

class Recorder {
 public:
  // `path` is a file of kRecorderBytes, at first all zero. If it is empty, only forks share it.
  static absl::StatusOr<std::shared_ptr<Recorder>> Open(const std::string& path);
  explicit Recorder(void* memory) : words_(static_cast<uint64_t*>(memory)) {}
  ~Recorder();
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  // For every thread. Unless it `selects`, a call that is explained is only noted.
  static void Start(std::shared_ptr<Recorder> recorder, bool selects);
  static void Stop(const Recorder& recorder);
  static bool IsAnyStarted();
  // Under the options in force. False if the call is not to select.
  static bool Note(const ops::Description& description, const ops::Backend& backend,
                   const ops::FrameworkCall* framework);

  // Each call's lines: the problem, the kind of device, the thread count, the framework's flags,
  // and then NAME=VALUE for each option that limits the candidates.
  std::map<std::string, int64_t> Counts() const;
  bool is_full() const;

 private:
  void Count(const std::string& call);
  std::atomic_ref<uint64_t> At(size_t index) const { return std::atomic_ref(words_[index]); }

  // The words in use, and then entries: a length in bytes, a count, and the text.
  uint64_t* words_;
  std::map<std::string, size_t> counters_;  // Of the entries that this process has made.
};

}  // namespace kernpick

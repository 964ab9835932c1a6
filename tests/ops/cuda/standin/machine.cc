#include "tests/ops/cuda/standin/machine.h"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <list>
#include <mutex>
#include <sstream>
#include <utility>

#include "tests/ops/cuda/standin/control.h"

namespace standin {
namespace {

constexpr int64_t kAddressSpace = int64_t{64} << 30;
constexpr int64_t kAlignment = 256;
constexpr char kNan = -1;

struct Task {
  int stream;
  int device;
  Clock clock;
  Work work;
};

struct Region {
  CUdeviceptr start;
  int device;
  std::string bytes;
  bool in_graph = false;
  bool live = true;
  bool released = false;  // Its free is enqueued.
  Clock writes;
  Clock reads;

  std::byte* At(CUdeviceptr address) {
    return reinterpret_cast<std::byte*>(&bytes[address - start]);
  }
};

struct Machine {
  Machine() {
    next_address = std::bit_cast<CUdeviceptr>(mmap(
        nullptr, kAddressSpace, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    for (int device = 0; device < kDevices; ++device) streams.push_back({device, device});
    const char* const given = std::getenv("STANDIN");
    std::istringstream list(given != nullptr ? given : "");
    for (std::string name, value; getline(list, name, '=') && getline(list, value, ',');) {
      settings[name] = std::stoll(value);
    }
  }

  std::recursive_mutex mutex;
  std::map<std::string, int64_t> settings;
  std::map<std::string, int64_t> counters;
  std::string violations;
  bool forked = false;
  bool faulted = false;
  std::deque<Stream> streams;  // Each device's legacy stream comes first.
  std::list<Task> pending;
  Clock host;  // What the host has waited for.
  const Task* running = nullptr;
  std::array<double, kDevices> now = {};
  std::array<bool, kDevices> warm = {};
  CUdeviceptr next_address;
  std::map<CUdeviceptr, Region> regions;
  // The running work's accesses that have been found in order.
  std::vector<std::pair<Region*, Access>> cleared;
};

Machine& The() {
  static auto* const machine = new Machine;
  return *machine;
}

struct DeviceFault {};

void Report(const std::string& misuse) { The().violations += misuse + "\n"; }

void Merge(Clock& into, const Clock& other) {
  for (const auto& [stream, count] : other) into[stream] = std::max(into[stream], count);
}

bool Covers(const Clock& later, const Clock& earlier) {
  return std::ranges::all_of(earlier, [&](const auto& entry) {
    const auto found = later.find(entry.first);
    return found != later.end() && found->second >= entry.second;
  });
}

Region* RegionAt(CUdeviceptr address) {
  auto after = The().regions.upper_bound(address);
  if (after == The().regions.begin()) return nullptr;
  Region& region = (--after)->second;
  return address < region.start + region.bytes.size() ? &region : nullptr;
}

void NoteAccess(Region& region, Access access) {
  const Task& task = *The().running;
  if (!Covers(task.clock, region.writes) ||
      (access == Access::kWrite && !Covers(task.clock, region.reads))) {
    Report("two streams use one allocation, and nothing orders them");
  }
  (access == Access::kWrite ? region.writes : region.reads)[task.stream] =
      task.clock.at(task.stream);
}

void SpoilCapture(Stream& stream, bool condition, int status, const std::string& what) {
  if (stream.capture == nullptr || !condition) return;
  stream.capture->invalidated = true;
  Require(false, status, what + " during a capture");
}

// The legacy stream and the blocking ones wait for each other.
Clock ClockBefore(Stream& stream) {
  Clock clock = stream.clock;
  Merge(clock, The().host);
  for (Stream& other : The().streams) {
    if (other.device != stream.device || !other.blocking || !stream.blocking) continue;
    if (stream.id >= kDevices && other.id >= kDevices) continue;
    SpoilCapture(other, true, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, "the legacy stream is used");
    Merge(clock, other.clock);
  }
  return clock;
}

void RefuseAfterFault() {
  if (The().faulted) throw Refusal{CUDA_ERROR_ILLEGAL_ADDRESS};
}

}  // namespace

void Require(bool condition, int status, const std::string& misuse) {
  if (condition) return;
  Report(misuse);
  throw Refusal{status};
}

int64_t Setting(const std::string& name, int64_t otherwise) {
  const std::scoped_lock lock(The().mutex);
  const auto found = The().settings.find(name);
  return found != The().settings.end() ? found->second : otherwise;
}

int64_t Count(const std::string& name, int64_t amount) {
  const std::scoped_lock lock(The().mutex);
  return The().counters[name] += amount;
}

int Call(const char* function, int if_forked, const std::function<void()>& body) {
  [[maybe_unused]] static const int kRegistered =
      pthread_atfork(nullptr, nullptr, [] { The().forked = true; });
  if (The().forked) return if_forked;
  const std::scoped_lock lock(The().mutex);
  Count(function);
  if (const int64_t injected = Setting(std::string("fail:") + function)) {
    return static_cast<int>(injected);
  }
  try {
    body();
    return 0;
  } catch (const Refusal& refusal) {
    return refusal.status;
  }
}

std::vector<int>& ContextStack() {
  thread_local std::vector<int> stack;
  return stack;
}

CUstreamCaptureMode& ThreadCaptureMode() {
  thread_local CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_GLOBAL;
  return mode;
}

int CurrentDevice() {
  Require(!ContextStack().empty(), CUDA_ERROR_INVALID_CONTEXT, "no context is current");
  RefuseAfterFault();
  return ContextStack().back();
}

Stream& NewStream(int device, bool blocking) {
  return The().streams.emplace_back(static_cast<int>(The().streams.size()), device, blocking);
}

Stream& FindStream(CUstream handle) {
  if (handle == nullptr || handle == CU_STREAM_LEGACY) return The().streams[CurrentDevice()];
  if (handle == CU_STREAM_PER_THREAD) {
    thread_local std::array<Stream*, kDevices> own = {};
    Stream*& stream = own[CurrentDevice()];
    if (stream == nullptr) stream = &NewStream(CurrentDevice(), true);
    return *stream;
  }
  const auto found = std::ranges::find_if(
      The().streams, [&](Stream& stream) { return reinterpret_cast<CUstream>(&stream) == handle; });
  if (found == The().streams.end()) throw Refusal{CUDA_ERROR_INVALID_HANDLE};
  Require(!found->destroyed, CUDA_ERROR_INVALID_HANDLE, "a destroyed stream is used");
  return *found;
}

void EndCapture(const Capture* capture) {
  for (Stream& stream : The().streams) {
    if (stream.capture.get() == capture) stream.capture.reset();
  }
}

bool WouldJoinACapture(const Stream& stream) {
  return stream.id < kDevices && std::ranges::any_of(
                                     The().streams,
                                     [&](const Stream& other) {
                                       return other.device == stream.device && other.blocking &&
                                              other.capture != nullptr;
                                     });
}

void ForbidDuringCapture(const std::string& what) {
  if (ThreadCaptureMode() == CU_STREAM_CAPTURE_MODE_RELAXED) return;
  for (Stream& stream : The().streams) {
    if (stream.capture == nullptr) continue;
    const CUstreamCaptureMode mode = stream.capture->mode;
    const bool applies = stream.capture->thread == std::this_thread::get_id()
                             ? mode != CU_STREAM_CAPTURE_MODE_RELAXED
                             : mode == CU_STREAM_CAPTURE_MODE_GLOBAL && mode == ThreadCaptureMode();
    SpoilCapture(stream, applies, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, what);
  }
}

void Enqueue(Stream& stream, Work work) {
  Require(stream.device == CurrentDevice(), CUDA_ERROR_INVALID_HANDLE,
          "the stream belongs to another context");
  if (stream.capture != nullptr) {
    if (stream.capture->invalidated) throw Refusal{CUDA_ERROR_STREAM_CAPTURE_INVALIDATED};
    stream.capture->work.push_back(std::move(work));
    return;
  }
  stream.clock = ClockBefore(stream);
  ++stream.clock[stream.id];
  The().pending.push_back({stream.id, stream.device, stream.clock, std::move(work)});
}

void MakeWait(Stream& stream, const Clock& clock) {
  SpoilCapture(stream, true, CUDA_ERROR_STREAM_CAPTURE_ISOLATION, "an outside event is waited for");
  stream.clock = ClockBefore(stream);
  Merge(stream.clock, clock);
}

bool HasRun(const Clock& clock) { return Covers(The().host, clock); }

void Synchronise(const Clock& clock) {
  Machine& machine = The();
  Merge(machine.host, clock);
  machine.pending.remove_if([&](const Task& task) {
    if (!Covers(clock, task.clock)) return false;
    machine.running = &task;
    machine.cleared.clear();
    try {
      if (!machine.faulted) machine.now[task.device] += task.work();
    } catch (const DeviceFault&) {
      machine.faulted = true;
    }
    return true;
  });
  RefuseAfterFault();
}

void Synchronise(Stream& stream) {
  SpoilCapture(stream, true, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "the stream is synchronised");
  ForbidDuringCapture("a stream is synchronised");
  Synchronise(ClockBefore(stream));
}

void SynchroniseDevice(int device) {
  for (Stream& stream : The().streams) {
    if (stream.device == device) Synchronise(stream);
  }
}

double Now() { return The().now[The().running->device]; }

bool UseCache() { return std::exchange(The().warm[The().running->device], true); }

void EvictCache() { The().warm[The().running->device] = false; }

CUdeviceptr Allocate(int device, int64_t bytes, Stream* stream) {
  Require(bytes > 0, CUDA_ERROR_INVALID_VALUE, "no bytes are allocated");
  const bool in_graph = stream != nullptr && stream->capture != nullptr;
  if (Count("bytes_in_use", 0) + bytes > Setting("most_bytes_in_use", int64_t{1} << 30)) {
    throw Refusal{CUDA_ERROR_OUT_OF_MEMORY};
  }
  const CUdeviceptr start = The().next_address;
  if (stream != nullptr) {
    Enqueue(*stream, [start] {
      Region& region = *RegionAt(start);
      region.live = true;
      NoteAccess(region, Access::kWrite);
      std::memset(region.bytes.data(), kNan, region.bytes.size());
      return 0.0;
    });
  }
  The().next_address += (bytes / kAlignment + 2) * kAlignment;
  The().regions[start] = {start, device, std::string(bytes, kNan), in_graph, stream == nullptr};
  Count("bytes_in_use", bytes);
  return start;
}

void Free(CUdeviceptr address, Stream* stream) {
  Region* const region = RegionAt(address);
  Require(region != nullptr && region->start == address && !region->released,
          CUDA_ERROR_INVALID_VALUE, "what is freed is not an allocation");
  if (stream == nullptr) {
    SynchroniseDevice(region->device);
  } else {
    SpoilCapture(*stream, !region->in_graph, CUDA_ERROR_INVALID_VALUE, "ordinary memory is freed");
    Enqueue(*stream, [region] {
      NoteAccess(*region, Access::kWrite);
      region->live = false;
      if (!region->in_graph) The().regions.erase(region->start);
      return 0.0;
    });
  }
  region->released = true;
  Count("bytes_in_use", -std::ssize(region->bytes));
  if (stream == nullptr) The().regions.erase(address);
}

std::optional<int> DeviceOf(CUdeviceptr address) {
  const Region* const region = RegionAt(address);
  return region != nullptr ? std::optional(region->device) : std::nullopt;
}

std::byte* Touch(CUdeviceptr address, int64_t bytes, Access access) {
  const auto holds = [&](const Region& region) {
    return address >= region.start && address + bytes <= region.start + region.bytes.size();
  };
  for (const auto& [region, how] : The().cleared) {
    if (how == access && holds(*region)) return region->At(address);
  }
  Region* const region = RegionAt(address);
  if (region == nullptr || !holds(*region) || !region->live ||
      region->device != The().running->device) {
    Report("work touches memory outside the live allocations of its device");
    Fault();
  }
  NoteAccess(*region, access);
  The().cleared.emplace_back(region, access);
  return region->At(address);
}

void Fault() { throw DeviceFault(); }

}  // namespace standin

void standin_set(const char* name, int64_t value) {
  const std::scoped_lock lock(standin::The().mutex);
  standin::The().settings[name] = value;
}

int64_t standin_get(const char* name) { return standin::Count(name, 0); }

const char* standin_take_violations() {
  thread_local std::string taken;
  const std::scoped_lock lock(standin::The().mutex);
  taken = std::exchange(standin::The().violations, "");
  return taken.c_str();
}

void standin_reset() {
  const std::scoped_lock lock(standin::The().mutex);
  standin::The().settings.clear();
}

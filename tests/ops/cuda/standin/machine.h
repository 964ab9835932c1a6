// The simulated GPUs behind the stand-in driver, cuDNN and cuBLASLt.
//
// Work runs only when something waits for it. Each piece knows what is ordered before it, so two
// unordered uses of one allocation are reported whichever of them happens to run first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cuda.h"

#pragma GCC visibility push(default)
namespace standin {

// Ends an API call with a status.
struct Refusal {
  int status;
};
// Unless `condition` holds, reports a misuse and refuses.
void Require(bool condition, int status, const std::string& misuse);

int64_t Setting(const std::string& name, int64_t otherwise = 0);
int64_t Count(const std::string& name, int64_t amount = 1);

// Runs the body of an API function under the one lock. After a fork it gives `if_forked`.
int Call(const char* function, int if_forked, const std::function<void()>& body);

// For each stream, how much of its work comes before.
using Clock = std::map<int, int64_t>;
// Returns the microseconds that it took.
using Work = std::function<double()>;

struct Capture {
  CUstreamCaptureMode mode;
  std::thread::id thread;
  std::vector<Work> work;
  bool invalidated = false;
};

struct Stream {
  int id = 0;
  int device = 0;
  bool blocking = true;
  bool destroyed = false;
  Clock clock;
  std::shared_ptr<Capture> capture;  // Shared with the streams that have joined it.
};

inline constexpr int kDevices = 2;
inline constexpr int64_t kL2Bytes = 8192;

std::vector<int>& ContextStack();
CUstreamCaptureMode& ThreadCaptureMode();
// Refuses if there is no current context, or after a fault.
int CurrentDevice();

Stream& NewStream(int device, bool blocking);
Stream& FindStream(CUstream handle);
void EndCapture(const Capture* capture);
bool WouldJoinACapture(const Stream& stream);
// What the driver calls a potentially unsafe call.
void ForbidDuringCapture(const std::string& what);

void Enqueue(Stream& stream, Work work);
void MakeWait(Stream& stream, const Clock& clock);
bool HasRun(const Clock& clock);
void Synchronise(const Clock& clock);
void Synchronise(Stream& stream);
void SynchroniseDevice(int device);

// Of the device that is running work, in microseconds.
double Now();
// Whether the work before this left its operands in the cache. Using it warms the cache.
bool UseCache();
void EvictCache();

// The host faults on these addresses. Without a stream, the memory is usable at once.
CUdeviceptr Allocate(int device, int64_t bytes, Stream* stream);
void Free(CUdeviceptr address, Stream* stream);
std::optional<int> DeviceOf(CUdeviceptr address);

// For work that is running. A bad access is a sticky fault.
enum class Access { kRead, kWrite };
std::byte* Touch(CUdeviceptr address, int64_t bytes, Access access);
[[noreturn]] void Fault();

}  // namespace standin
#pragma GCC visibility pop

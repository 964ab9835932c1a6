// Ordering kernpick's GPU work with other libraries'. A stream is a cudaStream_t; StreamScope names
// the one that calls use.
#pragma once

#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "ops/runtime/owned_array.h"
#include "ops/runtime/stream.h"

namespace kernpick {

namespace cuda {
class Event;
}

// Waits for all work on the GPUs that kernpick has used, and reports a fault in it once.
absl::Status SyncGpus();

// The stream that a call on this GPU would use now.
absl::StatusOr<void*> StreamOn(Device device);

absl::StatusOr<bool> IsCapturing(Device device, void* stream);

// Call it before handing work for the default stream to another thread. Fails if this thread is
// capturing a graph, which would lack that work. A fault of the GPU is left for the work to report.
absl::Status RefuseIfMissingFromGraph(Device device);

// Makes `then` wait for the work that is on `first` by now. If only one of them is capturing it
// does nothing, since whoever launches a graph orders it.
absl::Status OrderStreams(Device device, void* first, void* then);

// Call it before other code uses a tensor on `stream`. That stream waits for kernpick's last write,
// and the memory is not reused before that stream has finished with it. With no stream nothing
// waits, and the memory is kept until the device is next synchronised.
absl::Status LendTo(const OwnedArray& tensor, std::optional<void*> stream);

// The end of the work that is by now on the stream that calls use. Under capture there is none.
class Fence {
 public:
  static absl::StatusOr<Fence> Record(Device device);

  bool Passed() const;
  absl::Status Wait() const;

 private:
  std::shared_ptr<const cuda::Event> event_;
};

}  // namespace kernpick

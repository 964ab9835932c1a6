// The interface that stands for a device. Each kind of device has a row in ops/backends/table.h.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "algo_cache/problem.h"
#include "ops/core/primitives.h"
#include "ops/core/provider.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::ops {

class FrameworkCall;
class Instruments;

struct NamedArray {
  std::string_view name;
  const Array* array;  // Null if it is optional and absent.
};

struct OpenOptions {
  // If there are any, the backend checks that it can use them, as multi_device_safe_mode says.
  absl::Span<const NamedArray> operands;
  int threads = 0;  // What num_threads=0 stands for; 0 leaves that to OpenMP.
  const FrameworkCall* framework = nullptr;
};

struct DeviceKind {
  std::string_view name;
  int dlpack_type = 0;
  // Whether the program can read its memory. Its kernels then pack constants and accept any data.
  bool has_host_memory = false;
  // Whether its work is enqueued on a stream, and outlasts the call.
  bool has_streams = false;
  bool has_running_sums = false;  // As in algo_cache::Numerics.
  // In bytes. Every kernel assumes it, so that no address can change a choice.
  int64_t operand_alignment = 1;

  Device (*device)(int ordinal) = nullptr;
  std::vector<Device> (*list)() = nullptr;
  // Without an ordinal, the current one. It says why if there is no such device.
  absl::StatusOr<Device> (*find)(std::optional<int> ordinal) = nullptr;
  // Whether it multiplies a 16-bit type in hardware.
  absl::StatusOr<bool> (*is_native)(Device, DType) = nullptr;
  absl::StatusOr<std::unique_ptr<Backend>> (*open)(Device, const OpenOptions&) = nullptr;
  // In the worker, from what Backend::Serialize gave.
  absl::StatusOr<std::unique_ptr<Backend>> (*reopen)(const algo_cache::Parcel&) = nullptr;
};

// A device, as one thread has opened it for one call.
class Backend {
 public:
  Backend(const DeviceKind& kind, Device device, int threads)
      : kind_(kind), device_(device), threads_(threads) {}
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  const DeviceKind& kind() const { return kind_; }
  Device device() const { return device_; }
  int threads() const { return threads_; }  // 0 if its kernels use none of the host's.
  // Everything that a stored time depends on.
  virtual std::string Environment() const = 0;
  virtual algo_cache::Parcel Serialize() const = 0;

  // A backend that is opened for a framework's call may put its set-up off until this, which is
  // not called if a cached choice leaves the work to the framework. All below need it.
  virtual absl::Status Activate() { return {}; }
  virtual void* stream_handle() const { return nullptr; }
  // Whether its work is being captured into a graph, so that nothing can be measured or waited for.
  virtual bool capturing() const { return false; }
  // Fails under capture, with "cannot `what` while...".
  virtual absl::Status RefuseUnderCapture(std::string_view /*what*/) const { return {}; }
  // Call these before work that uses an array. They order it among an OwnedArray's other uses.
  virtual absl::Status WillRead(const Array& /*array*/) { return {}; }
  virtual absl::Status WillWrite(const Array& /*array*/) { return {}; }
  virtual absl::Status Synchronise() const { return {}; }

  // `layout` is dense. A temporary must not outlive the backend.
  virtual absl::StatusOr<OwnedArray> NewArray(DType dtype, Layout layout) = 0;
  virtual absl::StatusOr<OwnedArray> NewTemporary(DType dtype, Layout layout) = 0;

  // From here on, all memory is this device's, unless it is named `host`. The two arrays have one
  // shape and any strides, and do not overlap. Narrowing rounds to nearest even.
  virtual absl::Status Copy(const Array& from, const Array& to) = 0;
  virtual absl::Status AddTo(const Array& from, const Array& to) = 0;  // Of one dtype.
  virtual absl::Status FillBytes(void* data, uint8_t value, int64_t bytes) = 0;
  // These two wait until the copy is over.
  virtual absl::Status Upload(const void* host, void* data, int64_t bytes) = 0;
  virtual absl::Status Download(const void* data, void* host, int64_t bytes) = 0;

  virtual absl::Status Run(const Map& map) = 0;
  virtual absl::Status Run(const Reduce& reduce) = 0;
  virtual absl::Status Run(const Gather& gather) = 0;
  virtual absl::Status Run(const Finish& finish) = 0;
  virtual const Normalisers* normalisers() const { return nullptr; }

  // Runs a kernel with a workspace. `constant` is the weights' own, if they are constant. If memory
  // is short, it may run the kernel that `select_lean` gives, which needs no workspace.
  using SelectKernel = absl::FunctionRef<absl::StatusOr<SharedKernel>()>;
  virtual absl::Status Launch(const SharedKernel& kernel, const Operands& operands,
                              PackedForms* constant, SelectKernel select_lean) = 0;
  // Runs a user's or a framework's kernel under this backend's limits.
  virtual absl::Status CallOut(absl::FunctionRef<absl::Status()> run) { return run(); }

  // For the test bench, whose operands take this many bytes. They must not outlive the backend.
  virtual std::unique_ptr<Instruments> MakeInstruments(int64_t operand_bytes) = 0;

 private:
  const DeviceKind& kind_;
  Device device_;
  int threads_;
};

// For a kernel that does not add the bias on its way.
inline absl::Status AddBias(Backend& backend, const Description& description,
                            const Operands& operands) {
  if (!description.epilogue.bias) return absl::OkStatus();
  return backend.AddTo(
      {const_cast<void*>(operands.bias), description.dtype, description.SpreadBias()},
      {operands.output(), description.dtype, description.output()});
}

}  // namespace kernpick::ops

// Orders one call among the GPU work of the libraries whose arrays it uses.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "bindings/python/core/caller.h"
#include "bindings/python/core/errors.h"
#include "dlpack/dlpack.h"
#include "ops/streams.h"

namespace kernpick::python {

void BindStreams(nb::module_& module);

// Null unless the array's library has one that we can use.
const DLPackExchangeAPI* ExchangeApiOf(nb::handle array);

// Refuses a number that cannot be a stream, on which the driver would crash.
void* ToStream(nb::handle address);

enum class Access { kRead, kWrite };

// Another library's array on a GPU.
struct Loan {
  Device device;
  Access access;
  // That library's current stream, if it tells. If not, it has made the call's stream wait itself.
  std::optional<void*> lenders_stream;
  std::shared_ptr<void> owner;  // Released with the GIL held.
};

// The call runs on the stream that kp.stream names; else on the current one of the first library
// that tells it; else on one that is capturing a graph; else on the default one. A call on the CPU
// does nothing here. Needs the GIL.
class GpuCall {
 public:
  GpuCall() = default;
  // All of the call's arrays, for one that cannot tell its stream to follow one that can.
  explicit GpuCall(std::array<nb::handle, 6> arrays) : arrays_(arrays) {}

  // Settles the call's stream, and gives the one that is used on `device`.
  void* StreamFor(Device device, std::optional<void*> lenders_stream = std::nullopt);
  // For a call that uses a GPU, with or without a loan.
  void UseGpu() { uses_gpu_ = true; }
  void Borrow(Loan loan);

  // Calls the eager runtime, which returns a Status or a StatusOr.
  template <typename Function>
  auto Run(Function function) {
    const PythonCaller caller;
    if (!uses_gpu_) return function();
    const StreamScope scope(Settle(std::nullopt));
    auto result = function();
    // After an interruption no Python code may run, and returning a loan could run some.
    const absl::Status returned = PyErr_Occurred() == nullptr ? ReturnLoans() : absl::OkStatus();
    if (result.ok() && !returned.ok()) result = returned;
    return result;
  }

 private:
  void* Settle(std::optional<void*> suggestion);
  std::optional<void*> AskForAStream(Device device) const;
  absl::Status ReturnLoans();

  std::array<nb::handle, 6> arrays_;
  bool uses_gpu_ = false;
  bool named_ = false;
  std::optional<void*> stream_;
  std::vector<Loan> loans_;
};

}  // namespace kernpick::python

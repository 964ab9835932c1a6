// Orders one call among the GPU work of the libraries whose arrays it uses.
#ifndef BINDINGS_PYTHON_CORE_GPU_CALL_H_
#define BINDINGS_PYTHON_CORE_GPU_CALL_H_

#include <memory>
#include <optional>
#include <vector>

#include "bindings/python/core/errors.h"
#include "bindings/python/core/scopes.h"
#include "ops/streams.h"

namespace kernpick::python {

void BindStreams(nb::module_& module);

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
// that tells it; else on the default one. A call on the CPU does nothing here. Needs the GIL.
class GpuCall {
 public:
  // Settles the call's stream, and gives the one that is used on `device`.
  void* StreamFor(Device device, std::optional<void*> lenders_stream = std::nullopt);
  // For a call that uses a GPU, with or without a loan.
  void UseGpu() { uses_gpu_ = true; }
  void Borrow(Loan loan);

  // As RunUnlocked.
  template <typename Function>
  auto Run(Function function) {
    if (!uses_gpu_) return RunUnlocked(function);
    const StreamScope scope(Settle(std::nullopt));
    auto result = RunUnlocked(function);
    const absl::Status returned = ReturnLoans();
    if (result.ok() && !returned.ok()) result = returned;
    return result;
  }

 private:
  void* Settle(std::optional<void*> suggestion);
  absl::Status ReturnLoans();

  bool uses_gpu_ = false;
  bool named_ = false;
  std::optional<void*> stream_;
  std::vector<Loan> loans_;
};

}  // namespace kernpick::python

#endif  // BINDINGS_PYTHON_CORE_GPU_CALL_H_

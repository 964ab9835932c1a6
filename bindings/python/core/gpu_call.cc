#include "bindings/python/core/gpu_call.h"

#include <deque>
#include <utility>

#include "absl/base/no_destructor.h"
#include "config/errors.h"

namespace kernpick::python {
namespace {

PyObject* named_stream = nullptr;  // The ContextVar behind kp.stream: an int, or None.

// Its library would reuse the memory without regard to our stream, so it is kept until we are done.
struct Held {
  Fence fence;
  std::shared_ptr<void> owner;
};

// Guarded by the GIL.
std::deque<Held>& AllHeld() {
  static absl::NoDestructor<std::deque<Held>> held;
  return *held;
}

void ReleaseFinished() {
  while (!AllHeld().empty() && AllHeld().front().fence.Passed()) {
    // Releasing may run Python code, which may come back here.
    const Held finished = std::move(AllHeld().front());
    AllHeld().pop_front();
  }
}

// Orders the lender's later work after the call's. Gives the end of that work.
absl::StatusOr<Fence> HandBack(const Loan& loan, bool named) {
  KP_ASSIGN_OR_RETURN(Fence fence, Fence::Record(loan.device));
  if (loan.access == Access::kRead) return fence;
  if (loan.lenders_stream) {
    KP_ASSIGN_OR_RETURN(void* const ours, StreamOn(loan.device));
    KP_RETURN_IF_ERROR(OrderStreams(loan.device, ours, *loan.lenders_stream));
  } else if (!named) {
    KP_RETURN_IF_ERROR(fence.Wait());  // Nobody has said which stream will read it.
  }
  return fence;
}

}  // namespace

void BindStreams(nb::module_& module) {
  named_stream = Own(PyContextVar_New("kernpick_stream", Py_None)).release().ptr();
  module.attr("named_stream") = nb::handle(named_stream);
  module.def("sync", [] {
    GpuCall call;
    call.UseGpu();
    Check(call.Run(Sync));
  });
}

void* GpuCall::Settle(std::optional<void*> suggestion) {
  if (!stream_) {
    PyObject* value = nullptr;
    PyContextVar_Get(named_stream, nullptr, &value);
    const nb::object handle = Own(value);
    named_ = !handle.is_none();
    stream_ = named_ ? PyLong_AsVoidPtr(handle.ptr()) : suggestion.value_or(nullptr);
  }
  return *stream_;
}

void* GpuCall::StreamFor(Device device, std::optional<void*> lenders_stream) {
  UseGpu();
  void* const stream = Settle(lenders_stream);
  if (stream == nullptr || stream == lenders_stream) return stream;
  const StreamScope scope(stream);
  return Unwrap(RunUnlocked([&] { return StreamOn(device); }));
}

void GpuCall::Borrow(Loan loan) {
  if (const std::optional<void*> theirs = loan.lenders_stream) {
    void* const ours = StreamFor(loan.device, theirs);
    if (ours == *theirs) return;
    Check(RunUnlocked([&] { return OrderStreams(loan.device, *theirs, ours); }));
  }
  loans_.push_back(std::move(loan));
}

absl::Status GpuCall::ReturnLoans() {
  absl::Status status;
  for (Loan& loan : loans_) {
    absl::StatusOr<Fence> fence = RunUnlocked([&] { return HandBack(loan, named_); });
    status.Update(fence.status());
    if (fence.ok()) AllHeld().push_back({*std::move(fence), std::move(loan.owner)});
  }
  loans_.clear();
  ReleaseFinished();
  return status;
}

}  // namespace kernpick::python

#include "bindings/python/core/gpu_call.h"

#include <bit>
#include <deque>
#include <utility>
#include "bindings/shared/dlpack_types.h"

#include "absl/base/no_destructor.h"
#include "bindings/python/core/stable_abi.h"
#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

ContextVariable named_stream;  // The ContextVar behind kp.stream: an int, or None.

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

// Orders the lender's later work after the call's. If that cannot be done, gives what to wait for.
absl::StatusOr<Fence> HandBack(const Loan& loan, bool named) {
  if (loan.lenders_stream) {
    KP_ASSIGN_OR_RETURN(void* const ours, StreamOn(loan.device));
    KP_RETURN_IF_ERROR(OrderStreams(loan.device, ours, *loan.lenders_stream));
    return Fence();
  }
  KP_ASSIGN_OR_RETURN(Fence fence, Fence::Record(loan.device));
  // Nobody has said which stream will read the result.
  if (loan.access == Access::kWrite && !named) KP_RETURN_IF_ERROR(fence.Wait());
  return fence;
}

absl::Status TakeOver(Device device, void* theirs, void* ours) {
  KP_ASSIGN_OR_RETURN(const bool they_capture, IsCapturing(device, theirs));
  KP_ASSIGN_OR_RETURN(const bool we_capture, IsCapturing(device, ours));
  if (!they_capture || we_capture) return OrderStreams(device, theirs, ours);
  return absl::FailedPreconditionError(
      "an operand's library is capturing a CUDA graph, but kp.stream names another stream, so the "
      "call would be missing from the graph");
}

// The stream on which PyTorch or CuPy is capturing a graph in this thread, or null. A call on none
// of their arrays belongs in that graph too.
void* CapturingStream() {
  const auto cuda_of = [](const char* library) {
    const nb::handle module = PyDict_GetItemString(PyImport_GetModuleDict(), library);
    return module.is_valid() ? nb::getattr(module, "cuda", nb::none()) : nb::none();
  };
  const auto holds = [](nb::handle object, const char* method) {
    return nb::hasattr(object, method) && object.attr(method)().is(nb::handle(Py_True));
  };
  const nb::object torch = cuda_of("torch");
  if (holds(torch, "is_initialized") && holds(torch, "is_current_stream_capturing"))
    return ToStream(nb::object(torch.attr("current_stream")().attr("cuda_stream")));
  const nb::object cupy = cuda_of("cupy");
  if (!nb::hasattr(cupy, "get_current_stream")) return nullptr;
  const nb::object stream = cupy.attr("get_current_stream")();
  void* const handle = ToStream(nb::object(stream.attr("ptr")));
  return handle != nullptr && holds(stream, "is_capturing") ? handle : nullptr;
}

}  // namespace

const DLPackExchangeAPI* ExchangeApiOf(nb::handle array) {
  constexpr const char* kName = "dlpack_exchange_api";
  const nb::object capsule = nb::getattr(array.type(), "__dlpack_c_exchange_api__", nb::none());
  if (PyCapsule_IsValid(capsule.ptr(), kName) == 0) return nullptr;
  const auto* api =
      static_cast<const DLPackExchangeAPI*>(PyCapsule_GetPointer(capsule.ptr(), kName));
  return api->header.version.major == DLPACK_MAJOR_VERSION ? api : nullptr;
}

void* ToStream(nb::handle address) {
  constexpr intptr_t kLastDefaultStream = 2;
  constexpr intptr_t kFirstAddress = 1 << 16;
  intptr_t number = -1;
  if (!nb::try_cast(address, number) || number < 0 ||
      (number > kLastDefaultStream && number < kFirstAddress)) {
    Raise(PyExc_ValueError,
          fmt::format("{} is not the address of a CUDA stream", FromPython(nb::repr(address))));
  }
  return std::bit_cast<void*>(number);
}

void BindStreams(nb::module_& module) {
  module.def("check_stream", [](nb::handle address) { ToStream(address); });
  named_stream.Create("kernpick_stream");
  module.attr("named_stream") = named_stream.object();
}

void* GpuCall::Settle(std::optional<void*> suggestion) {
  if (!stream_) {
    const nb::object handle = named_stream.Get();
    named_ = !handle.is_none();
    stream_ = named_ ? ToStream(handle) : suggestion.value_or(nullptr);
    if (!named_ && !suggestion) stream_ = CapturingStream();
  }
  return *stream_;
}

std::optional<void*> GpuCall::AskForAStream(Device device) const {
  const DLDevice where = ToDlpack(device);
  for (const nb::handle array : arrays_) {
    const DLPackExchangeAPI* const api = array.is_valid() ? ExchangeApiOf(array) : nullptr;
    void* stream = nullptr;
    if (api != nullptr &&
        api->current_work_stream(where.device_type, where.device_id, &stream) == 0)
      return stream;
    PyErr_Clear();  // Its library may have no CUDA.
  }
  return std::nullopt;
}

void* GpuCall::StreamFor(Device device, std::optional<void*> lenders_stream) {
  UseGpu();
  void* const stream = Settle(lenders_stream || stream_ ? lenders_stream : AskForAStream(device));
  if (stream == nullptr || stream == lenders_stream) return stream;
  const StreamScope scope(stream);
  return Unwrap(RunUnlocked([&] { return StreamOn(device); }));
}

void GpuCall::Borrow(Loan loan) {
  if (const std::optional<void*> theirs = loan.lenders_stream) {
    void* const ours = StreamFor(loan.device, theirs);
    if (ours == *theirs) return;
    Check(RunUnlocked([&] { return TakeOver(loan.device, *theirs, ours); }));
  }
  loans_.push_back(std::move(loan));
}

absl::Status GpuCall::ReturnLoans() {
  absl::Status status;
  for (Loan& loan : loans_) {
    absl::StatusOr<Fence> fence = RunUnlocked([&] { return HandBack(loan, named_); });
    status.Update(fence.status());
    if (fence.ok() && !loan.lenders_stream)
      AllHeld().push_back({*std::move(fence), std::move(loan.owner)});
  }
  loans_.clear();
  ReleaseFinished();
  return status;
}

}  // namespace kernpick::python

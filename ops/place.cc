#include "ops/place.h"

#include <bit>
#include <cstring>
#include <optional>
#include <utility>

#include "config/errors.h"
#include "config/fork.h"
#include "config/scope.h"
#include "ops/cpu/copy.h"
#include "ops/cpu/plan.h"
#include "ops/cpu/primitives.h"
#include "ops/cpu/problem.h"
#include "ops/cpu/threads.h"
#include "ops/cuda/copy.h"
#include "ops/cuda/plan.h"
#include "ops/cuda/primitives.h"
#include "ops/cuda/run.h"
#include "ops/custom/offered.h"
#include "ops/placement.h"
#include "ops/recorder.h"

namespace kernpick::ops {
namespace {

int64_t BytesOf(const Array& dense) { return dense.layout.elements() * ElementBytes(dense.dtype); }

bool HasForm(const Array& array, DType dtype, const Layout& layout) {
  return array.dtype == dtype && array.layout.SameOffsets(layout);
}

// What a call's own arguments add to the options in force.
class CallScope {
 public:
  explicit CallScope(const CallOptions& call) {
    if (call.compute_mode != config::ComputeMode::kDefault &&
        config::kComputeMode.Get() == config::ComputeMode::kDefault) {
      compute_mode_.emplace(config::kComputeMode, call.compute_mode);
    }
    const int threads = call.host != nullptr ? call.host->threads : 0;
    if (threads > 0 && threads != cpu::AllowedThreads()) threads_.emplace(threads);
  }

 private:
  config::ForkBarrier no_fork_;
  std::optional<config::ScopedOverride> compute_mode_;
  std::optional<cpu::OpenMpThreads> threads_;
};

}  // namespace

Place::Place() = default;
Place::Place(Place&&) noexcept = default;
Place& Place::operator=(Place&&) noexcept = default;
Place::~Place() = default;

absl::StatusOr<Place> Place::ForOperator(absl::Span<const Input> inputs, const Array* out) {
  const auto is_on_gpu = [](const Input& input) {
    return input.array != nullptr && input.array->device.is_cuda();
  };
  if (std::ranges::none_of(inputs, is_on_gpu) && !is_on_gpu({"out", out})) return Place();
  absl::InlinedVector<Input, 4> operands(inputs.begin(), inputs.end());
  operands.push_back({"out", out});
  Place place;
  KP_ASSIGN_OR_RETURN(place.session_, OpenSessionFor(operands));
  place.device_ = place.session_->device();
  return place;
}

absl::StatusOr<Place> Place::On(Device device) {
  Place place;
  if (!device.is_cuda()) return place;
  place.device_ = device;
  KP_ASSIGN_OR_RETURN(place.session_, cuda::Session::Open(device));
  return place;
}

bool Place::Holds(const Array& array) const {
  if (array.device != device_) return false;
  if (session_ == nullptr) return array.aligned();
  return std::bit_cast<uintptr_t>(array.data) % cuda::kOperandAlignment == 0;
}

absl::Status Place::WillRead(const Array& array) {
  return session_ != nullptr ? session_->WillRead(array) : absl::OkStatus();
}

absl::Status Place::WillWrite(const Array& array) {
  return session_ != nullptr ? session_->WillWrite(array) : absl::OkStatus();
}

absl::StatusOr<OwnedArray> Place::NewArray(DType dtype, Layout layout) {
  if (session_ != nullptr) return session_->NewArray(dtype, std::move(layout));
  return OwnedArray::Allocate(dtype, std::move(layout));
}

absl::StatusOr<OwnedArray> Place::NewTemporary(DType dtype, Layout layout) {
  if (session_ == nullptr) return OwnedArray::Allocate(dtype, std::move(layout));
  Array array = {nullptr, dtype, std::move(layout), device_};
  KP_ASSIGN_OR_RETURN(array.data, session_->Scratch(BytesOf(array)));
  return OwnedArray::Borrow(array);
}

absl::Status Place::Copy(const Array& from, const Array& to) {
  if (from.device != device_ || to.device != device_) {
    if (session_ != nullptr)
      KP_RETURN_IF_ERROR(session_->RefuseUnderCapture("copy between devices"));
    return Transfer(from, to);
  }
  if (session_ == nullptr) {
    cpu::Copy(from, to, cpu::AllowedThreads());
    return absl::OkStatus();
  }
  KP_RETURN_IF_ERROR(WillRead(from));
  KP_RETURN_IF_ERROR(WillWrite(to));
  return cuda::Copy(*session_, from, to);
}

// Through dense host memory, which is one of the two arrays if it can be.
absl::Status Place::Transfer(const Array& from, const Array& to) {
  const Layout dense = Layout::DenseLike(to.layout);
  const Array& on_host = from.device.is_cuda() ? to : from;
  const bool is_direct = !on_host.device.is_cuda() && HasForm(on_host, to.dtype, dense);
  OwnedArray host = OwnedArray::Borrow(on_host);
  if (!is_direct) {
    KP_ASSIGN_OR_RETURN(host, OwnedArray::Allocate(to.dtype, dense));
  }
  if (from.device.is_cuda()) {
    KP_ASSIGN_OR_RETURN(Place source, On(from.device));
    KP_RETURN_IF_ERROR(source.Download(from, host));
  } else if (!is_direct) {
    KP_RETURN_IF_ERROR(Place().Copy(from, host));
  }
  if (!to.device.is_cuda()) return is_direct ? absl::OkStatus() : Place().Copy(host, to);
  KP_ASSIGN_OR_RETURN(Place target, On(to.device));
  return target.Upload(host, to);
}

absl::Status Place::Download(const Array& from, const Array& host) {
  KP_RETURN_IF_ERROR(session_->RefuseUnderCapture("copy to the host"));
  KP_RETURN_IF_ERROR(WillRead(from));
  OwnedArray source = OwnedArray::Borrow(from);
  if (!HasForm(from, host.dtype, host.layout)) {
    KP_ASSIGN_OR_RETURN(source, NewTemporary(host.dtype, host.layout));
    KP_RETURN_IF_ERROR(Copy(from, source));
  }
  return cuda::Download(*session_, source.array().data, host.data, BytesOf(host));
}

absl::Status Place::Upload(const Array& host, const Array& to) {
  KP_RETURN_IF_ERROR(WillWrite(to));
  if (HasForm(to, host.dtype, host.layout)) {
    return cuda::Upload(*session_, host.data, to.data, BytesOf(host));
  }
  KP_ASSIGN_OR_RETURN(const OwnedArray staged, NewTemporary(host.dtype, host.layout));
  KP_RETURN_IF_ERROR(cuda::Upload(*session_, host.data, staged.array().data, BytesOf(host)));
  KP_RETURN_IF_ERROR(Copy(staged, to));
  return session_->Synchronise();
}

absl::Status Place::AddTo(const Array& from, const Array& to) {
  if (session_ == nullptr) {
    cpu::AddTo(from, to, cpu::AllowedThreads());
    return absl::OkStatus();
  }
  OwnedArray here = OwnedArray::Borrow(from);
  if (from.device != device_) {
    KP_ASSIGN_OR_RETURN(here, NewTemporary(from.dtype, Layout::DenseLike(from.layout)));
    KP_RETURN_IF_ERROR(Copy(from, here));
  }
  KP_RETURN_IF_ERROR(WillRead(here));
  KP_RETURN_IF_ERROR(WillWrite(to));
  return cuda::AddTo(*session_, here, to);
}

absl::Status Place::Zero(const Array& to) {
  if (session_ != nullptr) return cuda::FillBytes(*session_, to.data, 0, BytesOf(to));
  if (BytesOf(to) != 0) std::memset(to.data, 0, BytesOf(to));
  return absl::OkStatus();
}

template <typename Primitive>
absl::Status Place::RunPrimitive(const Primitive& primitive, const Array* a, const Array* b,
                                 const Array& out) {
  if (session_ == nullptr) {
    cpu::Run(primitive, cpu::AllowedThreads());
    return absl::OkStatus();
  }
  for (const Array* input : {a, b}) {
    if (input != nullptr) KP_RETURN_IF_ERROR(WillRead(*input));
  }
  KP_RETURN_IF_ERROR(WillWrite(out));
  return cuda::Run(*session_, primitive);
}

absl::Status Place::Run(const Map& map) {
  return RunPrimitive(map, map.a.array, map.b.array, map.out);
}

absl::Status Place::Run(const Reduce& reduce) {
  return RunPrimitive(reduce, &reduce.from, nullptr, reduce.to);
}

absl::Status Place::Run(const Gather& gather) {
  return RunPrimitive(gather, &gather.from, &gather.indices, gather.to);
}

template <typename Description>
absl::StatusOr<custom::SharedPlan> Place::Select(const Description& description,
                                                 const CallOptions& call) {
  const CallScope scope(call);
  std::optional<config::ScopedOverride> recording;
  if (Recorder::IsAnyStarted()) [[unlikely]] {
    const bool selects =
        custom::IsInsideCandidate() ||
        Recorder::Note(description.Describe(), device_, cpu::AllowedThreads(), call.host);
    if (!selects && call.explain != nullptr) return nullptr;
    recording.emplace(std::array{config::kBenchmarkKernel.To(false).value(),
                                 config::kLockFile.To(std::string(config::kOff)).value()});
  }
  if (session_ == nullptr) {
    return custom::Select(cpu::Problem(description, cpu::AllowedThreads(), call.host), call.explain,
                          call.host);
  }
  session_->set_host(call.host);
  return cuda::Select(*session_, description, call.explain);
}

template <typename Description>
absl::Status Place::Launch(const Description& description, custom::SharedPlan plan,
                           const Operands& operands, PackedForms* constant,
                           const CallOptions& call) {
  const CallScope scope(call);
  if (session_ != nullptr) return cuda::Run(*session_, description, std::move(plan), operands);
  return static_cast<const cpu::Plan&>(*plan).Run(operands, constant);
}

template absl::StatusOr<custom::SharedPlan> Place::Select(const ConvProblem&, const CallOptions&);
template absl::StatusOr<custom::SharedPlan> Place::Select(const MatmulProblem&, const CallOptions&);
template absl::Status Place::Launch(const ConvProblem&, custom::SharedPlan, const Operands&,
                                    PackedForms*, const CallOptions&);
template absl::Status Place::Launch(const MatmulProblem&, custom::SharedPlan, const Operands&,
                                    PackedForms*, const CallOptions&);

}  // namespace kernpick::ops

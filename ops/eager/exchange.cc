// Between tensors and plain memory, and waiting.
#include <algorithm>
#include <utility>

#include "ops/eager/caller.h"
#include "ops/eager/checks.h"
#include "ops/eager/submit.h"
#include "ops/streams.h"
#include "ops/tensors.h"

namespace kernpick::eager {
namespace {

absl::StatusOr<OwnedArray> CopyUnlocked(const Array& array, DType dtype, Device device) {
  absl::StatusOr<OwnedArray> copy;
  Caller::RunUnlocked([&] { copy = CopyAs(array, dtype, device); });
  return copy;
}

}  // namespace

absl::StatusOr<Tensor> FromArray(const Array& array, DType dtype, Device device, Format format) {
  if (format == Format::kNhwc && array.rank() != 4) {
    return Invalid(R"(format "nhwc" needs four dimensions, not shape {})",
                   ShowShape(array.shape()));
  }
  KP_ASSIGN_OR_RETURN(OwnedArray copy, CopyUnlocked(array, dtype, device));
  KP_RETURN_IF_ERROR(FinishAtLevelZero(device));
  return Tensor(View::Of(std::move(copy)), format);
}

absl::StatusOr<Tensor> Constant(const Tensor& tensor) {
  if (tensor.is_constant() && !config::kDisableMemoryForwarding.Get()) return tensor;
  KP_ASSIGN_OR_RETURN(const Array array, tensor.stored().Read());
  KP_ASSIGN_OR_RETURN(OwnedArray copy, CopyUnlocked(array, array.dtype, array.device));
  return Tensor(View::Of(std::move(copy).Freeze()), tensor.format(), /*is_constant=*/true);
}

absl::StatusOr<OwnedArray> ToArray(const Tensor& tensor, DType dtype, Device device) {
  const View view = Order::Shown().See(tensor);
  KP_ASSIGN_OR_RETURN(const Array array, view.Read());
  return CopyUnlocked(array, dtype, device);
}

absl::StatusOr<OwnedArray> Export(Tensor& tensor) {
  if (tensor.is_constant()) return ToArray(tensor, tensor.dtype(), tensor.device());
  const View before = tensor.stored();
  KP_RETURN_IF_ERROR(queue::Wait(before.storage->used));
  KP_ASSIGN_OR_RETURN(const Array array, before.Read());
  // PyTorch has no negative strides.
  const bool runs_forwards =
      std::ranges::all_of(array.layout.strides, [](int64_t stride) { return stride >= 0; });
  if (!before.is_foreign() && !(tensor.is_alone() && runs_forwards)) {
    KP_ASSIGN_OR_RETURN(OwnedArray copy, CopyUnlocked(array, array.dtype, array.device));
    // Meanwhile another thread may have exported it.
    if (tensor.stored().storage != before.storage) return Export(tensor);
    tensor = Tensor(View::Of(std::move(copy)), tensor.format());
  }
  const View view = Order::Shown().See(tensor);
  KP_ASSIGN_OR_RETURN(const Array alias, view.Read());
  if (!view.is_foreign()) view.storage->owner = Storage::Owner::kExported;
  return view.storage->memory.Showing(alias);
}

bool SharesMemory(const Tensor& a, const Tensor& b) {
  const View& first = a.stored();
  const View& second = b.stored();
  if (first.is_foreign() && second.is_foreign()) return Overlap(first.Resolve(), second.Resolve());
  return first.storage == second.storage && Overlap(first.ShapeOnly(), second.ShapeOnly());
}

absl::Status Sync() {
  KP_RETURN_IF_ERROR(queue::WaitForAll());
  KP_RETURN_IF_ERROR(Failure::ReportEarliest());
  absl::Status status;
  Caller::RunUnlocked([&] { status = SyncGpus(); });
  return status;
}

}  // namespace kernpick::eager

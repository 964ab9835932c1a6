// Copies within one GPU, and between it and the host.
#include <algorithm>
#include <cstdlib>
#include <span>

#include "ops/backends/cuda/launcher.h"

namespace kernpick::cuda {
namespace {

using kernels::CopyArguments;
using kernels::CopyAxis;

// Neighbouring threads write neighbouring elements. Each one's run follows the source, so that a
// transposition reads whole cache lines too.
void SetAxes(std::span<const CopyAxis> axes, CopyArguments& copy) {
  copy.rank = static_cast<int>(axes.size());
  std::ranges::copy(axes, copy.axes);
  copy.run_axis = -1;
  if (axes.size() > 1) {
    const auto along = std::ranges::min_element(
        axes.subspan(1), {}, [](const CopyAxis& axis) { return std::abs(axis.from_stride); });
    copy.run_axis = static_cast<int>(along - axes.begin());
    copy.run = *along;
    copy.axes[copy.run_axis] = {CeilDiv(along->size, kernels::kRun),
                                along->from_stride * kernels::kRun,
                                along->to_stride * kernels::kRun};
  }
  copy.runs = 1;
  for (size_t i = 0; i < axes.size(); ++i) copy.runs *= copy.axes[i].size;
}

absl::Status LaunchCopy(const Session& session, std::span<const CopyAxis> axes,
                        CopyArguments copy) {
  if (axes.size() <= kernels::kMostAxes) {
    SetAxes(axes, copy);
    return LaunchKernel(session, copy);
  }
  for (int64_t i = 0; i < axes.back().size; ++i) {
    KP_RETURN_IF_ERROR(LaunchCopy(session, axes.first(axes.size() - 1), copy));
    copy.from += axes.back().from_stride;
    copy.to += axes.back().to_stride;
  }
  return absl::OkStatus();
}

absl::Status Move(const Session& session, const Array& from, const Array& to, bool add) {
  if (to.layout.elements() == 0) return absl::OkStatus();
  const int64_t size = ElementBytes(to.dtype);
  absl::InlinedVector<CopyAxis, kernels::kMostAxes> axes;
  for (const PairedAxis& axis : PairAxes(from.layout, to.layout)) {
    axes.push_back({axis.size, axis.from_stride * ElementBytes(from.dtype), axis.to_stride * size});
  }
  if (axes.empty()) axes.push_back({1, size, size});
  if (!add && from.dtype == to.dtype && axes.size() == 1 && axes[0].from_stride == size &&
      axes[0].to_stride == size) {
    return KP_CU(cuMemcpyDtoDAsync, AddressOf(to.data), AddressOf(from.data), axes[0].size * size,
                 session.stream().handle());
  }
  return LaunchCopy(session, {axes.data(), axes.size()},
                    {.from = AddressOf(from.data),
                     .to = AddressOf(to.data),
                     .from_type = ElementOf(from.dtype),
                     .to_type = ElementOf(to.dtype),
                     .add = add ? 1 : 0});
}

}  // namespace

absl::Status Session::Copy(const Array& from, const Array& to) {
  return Move(*this, from, to, /*add=*/false);
}

absl::Status Session::AddTo(const Array& from, const Array& to) {
  return Move(*this, from, to, /*add=*/true);
}

absl::Status Session::FillBytes(void* data, uint8_t value, int64_t bytes) {
  if (bytes == 0) return absl::OkStatus();
  return KP_CU(cuMemsetD8Async, AddressOf(data), value, bytes, stream().handle());
}

absl::Status Session::Upload(const void* host, void* data, int64_t bytes) {
  KP_RETURN_IF_ERROR(RefuseUnderCapture("copy from the host"));
  if (bytes == 0) return absl::OkStatus();
  KP_RETURN_IF_ERROR(KP_CU(cuMemcpyHtoDAsync, AddressOf(data), host, bytes, stream().handle()));
  return Synchronise();
}

absl::Status Session::Download(const void* data, void* host, int64_t bytes) {
  KP_RETURN_IF_ERROR(RefuseUnderCapture("copy to the host"));
  if (bytes == 0) return absl::OkStatus();
  KP_RETURN_IF_ERROR(KP_CU(cuMemcpyDtoHAsync, host, AddressOf(data), bytes, stream().handle()));
  return Synchronise();
}

}  // namespace kernpick::cuda

// Launches the kernels of kernels/kernels.h.
#pragma once

#include <bit>

#include "absl/status/status.h"
#include "ops/backends/cuda/kernels/arguments.h"
#include "ops/backends/cuda/session.h"

namespace kernpick::cuda {

// Raise it when a kernel's speed or bits change.
inline constexpr int kKernelVersion = 1;

inline kernels::Address AddressOf(const void* data) {
  return std::bit_cast<kernels::Address>(data);
}
inline kernels::Element ElementOf(DType dtype) { return static_cast<kernels::Element>(dtype); }

absl::Status LaunchKernel(const Session& session, kernels::CopyArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::MapArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::ReduceArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::TakeArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::FinishArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::FillArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::ScanArguments arguments);
absl::Status LaunchKernel(const Session& session, kernels::SumArguments arguments);

}  // namespace kernpick::cuda

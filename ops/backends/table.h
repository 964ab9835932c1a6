// The kinds of device. This is the one place that asks which a device is.
#pragma once

#include <array>
#include <memory>

#include "ops/core/backend.h"

namespace kernpick::cpu {
extern const ops::DeviceKind kCpu;
}
namespace kernpick::cuda {
extern const ops::DeviceKind kCuda;
}

namespace kernpick::ops {

inline constexpr std::array kDeviceKinds = {&cpu::kCpu, &cuda::kCuda};

inline const DeviceKind& KindOf(Device device) {
  return device.is_cuda() ? cuda::kCuda : cpu::kCpu;
}

inline bool HasHostMemory(Device device) { return KindOf(device).has_host_memory; }
inline bool HasStreams(Device device) { return KindOf(device).has_streams; }

inline absl::StatusOr<std::unique_ptr<Backend>> Open(Device device,
                                                     const OpenOptions& options = {}) {
  return KindOf(device).open(device, options);
}

}  // namespace kernpick::ops

// kernpick's dtypes and devices in DLPack's terms.
#pragma once

#include <cstdint>

#include <algorithm>
#include <optional>

#include "dlpack/dlpack.h"
#include "ops/backends/table.h"
#include "ops/runtime/dtype.h"

namespace kernpick {

constexpr DLDataType ToDlpack(DType dtype) {
  if (dtype == DType::kBool) return {kDLBool, 8, 1};
  const DLDataTypeCode floating = dtype == DType::kBfloat16 ? kDLBfloat : kDLFloat;
  return {static_cast<uint8_t>(IsInteger(dtype) ? kDLInt : floating),
          static_cast<uint8_t>(8 * ElementBytes(dtype)), 1};
}

inline std::optional<DType> FromDlpack(DLDataType type) {
  for (size_t i = 0; i < kDTypeNames.size(); ++i) {
    const DLDataType known = ToDlpack(static_cast<DType>(i));
    if (known.code == type.code && known.bits == type.bits && known.lanes == type.lanes)
      return static_cast<DType>(i);
  }
  return std::nullopt;
}

inline DLDevice ToDlpack(Device device) {
  return {static_cast<DLDeviceType>(ops::KindOf(device).dlpack_type), std::max(device.gpu, 0)};
}

inline std::optional<Device> FromDlpack(DLDevice device) {
  // These two differ only in how they were allocated.
  if (device.device_type == kDLCUDAManaged) device.device_type = kDLCUDA;
  if (device.device_type == kDLCUDAHost) device.device_type = kDLCPU;
  for (const ops::DeviceKind* kind : ops::kDeviceKinds) {
    const Device found = kind->device(device.device_id);
    if (kind->dlpack_type == device.device_type && &ops::KindOf(found) == kind) return found;
  }
  return std::nullopt;
}

}  // namespace kernpick

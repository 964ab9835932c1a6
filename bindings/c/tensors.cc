#include "bindings/c/tensors.h"

#include <algorithm>
#include <optional>

#include "bindings/c/boundary.h"
#include "bindings/shared/dlpack_types.h"

namespace kernpick::c {
namespace {

absl::Status ReadLayout(std::string_view name, const DLTensor& tensor, Layout& layout) {
  if (tensor.ndim < 0 || tensor.ndim > KP_MAX_DIMS)
    return Invalid("{}'s ndim must be from 0 to {}, not {}", name, KP_MAX_DIMS, tensor.ndim);
  if (tensor.shape == nullptr && tensor.ndim != 0) return Invalid("{}'s shape is NULL", name);
  layout.shape.assign(tensor.shape, tensor.shape + tensor.ndim);
  KP_RETURN_IF_ERROR(CheckShape(name, layout.shape));
  if (tensor.strides == nullptr) {
    // Layout::RowMajor would copy the shape three times, for every tensor of every call.
    layout.strides.resize(tensor.ndim);
    for (int64_t i = tensor.ndim - 1, stride = 1; i >= 0; --i) {
      layout.strides[i] = stride;
      stride *= std::max<int64_t>(tensor.shape[i], 1);
    }
    return absl::OkStatus();
  }
  layout.strides.assign(tensor.strides, tensor.strides + tensor.ndim);
  for (int64_t i = 0; i < tensor.ndim; ++i) {
    const __int128 reach = static_cast<__int128>(layout.strides[i]) * layout.shape[i];
    if (reach > kMostElements || reach < -kMostElements)
      return Invalid("{}'s strides {} reach past any memory", name, ShowShape(layout.strides));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadTensor(std::string_view name, const DLTensor& tensor, Array& array) {
  const std::optional<Device> device = FromDlpack(tensor.device);
  if (!device) {
    return Invalid("{} must be on the CPU or a CUDA device, but its device is {{{}, {}}}", name,
                   static_cast<int>(tensor.device.device_type), tensor.device.device_id);
  }
  const std::optional<DType> dtype = FromDlpack(tensor.dtype);
  if (!dtype) {
    return Invalid(
        "{} must be float32, float16, bfloat16 or float64, but its dtype is {{{}, {}, {}}}", name,
        tensor.dtype.code, tensor.dtype.bits, tensor.dtype.lanes);
  }
  array.device = *device;
  array.dtype = *dtype;
  if (tensor.data != nullptr) array.data = static_cast<char*>(tensor.data) + tensor.byte_offset;
  return ReadLayout(name, tensor, array.layout);
}

DLTensor ToTensor(void* data, DType dtype, const Layout& layout, Device device) {
  return {.data = data,
          .device = ToDlpack(device),
          .ndim = static_cast<int32_t>(layout.rank()),
          .dtype = ToDlpack(dtype),
          .shape = const_cast<int64_t*>(layout.shape.data()),
          .strides = const_cast<int64_t*>(layout.strides.data())};
}

}  // namespace kernpick::c

// Callers' DLPack tensors as arrays, and back.
#pragma once

#include <string_view>

#include "absl/status/status.h"
#include "kernpick.h"
#include "ops/runtime/array.h"

namespace kernpick::c {

absl::Status ReadTensor(std::string_view name, const DLTensor& tensor, Array& array);

// It points into `layout`.
DLTensor ToTensor(void* data, DType dtype, const Layout& layout, Device device);

}  // namespace kernpick::c

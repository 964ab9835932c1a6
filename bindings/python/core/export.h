// The export of kernpick's memory to other libraries.
#pragma once

#include <optional>

#include "bindings/python/core/errors.h"
#include "dlpack/dlpack.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::python {

template <typename Managed>
inline constexpr const char* kCapsuleName = "dltensor";
template <>
inline constexpr const char* kCapsuleName<DLManagedTensorVersioned> = "dltensor_versioned";

// These take the arguments, and give the results, of the Python protocol.
nb::object ToCapsule(OwnedArray array, nb::handle max_version, bool is_copy);
nb::tuple DlpackDevice(Device device);
// Nothing for -1, by which a consumer takes the ordering upon itself.
std::optional<void*> ConsumersStream(nb::handle stream);

}  // namespace kernpick::python

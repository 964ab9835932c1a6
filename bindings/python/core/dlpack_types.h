// kernpick's dtypes and capsules in DLPack's terms.
#ifndef BINDINGS_PYTHON_CORE_DLPACK_TYPES_H_
#define BINDINGS_PYTHON_CORE_DLPACK_TYPES_H_

#include <cstdint>

#include "dlpack/dlpack.h"
#include "ops/runtime/dtype.h"

namespace kernpick::python {

constexpr DLDataType ToDlpack(DType dtype) {
  const DLDataTypeCode floating = dtype == DType::kBfloat16 ? kDLBfloat : kDLFloat;
  return {static_cast<uint8_t>(IsInteger(dtype) ? kDLInt : floating),
          static_cast<uint8_t>(8 * ElementBytes(dtype)), 1};
}

template <typename Managed>
inline constexpr const char* kCapsuleName = "dltensor";
template <>
inline constexpr const char* kCapsuleName<DLManagedTensorVersioned> = "dltensor_versioned";

}  // namespace kernpick::python

#endif  // BINDINGS_PYTHON_CORE_DLPACK_TYPES_H_

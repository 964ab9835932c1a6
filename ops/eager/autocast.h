// The dtypes that operators run in under autocast_dtype.
#pragma once

#include "config/options.h"
#include "ops/custom/registry.h"
#include "ops/runtime/dtype.h"

namespace kernpick::eager {

// A candidate's own calls are part of a problem whose dtype is settled.
inline bool IsAutocast(DType dtype) {
  return config::kAutocastDtype.Get() != config::AutocastDtype::kOff && !IsInteger(dtype) &&
         dtype != DType::kFloat64 && !custom::IsInsideCandidate();
}

// For the operands of convolutions and products.
inline DType Lowered(DType dtype) {
  if (!IsAutocast(dtype)) return dtype;
  return config::kAutocastDtype.Get() == config::AutocastDtype::kBfloat16 ? DType::kBfloat16
                                                                          : DType::kFloat16;
}

// For the results of softmaxes, losses and norms.
inline DType Raised(DType dtype) { return IsAutocast(dtype) ? DType::kFloat32 : dtype; }

}  // namespace kernpick::eager

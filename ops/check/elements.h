// The C++ type behind each dtype, for scalar code.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "hwy/base.h"
#include "ops/runtime/dtype.h"

namespace kernpick::ops {

// Calls `function` with a value of the floating dtype's C++ type.
template <typename Function>
decltype(auto) WithElementType(DType dtype, Function function) {
  if (dtype == DType::kFloat32) return function(float{});
  if (dtype == DType::kFloat64) return function(double{});
  if (dtype == DType::kFloat16) return function(hwy::float16_t{});
  return function(hwy::bfloat16_t{});
}

// As WithElementType, for the integers too.
template <typename Function>
decltype(auto) WithAnyElementType(DType dtype, Function function) {
  if (dtype == DType::kBool) return function(uint8_t{});
  if (dtype == DType::kInt32) return function(int32_t{});
  return dtype == DType::kInt64 ? function(int64_t{}) : WithElementType(dtype, function);
}

// To a float it rounds to nearest even. To an integer it truncates and saturates, and NaN gives 0.
template <typename To, typename From>
To Cast(From value) {
  if constexpr (std::is_same_v<To, From>) {
    return value;
  } else if constexpr (std::is_same_v<From, uint8_t>) {
    return Cast<To>(value != 0 ? 1.0F : 0.0F);  // It is a boolean.
  } else if constexpr (std::is_same_v<From, hwy::float16_t>) {
    return Cast<To>(hwy::F32FromF16(value));
  } else if constexpr (std::is_same_v<From, hwy::bfloat16_t>) {
    return Cast<To>(hwy::F32FromBF16(value));
  } else if constexpr (std::is_integral_v<To>) {
    using Limits = std::numeric_limits<To>;
    const auto wide = static_cast<double>(value);
    if (wide >= static_cast<double>(Limits::max())) return Limits::max();
    if (wide <= static_cast<double>(Limits::min())) return Limits::min();
    return std::isnan(wide) ? 0 : static_cast<To>(value);
  } else if constexpr (std::is_integral_v<From>) {
    return Cast<To>(static_cast<double>(value));
  } else {
    return hwy::ConvertScalarTo<To>(value);
  }
}

inline double LoadElement(DType dtype, const void* data, int64_t offset) {
  return WithElementType(
      dtype, [&]<typename T>(T) { return Cast<double>(static_cast<const T*>(data)[offset]); });
}

}  // namespace kernpick::ops

// The element types.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kernpick {

enum class DType {
  kFloat32,
  kFloat16,
  kBfloat16,
  kFloat64,
  kInt32,
  kInt64
};  // The integers are for indices.

inline constexpr std::array<std::string_view, 6> kDTypeNames = {"float32", "float16", "bfloat16",
                                                                "float64", "int32",   "int64"};

constexpr std::string_view DTypeName(DType dtype) {
  return kDTypeNames[static_cast<size_t>(dtype)];
}

constexpr int64_t ElementBytes(DType dtype) {
  if (dtype == DType::kFloat64 || dtype == DType::kInt64) return 8;
  return dtype == DType::kFloat32 || dtype == DType::kInt32 ? 4 : 2;
}

constexpr bool IsInteger(DType dtype) { return dtype == DType::kInt32 || dtype == DType::kInt64; }

}  // namespace kernpick

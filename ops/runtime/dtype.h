// The element types.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kernpick {

// The integers are for indices. Booleans are for masks, and no Tensor can be made of them.
enum class DType { kFloat32, kFloat16, kBfloat16, kFloat64, kInt32, kInt64, kBool };

inline constexpr std::array<std::string_view, 7> kDTypeNames = {
    "float32", "float16", "bfloat16", "float64", "int32", "int64", "bool"};

constexpr std::string_view DTypeName(DType dtype) {
  return kDTypeNames[static_cast<size_t>(dtype)];
}

constexpr int64_t ElementBytes(DType dtype) {
  if (dtype == DType::kFloat64 || dtype == DType::kInt64) return 8;
  if (dtype == DType::kBool) return 1;
  return dtype == DType::kFloat32 || dtype == DType::kInt32 ? 4 : 2;
}

constexpr bool IsInteger(DType dtype) { return dtype >= DType::kInt32; }

}  // namespace kernpick

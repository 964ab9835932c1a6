// The stand-ins' arithmetic. Its conversions are the compiler's, and not kernpick's.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <vector>

#include "tests/ops/cuda/standin/machine.h"

namespace standin {

enum class Type { kFloat, kHalf, kBfloat, kDouble };

template <typename Function>
auto WithType(Type type, Function function) {
  if (type == Type::kFloat) return function(float{});
  if (type == Type::kDouble) return function(double{});
  return type == Type::kHalf ? function(_Float16{}) : function(__bf16{});
}

inline int64_t SizeOf(Type type) {
  return WithType(type, []<typename T>(T) { return int64_t{sizeof(T)}; });
}

inline double RoundTo(Type type, double value) {
  return WithType(type, [&]<typename T>(T) { return static_cast<double>(static_cast<T>(value)); });
}

inline double CutToTf32(double value) {
  return std::bit_cast<float>(std::bit_cast<uint32_t>(static_cast<float>(value)) & 0xFFFFE000);
}

inline std::vector<double> Read(Type type, CUdeviceptr address, int64_t count) {
  const std::byte* const bytes = Touch(address, count * SizeOf(type), Access::kRead);
  return WithType(type, [&]<typename T>(T) {
    const auto* const values = reinterpret_cast<const T*>(bytes);
    return std::vector<double>(values, values + count);
  });
}

inline void Write(Type type, CUdeviceptr address, int64_t index, double value) {
  WithType(type, [&]<typename T>(T) {
    const auto rounded = static_cast<T>(value);
    std::memcpy(Touch(address + index * sizeof(T), sizeof(T), Access::kWrite), &rounded, sizeof(T));
  });
}

// How a kernel sums its products.
struct Summing {
  Type running = Type::kDouble;
  Type partials = Type::kDouble;  // Two halves are rounded to this before they are added.
};

class Sum {
 public:
  void Add(const Summing& summing, double term) {
    double& half = halves_[terms_++ % 2];
    half = summing.running == Type::kDouble ? half + term : RoundTo(summing.running, half + term);
  }
  double Total(const Summing& summing) const {
    return RoundTo(summing.partials, halves_[0]) + RoundTo(summing.partials, halves_[1]);
  }

 private:
  double halves_[2] = {};
  int64_t terms_ = 0;
};

inline bool Overlap(CUdeviceptr a, int64_t a_bytes, CUdeviceptr b, int64_t b_bytes) {
  return a < b + b_bytes && b < a + a_bytes;
}

// A kernel may scribble on all the workspace that it asked for.
inline void UseWorkspace(CUdeviceptr workspace, int64_t bytes) {
  if (bytes != 0) std::memset(Touch(workspace, bytes, Access::kWrite), 0x7B, bytes);
}

// NVIDIA does not say which this does with a NaN.
inline double Relu(double x) {
  return x > 0 || (std::isnan(x) && Setting("relu_loses_nans") == 0) ? x : 0;
}

inline double TanhGelu(double x) {
  return x * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x))) / 2;
}

}  // namespace standin

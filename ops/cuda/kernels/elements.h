// Elements as bit patterns, and conversions that round to nearest even. Part of kernels.h.
#ifndef OPS_CUDA_KERNELS_ELEMENTS_H_
#define OPS_CUDA_KERNELS_ELEMENTS_H_

#include "ops/cuda/kernels/arguments.h"

namespace kernpick::cuda::kernels {

using Bits = unsigned long long;

template <typename To, typename From>
KP_DEVICE To BitCast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof(To));
  return to;
}

KP_DEVICE Index SizeOf(Element type) {
  if (type == Element::kFloat64) return 8;
  return type == Element::kFloat32 ? 4 : 2;
}

KP_DEVICE Bits LoadBits(Element type, Address address) {
  if (type == Element::kFloat64) return Load<Bits>(address);
  return type == Element::kFloat32 ? Load<unsigned>(address) : Load<unsigned short>(address);
}

KP_DEVICE void StoreBits(Element type, Address address, Bits bits) {
  if (type == Element::kFloat64) {
    Store(address, bits);
  } else if (type == Element::kFloat32) {
    Store(address, static_cast<unsigned>(bits));
  } else {
    Store(address, static_cast<unsigned short>(bits));
  }
}

KP_DEVICE bool IsFinite(Element type, Bits bits) {
  Bits exponent = type == Element::kFloat16 ? 0x7C00 : 0x7F80;
  if (type == Element::kFloat32) exponent = 0x7F800000;
  if (type == Element::kFloat64) exponent = 0x7FF0000000000000;
  return (bits & exponent) != exponent;
}

constexpr unsigned kHalfRebias = (127 - 15) << 23;

// These two are not for float64.
KP_DEVICE float ToFloat(Element type, Bits wide) {
  const auto bits = static_cast<unsigned>(wide);
  if (type == Element::kFloat32) return BitCast<float>(bits);
  if (type == Element::kBfloat16) return BitCast<float>(bits << 16);
  const unsigned size = bits & 0x7FFF;
  unsigned widened = (size << 13) + kHalfRebias;
  if (size >= 0x7C00) widened = (size << 13) | 0x7F800000;
  if (size < 0x400) widened = BitCast<unsigned>(static_cast<float>(size) * 0x1p-24F);
  return BitCast<float>((bits & 0x8000) << 16 | widened);
}

KP_DEVICE Bits FromFloat(Element type, float value) {
  const auto bits = BitCast<unsigned>(value);
  if (type == Element::kFloat32) return bits;
  const unsigned sign = bits >> 16 & 0x8000;
  const unsigned size = bits & 0x7FFFFFFF;
  if (size > 0x7F800000) return sign | (type == Element::kFloat16 ? 0x7E00 : 0x7FC0);
  if (type == Element::kBfloat16) return sign | (size + 0x7FFF + (size >> 16 & 1)) >> 16;
  if (size >= 0x477FF000) return sign | 0x7C00;  // From 65520.
  // Next to 0.5, floats are as far apart as float16's subnormals, so the addition does the
  // rounding.
  if (size < 0x38800000)
    return sign | (BitCast<unsigned>(BitCast<float>(size) + 0.5F) - 0x3F000000);
  return sign | (size - kHalfRebias + 0xFFF + (size >> 13 & 1)) >> 13;
}

// Rounding this once more, to 16 bits, gives what rounding `value` directly would.
KP_DEVICE float RoundToOdd(double value) {
  const auto nearest = static_cast<float>(value);
  if (nearest == value) return nearest;
  const bool went_outwards = value > 0 ? nearest > value : nearest < value;
  return BitCast<float>((BitCast<unsigned>(nearest) - (went_outwards ? 1 : 0)) | 1);
}

// Between different types.
KP_DEVICE Bits Convert(Element from, Element to, Bits bits) {
  if (to == Element::kFloat64) return BitCast<Bits>(static_cast<double>(ToFloat(from, bits)));
  if (from != Element::kFloat64) return FromFloat(to, ToFloat(from, bits));
  const auto value = BitCast<double>(bits);
  return FromFloat(to, to == Element::kFloat32 ? static_cast<float>(value) : RoundToOdd(value));
}

KP_DEVICE Bits Add(Element type, Bits a, Bits b) {
  if (type == Element::kFloat64) return BitCast<Bits>(BitCast<double>(a) + BitCast<double>(b));
  return FromFloat(type, ToFloat(type, a) + ToFloat(type, b));
}

}  // namespace kernpick::cuda::kernels

#endif  // OPS_CUDA_KERNELS_ELEMENTS_H_

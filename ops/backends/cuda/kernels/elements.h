// Elements as bit patterns, and conversions that round to nearest even. Part of kernels.h.
#pragma once

#include "ops/backends/cuda/kernels/arguments.h"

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
  if (type == Element::kFloat64 || type == Element::kInt64) return 8;
  if (type == Element::kBool) return 1;
  return type == Element::kFloat32 || type == Element::kInt32 ? 4 : 2;
}

KP_DEVICE Bits LoadBits(Element type, Address address) {
  if (SizeOf(type) == 8) return Load<Bits>(address);
  if (SizeOf(type) == 1) return Load<unsigned char>(address);
  return SizeOf(type) == 4 ? Load<unsigned>(address) : Load<unsigned short>(address);
}

KP_DEVICE void StoreBits(Element type, Address address, Bits bits) {
  if (SizeOf(type) == 8) {
    Store(address, bits);
  } else if (SizeOf(type) == 1) {
    Store(address, static_cast<unsigned char>(bits));
  } else if (SizeOf(type) == 4) {
    Store(address, static_cast<unsigned>(bits));
  } else {
    Store(address, static_cast<unsigned short>(bits));
  }
}

// Splits the innermost index off `rest`. The outermost needs no division.
KP_DEVICE Index TakeIndex(Index& rest, Index size, bool is_outermost) {
  const Index outer = is_outermost ? 0 : rest / size;
  const Index index = rest - outer * size;
  rest = outer;
  return index;
}

KP_DEVICE bool IsFinite(Element type, Bits bits) {
  Bits exponent = type == Element::kFloat16 ? 0x7C00 : 0x7F80;
  if (type == Element::kFloat32) exponent = 0x7F800000;
  if (type == Element::kFloat64) exponent = 0x7FF0000000000000;
  return (bits & exponent) != exponent;
}

constexpr unsigned kHalfRebias = (127 - 15) << 23;

// These two are for the floats of up to 32 bits.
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

KP_DEVICE double ToDouble(Element type, Bits bits) {
  if (type == Element::kBool) return bits != 0 ? 1 : 0;
  if (type == Element::kInt32) return static_cast<int>(bits);
  if (type == Element::kInt64) return static_cast<double>(static_cast<Index>(bits));
  return type == Element::kFloat64 ? BitCast<double>(bits) : ToFloat(type, bits);
}

// To an integer it truncates and saturates, and NaN gives 0.
KP_DEVICE Bits FromDouble(Element type, double value) {
  if (type == Element::kFloat64) return BitCast<Bits>(value);
  if (type < Element::kFloat64) {
    return FromFloat(type,
                     type == Element::kFloat32 ? static_cast<float>(value) : RoundToOdd(value));
  }
  const Index most = type == Element::kInt32 ? 0x7FFFFFFF : 0x7FFFFFFFFFFFFFFF;
  if (value >= static_cast<double>(most)) return most;
  if (value <= static_cast<double>(-most - 1)) return -most - 1;
  return value == value ? static_cast<Index>(value) : 0;
}

// Most GPUs are slow at float64, so it is avoided where it can be.
KP_DEVICE Bits Convert(Element from, Element to, Bits bits) {
  if (from < Element::kFloat64 && to < Element::kFloat64) return FromFloat(to, ToFloat(from, bits));
  return FromDouble(to, ToDouble(from, bits));
}

KP_DEVICE double ValueAt(Element type, Address data, Index offset) {
  return ToDouble(type, LoadBits(type, data + offset * SizeOf(type)));
}

KP_DEVICE Bits Add(Element type, Bits a, Bits b) {
  if (type == Element::kFloat64) return BitCast<Bits>(BitCast<double>(a) + BitCast<double>(b));
  return FromFloat(type, ToFloat(type, a) + ToFloat(type, b));
}

}  // namespace kernpick::cuda::kernels

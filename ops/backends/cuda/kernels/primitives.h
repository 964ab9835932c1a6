// The kernels of the untuned operators. Part of kernels.h.
#pragma once

#include "ops/backends/cuda/kernels/elements.h"

namespace kernpick::cuda::kernels {

template <typename T>
KP_DEVICE T Compute(Function function, T a, T b) {
  switch (function) {
    case Function::kAdd: return a + b;
    case Function::kSubtract: return a - b;
    case Function::kMultiply: return a * b;
    case Function::kDivide: return a / b;
    case Function::kRelu: return a < 0 ? 0 : a;
    case Function::kExp: return exp(a);
    case Function::kLog: return log(a);
    case Function::kSqrt: return sqrt(a);
  }
  return a;
}

KP_DEVICE float FloatAt(const MapOperand& operand, Address address) {
  return address == 0 ? static_cast<float>(operand.scalar)
                      : ToFloat(operand.type, LoadBits(operand.type, address));
}

KP_DEVICE double DoubleAt(const MapOperand& operand, Address address) {
  return address == 0 ? operand.scalar : ValueAt(operand.type, address, 0);
}

KP_KERNEL void kp_map(MapArguments map) {
  for (Index flat = FirstIndex(); flat < map.count; flat += IndexStep()) {
    Address a = map.a.data;
    Address b = map.b.data;
    Address out = map.out;
    Index rest = flat;
    for (int i = 0; i < kMostAxes; ++i) {
      if (i >= map.rank) continue;
      const Index at = TakeIndex(rest, map.axes[i].size, i + 1 == map.rank);
      a += at * map.axes[i].a_stride;
      b += at * map.axes[i].b_stride;
      out += at * map.axes[i].out_stride;
    }
    StoreBits(
        map.out_type, out,
        map.in_float64 != 0
            ? FromDouble(map.out_type,
                         Compute(map.function, DoubleAt(map.a, a), DoubleAt(map.b, b)))
            : FromFloat(map.out_type, Compute(map.function, FloatAt(map.a, a), FloatAt(map.b, b))));
  }
}

KP_KERNEL void kp_reduce(ReduceArguments reduce) {
  constexpr Bits kMinusInfinity = 0xFFF0000000000000;
  const Index per_outer = reduce.lanes * reduce.inner;
  for (Index slot = FirstIndex(); slot < reduce.outer * per_outer; slot += IndexStep()) {
    const Index start = slot / per_outer * reduce.length * reduce.inner;
    double total = reduce.is_max != 0 ? BitCast<double>(kMinusInfinity) : 0;
    for (Index i = slot % per_outer; i < reduce.length * reduce.inner; i += per_outer) {
      const double value = ValueAt(reduce.from_type, reduce.from, start + i);
      if (reduce.is_max == 0) total += value;
      if (reduce.is_max != 0 && total == total && !(value <= total)) total = value;  // Keeps a NaN.
    }
    StoreBits(reduce.to_type, reduce.to + slot * SizeOf(reduce.to_type),
              FromDouble(reduce.to_type, total / reduce.divisor));
  }
}

KP_KERNEL void kp_take(TakeArguments take) {
  for (Index flat = FirstIndex(); flat < take.elements; flat += IndexStep()) {
    const Index line = flat / take.inner;
    const auto index = Load<Index>(
        take.indices + (take.per_element != 0 ? flat : line % take.count) * sizeof(Index));
    const Index from = (line / take.count * take.length + index) * take.inner + flat % take.inner;
    StoreBits(take.type, take.to + flat * SizeOf(take.type),
              index < 0 ? 0 : LoadBits(take.type, take.from + from * SizeOf(take.type)));
  }
}

template <typename T>
KP_DEVICE T Activate(Activation activation, T slope, T x) {
  const auto sigmoid = [](T value) -> T { return 1 / (1 + exp(-value)); };
  const auto up_to_six = [](T value) -> T { return value < 0 ? 0 : value > 6 ? 6 : value; };
  switch (activation) {
    case Activation::kNone: break;
    case Activation::kRelu: return x < 0 ? 0 : x;
    case Activation::kRelu6: return up_to_six(x);
    case Activation::kGelu: return x * (erfc(x * T(-0.70710678118654752)) / 2);
    case Activation::kGeluTanh:
      return x * sigmoid(T(1.5957691216057308) * (x + T(0.044715) * x * x * x));
    case Activation::kSilu: return x * sigmoid(x);
    case Activation::kHardswish: return x * (up_to_six(x + 3) / 6);
    case Activation::kHardsigmoid: return up_to_six(x + 3) / 6;
    case Activation::kSigmoid: return sigmoid(x);
    case Activation::kTanh: return tanh(x);
    case Activation::kLeakyRelu: return x > 0 ? x : x * slope;
  }
  return x;
}

template <typename T>
KP_DEVICE T Finished(const FinishArguments& finish, Index flat) {
  const auto at = [&](Address data) -> T {
    if (sizeof(T) == 8) return ValueAt(finish.type, data, flat);
    return ToFloat(finish.type, LoadBits(finish.type, data + flat * SizeOf(finish.type)));
  };
  const Index channel = flat / finish.inner % finish.length;
  T x = at(finish.from);
  if (finish.scale != 0) x *= Load<T>(finish.scale + channel * sizeof(T));
  if (finish.shift != 0) x += Load<T>(finish.shift + channel * sizeof(T));
  if (finish.residual != 0) x += at(finish.residual);
  return Activate<T>(finish.activation, finish.slope, x);
}

struct alignas(kPacketBytes) Packet {
  unsigned words[kPacketBytes / 4];
};

// Memory is at its fastest when a thread moves 16 bytes at once. With the type and the count known,
// a conversion is a few instructions.
template <Element kType, int kCount>
KP_DEVICE void FinishPacket(const FinishArguments& finish, Index packet) {
  const auto at = [](const Packet& all, int i) {
    return ToFloat(kType, kCount == 4 ? all.words[i] : all.words[i / 2] >> i % 2 * 16 & 0xFFFF);
  };
  const Index offset = packet * kPacketBytes;
  const auto sums = Load<Packet>(finish.from + offset);
  const Packet residual = finish.residual != 0 ? Load<Packet>(finish.residual + offset) : Packet();
  const bool is_affine = finish.scale != 0 || finish.shift != 0;
  const Index channel = is_affine ? packet * kCount / finish.inner % finish.length : 0;
  const auto four_of = [&](Address per_channel, int first, float absent) {
    const Address from = per_channel + channel * sizeof(float);
    if (per_channel != 0 && finish.inner == 1) return Load<Packet>(from + first * sizeof(float));
    const unsigned one = per_channel != 0 ? Load<unsigned>(from) : BitCast<unsigned>(absent);
    return Packet{{one, one, one, one}};
  };
  float x[kCount];
  for (int i = 0; i < kCount; ++i) x[i] = at(sums, i);
  for (int first = 0; first < kCount; first += 4) {
    const Packet scales = four_of(finish.scale, first, 1);
    const Packet shifts = four_of(finish.shift, first, -0.0F);
    for (int i = 0; i < 4; ++i)
      x[first + i] =
          x[first + i] * BitCast<float>(scales.words[i]) + BitCast<float>(shifts.words[i]);
  }
  Packet result = {};
#ifdef __CUDACC_RTC__
#pragma unroll
#endif
  for (int i = 0; i < kCount; ++i) {
    if (finish.residual != 0) x[i] += at(residual, i);
    const Bits bits = FromFloat(kType, Activate<float>(finish.activation, finish.slope, x[i]));
    result.words[i * 4 / kCount] |= kCount == 4 ? bits : bits << i % 2 * 16;
  }
  Store(finish.to + offset, result);
}

KP_KERNEL void kp_finish(FinishArguments finish) {
  for (Index i = FirstIndex(); i < finish.packets; i += IndexStep()) {
    if (finish.type == Element::kFloat32) FinishPacket<Element::kFloat32, 4>(finish, i);
    if (finish.type == Element::kFloat16) FinishPacket<Element::kFloat16, 8>(finish, i);
    if (finish.type == Element::kBfloat16) FinishPacket<Element::kBfloat16, 8>(finish, i);
  }
  const Index done = finish.packets * kPacketBytes / SizeOf(finish.type);
  for (Index flat = done + FirstIndex(); flat < finish.elements; flat += IndexStep()) {
    StoreBits(finish.type, finish.to + flat * SizeOf(finish.type),
              finish.type == Element::kFloat64
                  ? FromDouble(finish.type, Finished<double>(finish, flat))
                  : FromFloat(finish.type, Finished<float>(finish, flat)));
  }
}

}  // namespace kernpick::cuda::kernels

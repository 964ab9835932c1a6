// kernpick's own GPU kernels. `./dev generate` compiles them to kernels.ptx; the tests compile them
// as host C++, and supply the few functions that differ. So no header, shared memory or barrier.
#pragma once

#include "ops/backends/cuda/kernels/arguments.h"

#ifdef __CUDACC_RTC__
#define KP_KERNEL extern "C" __global__
#define KP_DEVICE __device__ inline

namespace kernpick::cuda::kernels {
KP_DEVICE Index FirstIndex() { return Index{blockIdx.x} * blockDim.x + threadIdx.x; }
KP_DEVICE Index IndexStep() { return Index{gridDim.x} * blockDim.x; }
template <typename T>
KP_DEVICE T Load(Address address) {
  return *reinterpret_cast<const T*>(address);
}
template <typename T>
KP_DEVICE void Store(Address address, T value) {
  *reinterpret_cast<T*>(address) = value;
}
KP_DEVICE void Count(Address counter, unsigned long long amount) {
  atomicAdd(reinterpret_cast<unsigned long long*>(counter), amount);
}
}  // namespace kernpick::cuda::kernels
#endif

#include "ops/backends/cuda/kernels/elements.h"
#include "ops/backends/cuda/kernels/primitives.h"

namespace kernpick::cuda::kernels {

// All the loads come first, so that they overlap.
template <typename T>
KP_DEVICE void MoveRun(Address from, Address to, const CopyAxis& run, Index length) {
  T values[kRun];
  for (int i = 0; i < kRun; ++i) values[i] = i < length ? Load<T>(from + i * run.from_stride) : 0;
  for (int i = 0; i < kRun; ++i) {
    if (i < length) Store(to + i * run.to_stride, values[i]);
  }
}

KP_DEVICE void ConvertRun(const CopyArguments& copy, Address from, Address to, Index length) {
  for (Index i = 0; i < length; ++i, from += copy.run.from_stride, to += copy.run.to_stride) {
    const Bits value = LoadBits(copy.from_type, from);
    StoreBits(copy.to_type, to,
              copy.add != 0 ? Add(copy.to_type, value, LoadBits(copy.to_type, to))
                            : Convert(copy.from_type, copy.to_type, value));
  }
}

KP_KERNEL void kp_copy(CopyArguments copy) {
  for (Index flat = FirstIndex(); flat < copy.runs; flat += IndexStep()) {
    Address from = copy.from;
    Address to = copy.to;
    Index length = 1;
    Index rest = flat;
    for (int i = 0; i < kMostAxes; ++i) {
      if (i >= copy.rank) continue;
      const Index at = TakeIndex(rest, copy.axes[i].size, i + 1 == copy.rank);
      from += at * copy.axes[i].from_stride;
      to += at * copy.axes[i].to_stride;
      if (i == copy.run_axis) length = copy.run.size - at * kRun;
    }
    if (length > kRun) length = kRun;
    if (copy.add != 0 || copy.from_type != copy.to_type) {
      ConvertRun(copy, from, to, length);
    } else if (SizeOf(copy.to_type) == 8) {
      MoveRun<unsigned long long>(from, to, copy.run, length);
    } else if (SizeOf(copy.to_type) == 4) {
      MoveRun<unsigned>(from, to, copy.run, length);
    } else {
      MoveRun<unsigned short>(from, to, copy.run, length);
    }
  }
}

// From SplitMix64.
KP_DEVICE Bits Scramble(Bits bits) {
  Bits x = (bits + 1) * 0x9E3779B97F4A7C15;
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

KP_DEVICE Bits RandomElement(Element type, Index index) {
  const auto whole = static_cast<Index>(Scramble(index));
  if (type == Element::kFloat64) return BitCast<Bits>(static_cast<double>(whole) * 0x1p-63);
  return FromFloat(type, static_cast<float>(static_cast<int>(whole >> 32)) * 0x1p-31F);
}

KP_KERNEL void kp_fill(FillArguments fill) {
  for (Index i = FirstIndex(); i < fill.count; i += IndexStep()) {
    StoreBits(fill.type, fill.data + i * SizeOf(fill.type),
              RandomElement(fill.type, fill.seed + i));
  }
}

KP_KERNEL void kp_scan(ScanArguments scan) {
  Bits sum = 0;
  for (Index i = FirstIndex(); i < scan.count; i += IndexStep()) {
    const Bits bits = LoadBits(scan.type, scan.data + i * SizeOf(scan.type));
    if (scan.counts_non_finite == 0) {
      sum += Scramble(Scramble(i) ^ bits);
    } else if (!IsFinite(scan.type, bits)) {
      ++sum;
    }
  }
  if (sum != 0) Count(scan.sum, sum);
}

KP_KERNEL void kp_sum(SumArguments sum) {
  for (Index slot = FirstIndex(); slot < sum.samples * sum.lanes; slot += IndexStep()) {
    const auto terms = Load<Terms>(sum.terms + slot / sum.lanes * sizeof(Terms));
    const Index lane = slot % sum.lanes;
    Index count = 1;
    for (const Terms::Loop& loop : terms.loops) count *= loop.count;
    const double bias = lane == 0 && sum.bias != 0 ? ValueAt(sum.type, sum.bias, terms.bias) : 0;
    PartialSum partial = {bias, bias * bias};
    for (Index flat = lane; flat < count; flat += sum.lanes) {
      Index input = terms.input;
      Index weights = terms.weights;
      Index rest = flat;
      for (const Terms::Loop& loop : terms.loops) {
        input += rest % loop.count * loop.input_step;
        weights += rest % loop.count * loop.weights_step;
        rest /= loop.count;
      }
      const double term =
          ValueAt(sum.type, sum.input, input) * ValueAt(sum.type, sum.weights, weights);
      partial.value += term;
      partial.squared_terms += term * term;
    }
    Store(sum.sums + slot * sizeof(PartialSum), partial);
  }
}

}  // namespace kernpick::cuda::kernels

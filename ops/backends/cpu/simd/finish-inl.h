// Finishes sums while they are in registers. Highway includes this once per target.
#if defined(OPS_BACKENDS_CPU_SIMD_FINISH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPS_BACKENDS_CPU_SIMD_FINISH_INL_H_
#undef OPS_BACKENDS_CPU_SIMD_FINISH_INL_H_
#else
#define OPS_BACKENDS_CPU_SIMD_FINISH_INL_H_
#endif

#include <limits>

#include "ops/backends/cpu/simd/finish.h"
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {

// It keeps a NaN.
HWY_INLINE Vector Between(Vector low, Vector x, Vector high) {
#if HWY_ARCH_X86
  return hn::Min(high, hn::Max(low, x));  // Unordered operands give the second.
#else
  return hn::IfThenElse(hn::IsNaN(x), x, hn::Clamp(x, low, high));
#endif
}

HWY_INLINE Vector CeilingOf(const Activation& clamping) {
  const bool is_capped = clamping.kind == Activation::Kind::kRelu6;
  return hn::Set(Tag(), is_capped ? 6 : std::numeric_limits<float>::infinity());
}

// Whole vectors, whose lanes are channels. They start at `row` and `column` of the block. Any
// activation but a clamp needs too many registers, and is left for ActivateBlock.
template <int kRows, int kVectors>
HWY_INLINE void FinishSums(const BlockFinish& finish, int64_t row, int64_t column, int64_t stride,
                           Vector (&sums)[kRows][kVectors]) {
  const Tag d;
  if (finish.scale != nullptr || finish.shift != nullptr) {
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      const int64_t at = column + v * kLanes;
      const Vector scale =
          finish.scale != nullptr ? hn::LoadU(d, finish.scale + at) : hn::Set(d, 1);
      const Vector shift = finish.shift != nullptr ? hn::LoadU(d, finish.shift + at) : hn::Zero(d);
      KP_UNROLL for (int r = 0; r < kRows; ++r) sums[r][v] = hn::MulAdd(sums[r][v], scale, shift);
    }
  }
  if (finish.residual != nullptr) {
    const float* line = finish.residual + row * stride + column;
    KP_UNROLL for (int r = 0; r < kRows; ++r, line += stride) {
      KP_UNROLL for (int v = 0; v < kVectors; ++v) {
        sums[r][v] = hn::Add(sums[r][v], hn::LoadU(d, line + v * kLanes));
      }
    }
  }
  if (!finish.activation.clamps()) return;
  const Vector ceiling = CeilingOf(finish.activation);
  KP_UNROLL for (int r = 0; r < kRows; ++r) {
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      sums[r][v] = Between(hn::Zero(d), sums[r][v], ceiling);
    }
  }
}

// What FinishSums has left.
HWY_INLINE void ActivateBlock(const Activation& activation, float* block, int64_t rows,
                              int64_t columns, int64_t stride) {
  if (activation && !activation.clamps())
    FinishBlock({.activation = activation}, block, block, rows, columns, stride);
}

}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

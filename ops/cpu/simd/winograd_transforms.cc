#include "ops/cpu/simd/winograd_transforms.h"

#include "ops/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/cpu/simd/winograd_transforms.cc"
#include "hwy/foreach_target.h"  // Must come before highway.h.

#include "hwy/highway.h"
#include "ops/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
constexpr int64_t kLanes = hn::MaxLanes(Tag());

HWY_INLINE Vector Scaled(float factor, Vector x) { return hn::Mul(hn::Set(Tag(), factor), x); }

HWY_INLINE Vector ScaledPlus(float factor, Vector x, Vector y) {
  return hn::MulAdd(hn::Set(Tag(), factor), x, y);
}

// The one-dimensional transforms, for the interpolation points 0, 1, -1, 2, -2 and infinity.

HWY_INLINE void InputLine(const Vector (&x)[6], Vector (&y)[6]) {
  const Vector even_one = ScaledPlus(-4, x[2], x[4]);
  const Vector odd_one = ScaledPlus(-4, x[1], x[3]);
  const Vector even_two = hn::Sub(x[4], x[2]);
  const Vector odd_two = hn::Sub(x[3], x[1]);
  y[0] = ScaledPlus(4, x[0], ScaledPlus(-5, x[2], x[4]));
  y[1] = hn::Add(even_one, odd_one);
  y[2] = hn::Sub(even_one, odd_one);
  y[3] = ScaledPlus(2, odd_two, even_two);
  y[4] = ScaledPlus(-2, odd_two, even_two);
  y[5] = ScaledPlus(4, x[1], ScaledPlus(-5, x[3], x[5]));
}

HWY_INLINE void FilterLine(const Vector (&x)[3], Vector (&y)[6]) {
  const Vector even_one = Scaled(-1.0F / 6, hn::Add(x[0], x[2]));
  const Vector even_two = ScaledPlus(1.0F / 24, x[0], Scaled(1.0F / 6, x[2]));
  y[0] = Scaled(0.25F, x[0]);
  y[1] = ScaledPlus(-1.0F / 6, x[1], even_one);
  y[2] = ScaledPlus(1.0F / 6, x[1], even_one);
  y[3] = ScaledPlus(1.0F / 12, x[1], even_two);
  y[4] = ScaledPlus(-1.0F / 12, x[1], even_two);
  y[5] = x[2];
}

HWY_INLINE void OutputLine(const Vector (&x)[6], Vector (&y)[4]) {
  const Vector even_one = hn::Add(x[1], x[2]);
  const Vector odd_one = hn::Sub(x[1], x[2]);
  const Vector even_two = hn::Add(x[3], x[4]);
  const Vector odd_two = hn::Sub(x[3], x[4]);
  y[0] = hn::Add(x[0], hn::Add(even_one, even_two));
  y[1] = ScaledPlus(2, odd_two, odd_one);
  y[2] = ScaledPlus(4, even_two, even_one);
  y[3] = ScaledPlus(8, odd_two, hn::Add(odd_one, x[5]));
}

// A square of vectors in memory.
template <typename T>
struct Grid {
  T* data;
  int64_t row_stride;
  int64_t column_stride;
};

// Applies kLine down the columns, then along the rows.
template <int kIn, int kOut, void (&kLine)(const Vector (&)[kIn], Vector (&)[kOut])>
HWY_INLINE void TransformGrid(Grid<const float> from, Grid<float> to, const float* bias = nullptr) {
  Vector columns[kIn][kOut];
  KP_UNROLL for (int j = 0; j < kIn; ++j) {
    Vector line[kIn];
    KP_UNROLL for (int i = 0; i < kIn; ++i) {
      line[i] = hn::LoadU(Tag(), from.data + i * from.row_stride + j * from.column_stride);
    }
    kLine(line, columns[j]);
  }
  KP_UNROLL for (int i = 0; i < kOut; ++i) {
    Vector line[kIn];
    Vector result[kOut];
    KP_UNROLL for (int j = 0; j < kIn; ++j) line[j] = columns[j][i];
    kLine(line, result);
    KP_UNROLL for (int j = 0; j < kOut; ++j) {
      if constexpr (kOut == 4) result[j] = hn::Add(result[j], hn::LoadU(Tag(), bias));
      hn::StoreU(result[j], Tag(), to.data + i * to.row_stride + j * to.column_stride);
    }
  }
}

void InputTiles(Rows<const float> pixels, int64_t tiles, Planes to) {
  for (int64_t tile = 0; tile < tiles; ++tile) {
    TransformGrid<6, 6, InputLine>({pixels.data + tile * 4 * kLanes, pixels.stride, kLanes},
                                   {to.data + tile * to.item_stride, 6 * to.stride, to.stride});
  }
}

void FilterChannels(const float* taps, int64_t channels, Planes to) {
  for (int64_t channel = 0; channel < channels; ++channel) {
    TransformGrid<3, 6, FilterLine>({taps + channel * 9 * kLanes, 3 * kLanes, kLanes},
                                    {to.data + channel * to.item_stride, 6 * to.stride, to.stride});
  }
}

void OutputTiles(Planes from, int64_t tiles, const float* bias, Rows<float> pixels) {
  for (int64_t tile = 0; tile < tiles; ++tile) {
    TransformGrid<6, 4, OutputLine>(
        {from.data + tile * from.item_stride, 6 * from.stride, from.stride},
        {pixels.data + tile * 4 * kLanes, pixels.stride, kLanes}, bias);
  }
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(InputTiles);
HWY_EXPORT(FilterChannels);
HWY_EXPORT(OutputTiles);

void TransformInput(Rows<const float> pixels, int64_t tiles, Planes to) {
  HWY_DYNAMIC_DISPATCH(InputTiles)(pixels, tiles, to);
}

void TransformFilter(const float* taps, int64_t channels, Planes to) {
  HWY_DYNAMIC_DISPATCH(FilterChannels)(taps, channels, to);
}

void TransformOutput(Planes from, int64_t tiles, const float* bias, Rows<float> pixels) {
  HWY_DYNAMIC_DISPATCH(OutputTiles)(from, tiles, bias, pixels);
}

}  // namespace kernpick::cpu
#endif

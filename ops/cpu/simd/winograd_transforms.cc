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

// The one-dimensional transforms, which their sizes tell apart. First those for the interpolation
// points 0, 1, -1, 2, -2 and infinity.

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

HWY_INLINE void OutputGradientLine(const Vector (&x)[4], Vector (&y)[6]) {
  const Vector even_one = hn::Add(x[0], x[2]);
  const Vector odd_one = hn::Add(x[1], x[3]);
  const Vector even_two = ScaledPlus(4, x[2], x[0]);
  const Vector odd_two = ScaledPlus(4, x[3], x[1]);
  y[0] = x[0];
  y[1] = hn::Add(even_one, odd_one);
  y[2] = hn::Sub(even_one, odd_one);
  y[3] = ScaledPlus(2, odd_two, even_two);
  y[4] = ScaledPlus(-2, odd_two, even_two);
  y[5] = x[3];
}

HWY_INLINE void FilterGradientLine(const Vector (&x)[6], Vector (&y)[3]) {
  const Vector even_one = Scaled(-1.0F / 6, hn::Add(x[1], x[2]));
  const Vector even_two = hn::Add(x[3], x[4]);
  y[0] = ScaledPlus(0.25F, x[0], ScaledPlus(1.0F / 24, even_two, even_one));
  y[1] = ScaledPlus(1.0F / 6, hn::Sub(x[2], x[1]), Scaled(1.0F / 12, hn::Sub(x[3], x[4])));
  y[2] = hn::Add(x[5], ScaledPlus(1.0F / 6, even_two, even_one));
}

// Then those for 0, 1, -1 and infinity.

HWY_INLINE void InputLine(const Vector (&x)[4], Vector (&y)[4]) {
  y[0] = hn::Sub(x[0], x[2]);
  y[1] = hn::Add(x[1], x[2]);
  y[2] = hn::Sub(x[2], x[1]);
  y[3] = hn::Sub(x[3], x[1]);
}

HWY_INLINE void FilterLine(const Vector (&x)[3], Vector (&y)[4]) {
  const Vector even = Scaled(0.5F, hn::Add(x[0], x[2]));
  y[0] = x[0];
  y[1] = ScaledPlus(0.5F, x[1], even);
  y[2] = ScaledPlus(-0.5F, x[1], even);
  y[3] = x[2];
}

HWY_INLINE void OutputLine(const Vector (&x)[4], Vector (&y)[2]) {
  y[0] = hn::Add(x[0], hn::Add(x[1], x[2]));
  y[1] = hn::Add(x[3], hn::Sub(x[1], x[2]));
}

HWY_INLINE void OutputGradientLine(const Vector (&x)[2], Vector (&y)[4]) {
  y[0] = x[0];
  y[1] = hn::Add(x[0], x[1]);
  y[2] = hn::Sub(x[0], x[1]);
  y[3] = x[1];
}

HWY_INLINE void FilterGradientLine(const Vector (&x)[4], Vector (&y)[3]) {
  const Vector even = Scaled(0.5F, hn::Add(x[1], x[2]));
  y[0] = hn::Add(x[0], even);
  y[1] = Scaled(0.5F, hn::Sub(x[1], x[2]));
  y[2] = hn::Add(x[3], even);
}

// A square of vectors in memory.
template <typename T>
struct Grid {
  T* data;
  int64_t row_stride;
  int64_t column_stride;

  HWY_INLINE T* At(int i, int j) const { return data + i * row_stride + j * column_stride; }
};

// Applies kLine down the columns, then along the rows.
template <int kIn, int kOut, void (&kLine)(const Vector (&)[kIn], Vector (&)[kOut]),
          bool kAdds = false>
HWY_INLINE void TransformGrid(Grid<const float> from, Grid<float> to,
                              Grid<const float> addend = {}) {
  Vector columns[kIn][kOut];
  KP_UNROLL for (int j = 0; j < kIn; ++j) {
    Vector line[kIn];
    KP_UNROLL for (int i = 0; i < kIn; ++i) line[i] = hn::Load(Tag(), from.At(i, j));
    kLine(line, columns[j]);
  }
  KP_UNROLL for (int i = 0; i < kOut; ++i) {
    Vector line[kIn];
    Vector result[kOut];
    KP_UNROLL for (int j = 0; j < kIn; ++j) line[j] = columns[j][i];
    kLine(line, result);
    KP_UNROLL for (int j = 0; j < kOut; ++j) {
      if constexpr (kAdds) result[j] = hn::Add(result[j], hn::Load(Tag(), addend.At(i, j)));
      hn::Store(result[j], Tag(), to.At(i, j));
    }
  }
}

template <int kSide, typename T = float>
HWY_INLINE Grid<T> ItemOf(Planes planes, int64_t item) {
  return {planes.data + item * planes.item_stride, (kSide + 2) * planes.stride, planes.stride};
}

// Visits each tile's pixels, of which there are `halo` more rows and columns than tiles cover.
template <int kSide, typename T, typename Visit>
HWY_INLINE void ForEachTile(T* pixels, TileGrid tiles, int64_t halo, Visit visit) {
  const int64_t row_stride = (kSide * tiles.across + halo) * kLanes;
  for (int64_t y = 0; y < tiles.down; ++y) {
    for (int64_t x = 0; x < tiles.across; ++x) {
      visit(Grid<T>{pixels + kSide * (y * row_stride + x * kLanes), row_stride, kLanes},
            y * tiles.across + x);
    }
  }
}

template <int kSide>
void InputTiles(const float* pixels, TileGrid tiles, Planes to) {
  ForEachTile<kSide>(pixels, tiles, 2, [to](Grid<const float> tile, int64_t item) HWY_ATTR {
    TransformGrid<kSide + 2, kSide + 2, InputLine>(tile, ItemOf<kSide>(to, item));
  });
}

template <int kSide>
void OutputTiles(Planes from, TileGrid tiles, const float* bias, float* pixels) {
  ForEachTile<kSide>(pixels, tiles, 0, [from, bias](Grid<float> tile, int64_t item) HWY_ATTR {
    TransformGrid<kSide + 2, kSide, OutputLine, true>(ItemOf<kSide, const float>(from, item), tile,
                                                      {bias, 0, 0});
  });
}

template <int kSide>
void OutputGradientTiles(const float* pixels, TileGrid tiles, Planes to) {
  ForEachTile<kSide>(pixels, tiles, 0, [to](Grid<const float> tile, int64_t item) HWY_ATTR {
    TransformGrid<kSide, kSide + 2, OutputGradientLine>(tile, ItemOf<kSide>(to, item));
  });
}

template <int kSide>
void Filters(const float* taps, int64_t items, Planes to) {
  for (int64_t item = 0; item < items; ++item, taps += 9 * kLanes) {
    TransformGrid<3, kSide + 2, FilterLine>({taps, 3 * kLanes, kLanes}, ItemOf<kSide>(to, item));
  }
}

template <int kSide>
void FilterGradients(Planes from, int64_t items, bool accumulate, float* taps) {
  HWY_ALIGN const float zeros[kLanes] = {};
  for (int64_t item = 0; item < items; ++item, taps += 9 * kLanes) {
    const auto old =
        accumulate ? Grid<const float>{taps, 3 * kLanes, kLanes} : Grid<const float>{zeros, 0, 0};
    TransformGrid<kSide + 2, 3, FilterGradientLine, true>(ItemOf<kSide, const float>(from, item),
                                                          {taps, 3 * kLanes, kLanes}, old);
  }
}

void AnyInput(const float* pixels, TileGrid tiles, Planes to) {
  (tiles.side == 4 ? InputTiles<4> : InputTiles<2>)(pixels, tiles, to);
}

void AnyOutput(Planes from, TileGrid tiles, const float* bias, float* pixels) {
  (tiles.side == 4 ? OutputTiles<4> : OutputTiles<2>)(from, tiles, bias, pixels);
}

void AnyFilter(const float* taps, int64_t side, int64_t items, Planes to) {
  (side == 4 ? Filters<4> : Filters<2>)(taps, items, to);
}

void AnyOutputGradient(const float* pixels, TileGrid tiles, Planes to) {
  (tiles.side == 4 ? OutputGradientTiles<4> : OutputGradientTiles<2>)(pixels, tiles, to);
}

void AnyFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate, float* taps) {
  (side == 4 ? FilterGradients<4> : FilterGradients<2>)(from, items, accumulate, taps);
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(AnyInput);
HWY_EXPORT(AnyOutput);
HWY_EXPORT(AnyFilter);
HWY_EXPORT(AnyOutputGradient);
HWY_EXPORT(AnyFilterGradient);

void TransformInput(const float* pixels, TileGrid tiles, Planes to) {
  HWY_DYNAMIC_DISPATCH(AnyInput)(pixels, tiles, to);
}

void TransformOutput(Planes from, TileGrid tiles, const float* bias, float* pixels) {
  HWY_DYNAMIC_DISPATCH(AnyOutput)(from, tiles, bias, pixels);
}

void TransformFilter(const float* taps, int64_t side, int64_t items, Planes to) {
  HWY_DYNAMIC_DISPATCH(AnyFilter)(taps, side, items, to);
}

void TransformOutputGradient(const float* pixels, TileGrid tiles, Planes to) {
  HWY_DYNAMIC_DISPATCH(AnyOutputGradient)(pixels, tiles, to);
}

void TransformFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate,
                             float* taps) {
  HWY_DYNAMIC_DISPATCH(AnyFilterGradient)(from, side, items, accumulate, taps);
}

}  // namespace kernpick::cpu
#endif

#include "ops/conv/cpu/simd/winograd_transforms.h"

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/winograd_transforms.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

HWY_INLINE Vector Scaled(float factor, Vector x) { return hn::Mul(hn::Set(Tag(), factor), x); }

HWY_INLINE Vector ScaledPlus(float factor, Vector x, Vector y) {
  return hn::MulAdd(hn::Set(Tag(), factor), x, y);
}

// The one-dimensional transforms, which their sizes tell apart. First those for the interpolation
// points 0, a, -a, b, -b and infinity. With these, rounding errors grow far less than with 1 and 2.
constexpr float kA = 2.0F / 3;
constexpr float kB = 1.5F;
constexpr float kAA = 4.0F / 9;
constexpr float kBB = 2.25F;
constexpr float kSquares = 97.0F / 36;
// What the filter's values at a and at b are scaled by.
constexpr double kGainA = -27.0 / 65;
constexpr double kGainB = 18.0 / 65;
constexpr float kFilterA[3] = {kGainA, kGainA * 2 / 3, kGainA * 4 / 9};
constexpr float kFilterB[3] = {kGainB, kGainB * 1.5, kGainB * 2.25};

HWY_INLINE void InputLine(const Vector (&x)[6], Vector (&y)[6]) {
  const Vector even_a = ScaledPlus(-kBB, x[2], x[4]);
  const Vector odd_a = ScaledPlus(-kBB, x[1], x[3]);
  const Vector even_b = ScaledPlus(-kAA, x[2], x[4]);
  const Vector odd_b = ScaledPlus(-kAA, x[1], x[3]);
  y[0] = hn::Add(x[0], ScaledPlus(-kSquares, x[2], x[4]));
  y[1] = ScaledPlus(kA, odd_a, even_a);
  y[2] = ScaledPlus(-kA, odd_a, even_a);
  y[3] = ScaledPlus(kB, odd_b, even_b);
  y[4] = ScaledPlus(-kB, odd_b, even_b);
  y[5] = hn::Add(x[1], ScaledPlus(-kSquares, x[3], x[5]));
}

HWY_INLINE void FilterLine(const Vector (&x)[3], Vector (&y)[6]) {
  const Vector even_a = ScaledPlus(kFilterA[0], x[0], Scaled(kFilterA[2], x[2]));
  const Vector even_b = ScaledPlus(kFilterB[0], x[0], Scaled(kFilterB[2], x[2]));
  y[0] = x[0];
  y[1] = ScaledPlus(kFilterA[1], x[1], even_a);
  y[2] = ScaledPlus(-kFilterA[1], x[1], even_a);
  y[3] = ScaledPlus(kFilterB[1], x[1], even_b);
  y[4] = ScaledPlus(-kFilterB[1], x[1], even_b);
  y[5] = x[2];
}

HWY_INLINE void OutputLine(const Vector (&x)[6], Vector (&y)[4]) {
  const Vector even_a = hn::Add(x[1], x[2]);
  const Vector odd_a = hn::Sub(x[1], x[2]);
  const Vector even_b = hn::Add(x[3], x[4]);
  const Vector odd_b = hn::Sub(x[3], x[4]);
  y[0] = ScaledPlus(kB, even_a, ScaledPlus(kAA, even_b, x[0]));
  y[1] = ScaledPlus(kA, odd_b, odd_a);
  y[2] = ScaledPlus(kA, even_a, even_b);
  y[3] = ScaledPlus(kB, odd_b, ScaledPlus(kAA, odd_a, x[5]));
}

HWY_INLINE void OutputGradientLine(const Vector (&x)[4], Vector (&y)[6]) {
  const Vector even_a = ScaledPlus(kAA, x[2], x[0]);
  const Vector odd_a = ScaledPlus(kAA, x[3], x[1]);
  const Vector even_b = ScaledPlus(kAA, x[0], x[2]);
  const Vector odd_b = ScaledPlus(kBB, x[3], x[1]);
  y[0] = x[0];
  y[1] = ScaledPlus(kB, even_a, odd_a);
  y[2] = hn::MulSub(hn::Set(Tag(), kB), even_a, odd_a);
  y[3] = ScaledPlus(kA, odd_b, even_b);
  y[4] = ScaledPlus(-kA, odd_b, even_b);
  y[5] = x[3];
}

HWY_INLINE void FilterGradientLine(const Vector (&x)[6], Vector (&y)[3]) {
  const Vector even_a = hn::Add(x[1], x[2]);
  const Vector even_b = hn::Add(x[3], x[4]);
  y[0] = ScaledPlus(kFilterA[0], even_a, ScaledPlus(kFilterB[0], even_b, x[0]));
  y[1] = ScaledPlus(kFilterA[1], hn::Sub(x[1], x[2]), Scaled(kFilterB[1], hn::Sub(x[3], x[4])));
  y[2] = ScaledPlus(kFilterA[2], even_a, ScaledPlus(kFilterB[2], even_b, x[5]));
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

// The survey's arithmetic fits into the time that the transform waits for its stores.
template <int kSide>
void SurveyedFilters(const float* taps, int64_t items, Planes to, FilterSurvey survey) {
  Vector total = hn::Load(Tag(), survey.totals);
  Vector largest = hn::Load(Tag(), survey.totals + kLanes);
  Vector weakest_taps = hn::Load(Tag(), survey.totals + 2 * kLanes);
  for (int64_t item = 0; item < items; ++item, taps += 9 * kLanes) {
    Vector sum = hn::Abs(hn::Load(Tag(), taps));
    Vector weakest = sum;
    KP_UNROLL for (int tap = 1; tap < 9; ++tap) {
      const Vector magnitude = hn::Abs(hn::Load(Tag(), taps + tap * kLanes));
      sum = hn::Add(sum, magnitude);
      weakest = hn::Min(weakest, magnitude);
    }
    total = hn::Add(total, sum);
    largest = hn::Max(largest, sum);
    weakest_taps = hn::Add(weakest_taps, weakest);
    hn::Store(hn::Min(sum, Scaled(0x1p20F, weakest)), Tag(), survey.kernels + item * kLanes);
    TransformGrid<3, kSide + 2, FilterLine>({taps, 3 * kLanes, kLanes}, ItemOf<kSide>(to, item));
  }
  hn::Store(total, Tag(), survey.totals);
  hn::Store(largest, Tag(), survey.totals + kLanes);
  hn::Store(weakest_taps, Tag(), survey.totals + 2 * kLanes);
}

// Of a sample of the products, each weighted by the most that it adds to a tap.
template <int kSide>
HWY_INLINE Vector SizeOfProducts(Grid<const float> products) {
  constexpr int kLines[4] = {0, 1, kSide, kSide + 1};
  constexpr float kWeights[4] = {1, kSide == 4 ? -kFilterA[0] : 0.5F,
                                 kSide == 4 ? kFilterB[2] : 0.5F, 1};
  Vector size = hn::Zero(Tag());
  KP_UNROLL for (int i = 0; i < 4; ++i) {
    const auto at = [&](int j) HWY_ATTR {
      return hn::Abs(hn::Load(Tag(), products.At(kLines[i], kLines[j])));
    };
    const Vector ends = hn::Add(at(0), at(3));
    size = ScaledPlus(kWeights[i],
                      ScaledPlus(kWeights[1], at(1), ScaledPlus(kWeights[2], at(2), ends)), size);
  }
  return size;
}

// Within 6% above the root of the summed squares, which would underflow. It keeps a NaN.
HWY_INLINE Vector Hypotenuse(Vector a, Vector b) {
  const Vector shorter = hn::Min(a, b);
  const Vector longer = hn::Sub(hn::Add(a, b), shorter);
  const Vector ratio = hn::Div(shorter, hn::Max(longer, hn::Set(Tag(), 0x1p-126F)));
  return hn::MulAdd(Scaled(0.5F, shorter), ratio, longer);
}

HWY_INLINE void AddSums(const float* from, float* to) {
  KP_UNROLL for (int i = 0; i < kGradientSums; ++i) {
    const Vector a = hn::Load(Tag(), from + i * kLanes);
    const Vector b = hn::Load(Tag(), to + i * kLanes);
    hn::Store(i == kProductSize ? Hypotenuse(a, b) : hn::Add(a, b), Tag(), to + i * kLanes);
  }
}

template <int kSide>
void FilterGradients(Planes from, int64_t items, bool accumulate, float* sums) {
  HWY_ALIGN float apart[kGradientSums * kLanes];
  for (int64_t item = 0; item < items; ++item, sums += kGradientSums * kLanes) {
    const Grid<const float> products = ItemOf<kSide, const float>(from, item);
    float* const to = accumulate ? apart : sums;
    hn::Store(SizeOfProducts<kSide>(products), Tag(), to + kProductSize * kLanes);
    TransformGrid<kSide + 2, 3, FilterGradientLine>(products, {to, 3 * kLanes, kLanes});
    Vector weakest = hn::Abs(hn::Load(Tag(), to));
    KP_UNROLL for (int tap = 1; tap < 9; ++tap) {
      weakest = hn::Min(weakest, hn::Abs(hn::Load(Tag(), to + tap * kLanes)));
    }
    hn::Store(weakest, Tag(), to + kProvenTerms * kLanes);
    if (accumulate) AddSums(apart, sums);
  }
}

void AddAnySums(const float* from, int64_t items, float* to) {
  for (int64_t at = 0; at < items * kGradientSums * kLanes; at += kGradientSums * kLanes) {
    AddSums(from + at, to + at);
  }
}

void AnyInput(const float* pixels, TileGrid tiles, Planes to) {
  (tiles.side == 4 ? InputTiles<4> : InputTiles<2>)(pixels, tiles, to);
}

void AnyOutput(Planes from, TileGrid tiles, const float* bias, float* pixels) {
  (tiles.side == 4 ? OutputTiles<4> : OutputTiles<2>)(from, tiles, bias, pixels);
}

void AnyFilter(const float* taps, int64_t side, int64_t items, Planes to, FilterSurvey survey) {
  if (survey.totals != nullptr)
    return (side == 4 ? SurveyedFilters<4> : SurveyedFilters<2>)(taps, items, to, survey);
  (side == 4 ? Filters<4> : Filters<2>)(taps, items, to);
}

void AnyOutputGradient(const float* pixels, TileGrid tiles, Planes to) {
  (tiles.side == 4 ? OutputGradientTiles<4> : OutputGradientTiles<2>)(pixels, tiles, to);
}

void AnyFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate, float* sums) {
  (side == 4 ? FilterGradients<4> : FilterGradients<2>)(from, items, accumulate, sums);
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
HWY_EXPORT(AddAnySums);

void TransformInput(const float* pixels, TileGrid tiles, Planes to) {
  HWY_DYNAMIC_DISPATCH(AnyInput)(pixels, tiles, to);
}

void TransformOutput(Planes from, TileGrid tiles, const float* bias, float* pixels) {
  HWY_DYNAMIC_DISPATCH(AnyOutput)(from, tiles, bias, pixels);
}

void TransformFilter(const float* taps, int64_t side, int64_t items, Planes to,
                     FilterSurvey survey) {
  HWY_DYNAMIC_DISPATCH(AnyFilter)(taps, side, items, to, survey);
}

void TransformOutputGradient(const float* pixels, TileGrid tiles, Planes to) {
  HWY_DYNAMIC_DISPATCH(AnyOutputGradient)(pixels, tiles, to);
}

void TransformFilterGradient(Planes from, int64_t side, int64_t items, bool accumulate,
                             float* sums) {
  HWY_DYNAMIC_DISPATCH(AnyFilterGradient)(from, side, items, accumulate, sums);
}

void AddGradientSums(const float* from, int64_t items, float* to) {
  HWY_DYNAMIC_DISPATCH(AddAnySums)(from, items, to);
}

}  // namespace kernpick::cpu
#endif

#include "ops/conv/cpu/simd/tile_guard.h"

#include <algorithm>
#include <numeric>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/tile_guard.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// These are set by measurement: tests/ops/cpu/accuracy_test.cc has the kinds of data.
// A window's magnitudes must sum to this many times its tile's norm.
constexpr float kLeastWindow = 1.06F;
// A kernel counts in full from this share of its filter's usual one.
constexpr float kFullKernel = 0.08F;
// A filter counts in full if its kernels' weakest taps have this share of its mean tap.
constexpr float kFullWeakestTap = 0.05F;
// A filter's kernels look like copies if the largest is within this of the mean.
constexpr float kAlikeKernels = 1.1F;

// Above 0, so that a window with no weighted magnitude is all zeros.
constexpr float kLeastTrust = 0x1p-20F;
// Within these, nothing overflows, and no square of note underflows.
constexpr float kSmallestFilter = 1e-33F;
constexpr float kLargestFilter = 1e14F;
constexpr float kSmallestSquare = 1e-30F;
constexpr float kLargestSquare = 1e30F;

constexpr int64_t kLongestRow = 4 * kMostJudgedTiles + 2 + 2 * kLanes;

void LowerAnyTrust(FilterSurvey survey, int64_t channels, float* trust) {
  const Tag d;
  const Vector one = hn::Set(d, 1);
  const Vector total = hn::Load(d, survey.totals);
  const Vector mean = hn::Div(total, hn::Set(d, static_cast<float>(channels)));
  // Between the mean and the largest, since the error follows the root of the summed squares.
  const Vector usual = hn::Mul(hn::Sqrt(mean), hn::Sqrt(hn::Load(d, survey.totals + kLanes)));
  const auto is_blank = hn::Eq(total, hn::Zero(d));
  const auto is_ordinary = hn::And(hn::Ge(usual, hn::Set(d, kSmallestFilter)),
                                   hn::Le(usual, hn::Set(d, kLargestFilter)));
  if (!hn::AllTrue(d, hn::Or(is_blank, is_ordinary))) {
    std::fill_n(trust, channels, 0.0F);
    return;
  }
  const Vector weakest = hn::Div(hn::Load(d, survey.totals + 2 * kLanes), total);
  // Copies of one kernel may round alike, so their errors grow with the channels and not their
  // root.
  const auto is_copied =
      hn::Lt(hn::Load(d, survey.totals + kLanes), hn::Mul(mean, hn::Set(d, kAlikeKernels)));
  const Vector full_tap = hn::IfThenElse(
      is_copied, hn::Sqrt(hn::Set(d, static_cast<float>(channels))), hn::Set(d, kFullWeakestTap));
  const Vector most = hn::Min(one, hn::Div(hn::Mul(weakest, hn::Set(d, 9)), full_tap));
  const Vector factor = hn::Div(most, hn::Mul(usual, hn::Set(d, kFullKernel)));
  for (int64_t first = 0; first < channels; first += kLanes) {
    Vector allowed[kLanes];
    KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) {
      const Vector kernel =
          hn::Load(d, survey.kernels + std::min(first + i, channels - 1) * kLanes);
      allowed[i] = hn::IfThenElse(is_blank, one, hn::Min(most, hn::Mul(kernel, factor)));
    }
    const Vector lowest =
        FoldEach(d, allowed, [](Vector a, Vector b) HWY_ATTR { return hn::Min(a, b); });
    hn::StoreU(hn::Min(hn::LoadU(d, trust + first), hn::Max(lowest, hn::Set(d, kLeastTrust))), d,
               trust + first);
  }
}

// Sums over the channels, for each pixel.
struct Maps {
  float magnitudes[6 * kLongestRow];  // Weighted by trust.
  float squares[6 * kLongestRow];
};

// Runs of neighbouring pixels, which lie one after another in the maps.
struct Runs {
  const float* first;
  int64_t count;
  int64_t length;
  int64_t stride;
};

// A vector is a stretch of a run, and four are summed at once to hide the latency.
template <bool kWhole>
void MapChannelsFirst(const JudgedTiles& tiles, const Runs& runs, Maps& maps) {
  constexpr int kAtOnce = 4;
  const int64_t per_run = CeilDiv(runs.length, kLanes);
  const int64_t count = kWhole ? kLanes : runs.length;
  const int64_t channels = tiles.x.channels;
  const int64_t stride = tiles.x.channel_stride;
  const float* const trust = tiles.trust;
  for (int64_t done = 0; done < runs.count * per_run; done += kAtOnce) {
    const float* from[kAtOnce];
    int64_t to[kAtOnce];
    Vector magnitudes[kAtOnce];
    Vector squares[kAtOnce];
    KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
      const int64_t stretch = std::min(done + i, runs.count * per_run - 1);
      // A run's last stretch overlaps the one before it.
      const int64_t start = std::min(stretch % per_run * kLanes, runs.length - count);
      from[i] = runs.first + stretch / per_run * runs.stride + start;
      to[i] = stretch / per_run * runs.length + start;
      magnitudes[i] = squares[i] = hn::Zero(Tag());
    }
    for (int64_t channel = 0; channel < channels; ++channel) {
      const Vector weight = hn::Set(Tag(), trust != nullptr ? trust[channel] : 1);
      KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
        const Vector x = LoadSome(Tag(), from[i] + channel * stride, count);
        magnitudes[i] = hn::MulAdd(hn::Abs(x), weight, magnitudes[i]);
        squares[i] = hn::MulAdd(x, x, squares[i]);
      }
    }
    KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
      hn::StoreU(magnitudes[i], Tag(), maps.magnitudes + to[i]);
      hn::StoreU(squares[i], Tag(), maps.squares + to[i]);
    }
  }
}

void MapChannelsLast(const JudgedTiles& tiles, const Runs& runs, Maps& maps) {
  constexpr int kAtOnce = 4;
  const auto add = [](Vector a, Vector b) HWY_ATTR { return hn::Add(a, b); };
  const int64_t channels = tiles.x.channels;
  const float* const trust = tiles.trust;
  for (int64_t run = 0; run < runs.count; ++run) {
    for (int64_t first = 0; first < runs.length; first += kLanes) {
      Vector all_magnitudes[kLanes];
      Vector all_squares[kLanes];
      for (int64_t done = 0; done < kLanes; done += kAtOnce) {
        const float* from[kAtOnce];
        Vector magnitudes[kAtOnce];
        Vector squares[kAtOnce];
        KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
          from[i] = runs.first + run * runs.stride +
                    std::min(first + done + i, runs.length - 1) * tiles.x.pixel_stride;
          magnitudes[i] = squares[i] = hn::Zero(Tag());
        }
        const int64_t end = first + done < runs.length ? channels : 0;
        for (int64_t channel = 0; channel < end; channel += kLanes) {
          const Vector weight =
              trust != nullptr ? hn::LoadU(Tag(), trust + channel) : hn::Set(Tag(), 1);
          KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
            const Vector x = LoadSome(Tag(), from[i] + channel, channels - channel);
            magnitudes[i] = hn::MulAdd(hn::Abs(x), weight, magnitudes[i]);
            squares[i] = hn::MulAdd(x, x, squares[i]);
          }
        }
        KP_UNROLL for (int i = 0; i < kAtOnce; ++i) {
          all_magnitudes[done + i] = magnitudes[i];
          all_squares[done + i] = squares[i];
        }
      }
      const int64_t to = run * runs.length + first;
      hn::StoreU(FoldEach(Tag(), all_magnitudes, add), Tag(), maps.magnitudes + to);
      hn::StoreU(FoldEach(Tag(), all_squares, add), Tag(), maps.squares + to);
    }
  }
}

// Of the whole window, with zeros for what is outside the image.
void MapPixels(const JudgedTiles& tiles, Maps& maps) {
  const Slice<const float>& x = tiles.x;
  const Window& window = tiles.inputs;
  const int64_t size = window.rows.size * window.columns.size + 2 * kLanes;
  std::fill_n(maps.magnitudes, size, 0.0F);
  std::fill_n(maps.squares, size, 0.0F);
  const Range rows = Inside(window.rows, x.height);
  const Range columns = Inside(window.columns, x.width);
  if (rows.size == 0 || columns.size == 0) return;

  Runs runs = {x.data + (rows.begin * x.width + columns.begin) * x.pixel_stride, rows.size,
               columns.size, x.width * x.pixel_stride};
  if (columns.size == x.width) runs = {runs.first, 1, rows.size * columns.size, 0};
  Maps inside;
  if (x.pixel_stride != 1) {
    MapChannelsLast(tiles, runs, inside);
  } else {
    (runs.length >= kLanes ? MapChannelsFirst<true> : MapChannelsFirst<false>)(tiles, runs, inside);
  }
  for (int64_t row = 0; row < rows.size; ++row) {
    const int64_t to = (rows.begin + row - window.rows.begin) * window.columns.size +
                       columns.begin - window.columns.begin;
    std::copy_n(inside.magnitudes + row * columns.size, columns.size, maps.magnitudes + to);
    std::copy_n(inside.squares + row * columns.size, columns.size, maps.squares + to);
  }
}

// Down each column of one row of tiles.
struct Columns {
  float weakest_window[kLongestRow];
  float magnitudes[kLongestRow];  // Of three columns, from this one on.
  float squares[kLongestRow];
};

template <int kSide>
void SumColumns(const Maps& maps, int64_t first_row, int64_t width, int64_t output_rows,
                Columns& columns) {
  const Tag d;
  for (int64_t column = 0; column < width; column += kLanes) {
    Vector threes[kSide + 2];
    Vector magnitudes = hn::Zero(d);
    Vector squares = hn::Zero(d);
    KP_UNROLL for (int row = 0; row < kSide + 2; ++row) {
      const int64_t at = (first_row + row) * width + column;
      const float* const line = maps.magnitudes + at;
      threes[row] =
          hn::Add(hn::LoadU(d, line), hn::Add(hn::LoadU(d, line + 1), hn::LoadU(d, line + 2)));
      magnitudes = hn::Add(magnitudes, threes[row]);
      squares = hn::Add(squares, hn::LoadU(d, maps.squares + at));
    }
    Vector weakest = hn::Inf(d);
    KP_UNROLL for (int row = 0; row < kSide; ++row) {
      if (row >= output_rows) break;
      weakest = hn::Min(weakest, hn::Add(threes[row], hn::Add(threes[row + 1], threes[row + 2])));
    }
    hn::StoreU(weakest, d, columns.weakest_window + column);
    hn::StoreU(magnitudes, d, columns.magnitudes + column);
    hn::StoreU(squares, d, columns.squares + column);
  }
}

template <int kSide>
uint64_t JudgeTiles(const JudgedTiles& tiles) {
  Maps maps;
  MapPixels(tiles, maps);
  uint64_t unsound = 0;
  for (int64_t y = 0; y < tiles.grid.down; ++y) {
    const int64_t output_rows = std::min<int64_t>(kSide, tiles.rows - y * kSide);
    Columns columns;
    SumColumns<kSide>(maps, y * kSide, tiles.inputs.columns.size, output_rows, columns);
    for (int64_t x = 0, at = 0; x < tiles.grid.across; ++x, at += kSide) {
      const int64_t output_columns = std::min<int64_t>(kSide, tiles.columns - at);
      float weakest = columns.weakest_window[at];
      for (int64_t i = 1; i < output_columns; ++i)
        weakest = std::min(weakest, columns.weakest_window[at + i]);
      const float square =
          std::accumulate(columns.squares + at, columns.squares + at + kSide + 2, 0.0F);
      // Windows that overlap could all pass on the strength of the same few terms.
      const float overlap = (output_rows < 4 ? 2.0F : 1.0F) * (output_columns < 4 ? 2.0F : 1.0F);
      const bool is_sound =
          square == 0 ? columns.magnitudes[at] + columns.magnitudes[at + kSide - 1] == 0
                      : square > kSmallestSquare && square < kLargestSquare &&
                            weakest * weakest >= kLeastWindow * kLeastWindow * overlap * square;
      if (!is_sound) unsound |= uint64_t{1} << (y * tiles.grid.across + x);
    }
  }
  return unsound;
}

uint64_t JudgeAny(const JudgedTiles& tiles) {
  if (tiles.trust != nullptr && tiles.trust[0] == 0) {
    return ~uint64_t{0} >> (kMostJudgedTiles - tiles.grid.down * tiles.grid.across);
  }
  return (tiles.grid.side == 4 ? JudgeTiles<4> : JudgeTiles<2>)(tiles);
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(LowerAnyTrust);
HWY_EXPORT(JudgeAny);

void LowerTrust(FilterSurvey survey, int64_t channels, float* trust) {
  HWY_DYNAMIC_DISPATCH(LowerAnyTrust)(survey, channels, trust);
}

uint64_t FindUnsoundTiles(const JudgedTiles& tiles) {
  return HWY_DYNAMIC_DISPATCH(JudgeAny)(tiles);
}

}  // namespace kernpick::cpu
#endif

#include "ops/conv/cpu/simd/staging.h"

#include <algorithm>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/staging.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// Steps through the staged pixels that are inside the image, in the image's order.
template <typename T>
struct Cursor {
  T* pixel;
  int64_t row_length;
  int64_t gap;  // Between a row's end and the next one's start.
  int64_t left = row_length;

  HWY_INLINE T* Next() {
    T* const current = pixel;
    const bool ends_row = --left == 0;
    pixel += ends_row ? kLanes + gap : kLanes;
    left = ends_row ? row_length : left;
    return current;
  }
};

// Visits each run of pixels that is contiguous in the image. Whole rows make one run, so a narrow
// image is still transposed in full squares.
template <typename Staged, typename T, typename Visit>
HWY_INLINE void ForEachRun(Staged* staged, const Window& window, const Slice<T>& slice,
                           Visit visit) {
  const Range rows = Inside(window.rows, slice.height);
  const Range columns = Inside(window.columns, slice.width);
  if (rows.size == 0 || columns.size == 0) return;
  const int64_t first =
      (rows.begin - window.rows.begin) * window.columns.size + columns.begin - window.columns.begin;
  Cursor<Staged> cursor = {staged + first * kLanes, columns.size,
                           (window.columns.size - columns.size) * kLanes};
  const int64_t rows_at_once = columns.size == slice.width ? rows.size : 1;
  for (int64_t row = rows.begin; row < rows.end(); row += rows_at_once) {
    visit(slice.data + (row * slice.width + columns.begin) * slice.pixel_stride,
          rows_at_once * columns.size, cursor);
  }
}

template <bool kWhole>
HWY_INLINE void StageSquare(const float* from, int64_t ahead, int64_t stride, int64_t channels,
                            int64_t pixels, Cursor<float>& cursor) {
  Vector square[kLanes];
  KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) {
    square[i] = LoadSome(Tag(), from, kWhole ? kLanes : pixels);
    __builtin_prefetch(from + ahead, 0, 2);
    if (kWhole || i + 1 < channels) from += stride;
  }
  TransposeVectors(Tag(), square);
  KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) {
    if (kWhole || i < pixels) hn::Store(square[i], Tag(), cursor.Next());
  }
}

template <bool kWhole>
HWY_INLINE void UnstageSquare(Cursor<const float>& cursor, float* to, int64_t ahead, int64_t stride,
                              int64_t channels, int64_t pixels) {
  Vector square[kLanes];
  KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) {
    square[i] = kWhole || i < pixels ? hn::Load(Tag(), cursor.Next()) : hn::Zero(Tag());
  }
  TransposeVectors(Tag(), square);
  KP_UNROLL for (int64_t i = 0; i < kLanes; ++i, to += stride) {
    __builtin_prefetch(to + ahead, 0, 2);
    if (kWhole || i < channels) StoreSome(square[i], Tag(), to, kWhole ? kLanes : pixels);
  }
}

void ZeroOutside(const Slice<const float>& from, const Window& window, float* staged) {
  const int64_t width = window.columns.size;
  const int64_t before = std::clamp<int64_t>(-window.columns.begin, 0, width);
  const int64_t inside = Inside(window.columns, from.width).size;
  for (int64_t row = window.rows.begin; row < window.rows.end(); ++row, staged += width * kLanes) {
    const int64_t skipped = row >= 0 && row < from.height ? inside : 0;
    for (int64_t i = 0; i < width - skipped; ++i) {
      hn::Store(hn::Zero(Tag()), Tag(), staged + (i < before ? i : i + skipped) * kLanes);
    }
  }
}

void StageWindow(const Slice<const float>& from, const Window& window, float* staged) {
  ZeroOutside(from, window, staged);
  const int64_t channels = from.channels;
  const int64_t stride = from.channel_stride;
  const int64_t step = from.pixel_stride;
  const int64_t ahead = from.ahead;
  ForEachRun(staged, window, from,
             [=](const float* run, int64_t left, Cursor<float>& cursor) HWY_ATTR {
               if (step != 1) {
                 for (; left > 0; --left, run += step) {
                   __builtin_prefetch(run + ahead, 0, 2);
                   hn::Store(LoadSome(Tag(), run, channels), Tag(), cursor.Next());
                 }
               }
               for (; left >= kLanes && channels == kLanes; left -= kLanes, run += kLanes) {
                 StageSquare<true>(run, ahead, stride, kLanes, kLanes, cursor);
               }
               for (; left > 0; left -= kLanes, run += kLanes)
                 StageSquare<false>(run, ahead, stride, channels, left, cursor);
             });
}

void UnstageWindow(const float* staged, const Window& window, const Slice<float>& to) {
  const int64_t channels = to.channels;
  const int64_t stride = to.channel_stride;
  const int64_t step = to.pixel_stride;
  const int64_t ahead = to.ahead;
  ForEachRun(staged, window, to,
             [=](float* run, int64_t left, Cursor<const float>& cursor) HWY_ATTR {
               if (step != 1) {
                 for (; left > 0; --left, run += step) {
                   __builtin_prefetch(run + ahead, 0, 2);
                   StoreSome(hn::Load(Tag(), cursor.Next()), Tag(), run, channels);
                 }
               }
               for (; left >= kLanes && channels == kLanes; left -= kLanes, run += kLanes) {
                 UnstageSquare<true>(cursor, run, ahead, stride, kLanes, kLanes);
               }
               for (; left > 0; left -= kLanes, run += kLanes)
                 UnstageSquare<false>(cursor, run, ahead, stride, channels, left);
             });
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(StageWindow);
HWY_EXPORT(UnstageWindow);

void Stage(const Slice<const float>& from, const Window& window, float* staged) {
  HWY_DYNAMIC_DISPATCH(StageWindow)(from, window, staged);
}

void Unstage(const float* staged, const Window& window, const Slice<float>& to) {
  HWY_DYNAMIC_DISPATCH(UnstageWindow)(staged, window, to);
}

}  // namespace kernpick::cpu
#endif

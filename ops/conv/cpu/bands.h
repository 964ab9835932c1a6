// Cuts x into small squares, each with the part of dy that it meets in a 3x3 filter gradient.

#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "ops/conv/cpu/images.h"

namespace kernpick::cpu {

// The `turn`-th of [0, count), in an order that soon touches every part of it.
inline int64_t Scattered(int64_t turn, int64_t count) {
  int64_t step = count * 5 / 13 + 1;  // Near the golden section.
  while (std::gcd(step, count) != 1) ++step;
  return turn * step % count;
}

class Bands {
 public:
  Bands(const ops::ConvProblem& p, int64_t longest_side)
      : x_(Images::X(p)),
        y_(Images::Y(p)),
        pad_top_(p.axes[1].pad_before),
        pad_left_(p.axes[2].pad_before),
        down_(CeilDiv(x_.height, longest_side)),
        across_(CeilDiv(x_.width, longest_side)),
        height_(CeilDiv(x_.height, down_)),
        width_(CeilDiv(x_.width, across_)),
        count_(p.batch * down_ * across_) {}

  int64_t count() const { return count_; }
  // Of a band's staged dy, in pixels.
  int64_t row() const { return width_ + 2; }
  int64_t size() const { return (height_ + 2) * row(); }

  Window PixelsOf(int64_t band) const {
    return {Inside({band / across_ % down_ * height_, height_}, x_.height),
            Inside({band % across_ * width_, width_}, x_.width)};
  }
  // Whoever reads it fetches the band `next` meanwhile.
  Slice<const float> SliceOf(const void* x, int64_t band, Range channels, int64_t next) const {
    return SliceOf(x_, x, band, channels, next);
  }

  // The partners of the band's pixel (i, j) are the 3x3 that start at (i, j).
  void StagePartners(const void* dy, int64_t band, Range filters, int64_t next,
                     float* staged) const {
    const auto [rows, columns] = PixelsOf(band);
    Stage(SliceOf(y_, dy, band, filters, next),
          {{rows.begin + pad_top_ - 2, height_ + 2}, {columns.begin + pad_left_ - 2, row()}},
          staged);
  }

 private:
  Slice<const float> SliceOf(const Images& images, const void* data, int64_t band, Range channels,
                             int64_t next) const {
    Slice<const float> slice =
        images.SliceOf(static_cast<const float*>(data), band / (down_ * across_), channels);
    const auto corner = [&](int64_t of) {
      const int64_t pixel = of / across_ % down_ * height_ * images.width + of % across_ * width_;
      return of / (down_ * across_) * images.channels * images.height * images.width +
             pixel * slice.pixel_stride;
    };
    slice.ahead = corner(std::min(next, count_ - 1)) - corner(band);
    return slice;
  }

  Images x_;
  Images y_;
  int64_t pad_top_;
  int64_t pad_left_;
  int64_t down_;
  int64_t across_;
  int64_t height_;
  int64_t width_;
  int64_t count_;
};

}  // namespace kernpick::cpu

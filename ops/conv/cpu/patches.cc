#include "ops/conv/cpu/patches.h"

#include <algorithm>
#include <utility>

#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

using ops::ConvAxes;
using ops::ConvAxis;
using ops::ConvProblem;

// Consecutive positions of one output row, as one tap sees them.
struct Stretch {
  int64_t image;
  Range positions;      // Relative to the range that was asked for.
  int64_t first_input;  // Within its image, or Run::kZeros in the padding.
};

// Removes and returns the lowest digit, without dividing if it is the only one.
int64_t TakeDigit(int64_t& number, int64_t base) {
  if (number < base) return std::exchange(number, 0);
  return std::exchange(number, number / base) % base;
}

// Visits the stretches that make up `positions`, which count through the images.
template <typename Visit>
void ForEachStretch(const ConvAxes& axes, int64_t tap, Range positions, Visit visit) {
  const auto& [depth, height, width] = axes;
  const auto shift = [](const ConvAxis& axis, int64_t t) {
    return t * axis.dilation - axis.pad_before;
  };
  const int64_t width_shift = shift(width, TakeDigit(tap, width.kernel));
  const int64_t height_shift = shift(height, TakeDigit(tap, height.kernel));
  const int64_t depth_shift = shift(depth, tap);
  const auto outputs_before = [&](int64_t input) {
    const int64_t distance = std::max<int64_t>(input - width_shift, 0);
    return width.stride == 1 ? distance : CeilDiv(distance, width.stride);
  };
  const int64_t first_inside = outputs_before(0);
  const int64_t end_inside = outputs_before(width.in);

  int64_t image = positions.begin;
  int64_t w = TakeDigit(image, width.out);
  int64_t h = TakeDigit(image, height.out);
  int64_t d = TakeDigit(image, depth.out);
  for (int64_t done = 0; done < positions.size; w = 0) {
    const int64_t end = std::min(width.out, w + positions.size - done);
    const int64_t in_d = d * depth.stride + depth_shift;
    const int64_t in_h = h * height.stride + height_shift;
    const bool row_inside = in_d >= 0 && in_d < depth.in && in_h >= 0 && in_h < height.in;
    const int64_t from = row_inside ? std::clamp(first_inside, w, end) : end;
    const int64_t until = row_inside ? std::clamp(end_inside, from, end) : end;
    if (from > w) visit(Stretch{image, {done, from - w}, Run::kZeros});
    if (until > from) {
      visit(Stretch{image,
                    {done + from - w, until - from},
                    (in_d * height.in + in_h) * width.in + from * width.stride + width_shift});
    }
    if (end > until) visit(Stretch{image, {done + until - w, end - until}, Run::kZeros});
    done += end - w;
    if (++h < height.out) continue;
    h = 0;
    if (++d < depth.out) continue;
    d = 0;
    ++image;
  }
}

template <typename T>
void SumChannelFirst(const ConvProblem& p, const T* patches, T* plane) {
  constexpr int64_t kWidestSplitRow = 2048;
  std::fill_n(plane, p.in_positions(), T{0});
  const int64_t width = p.axes[2].in;
  // At a stride of 2, a row holds its even columns first until the end, so that sums are
  // contiguous.
  const bool is_split = p.axes[2].stride == 2 && width <= kWidestSplitRow;
  const int64_t evens = CeilDiv(width, 2);
  const int64_t step = is_split ? 1 : p.axes[2].stride;
  for (int64_t tap = 0; tap < p.taps(); ++tap, patches += p.out_positions()) {
    ForEachStretch(p.axes, tap, {0, p.out_positions()}, [&](const Stretch& stretch) {
      if (stretch.first_input == Run::kZeros) return;
      const int64_t column = is_split ? stretch.first_input % width : 0;
      T* const to = plane + stretch.first_input - column + column % 2 * evens + column / 2;
      const T* const from = patches + stretch.positions.begin;
      const int64_t count = stretch.positions.size;
      if (step == 1) {
#pragma omp simd
        for (int64_t i = 0; i < count; ++i) to[i] += from[i];
      } else {
        for (int64_t i = 0; i < count; ++i) to[i * step] += from[i];
      }
    });
  }
  if (!is_split) return;
  std::array<T, kWidestSplitRow> split;
  for (T* row = plane; row != plane + p.in_positions(); row += width) {
    std::copy_n(row, width, split.begin());
#pragma omp simd
    for (int64_t i = 0; i < width / 2; ++i) {
      row[2 * i] = split[i];
      row[2 * i + 1] = split[evens + i];
    }
    if (width % 2 != 0) row[width - 1] = split[evens - 1];
  }
}

// `channels` are within one group, whose patches and first channel the pointers give.
template <typename T>
void SumChannelsLast(const ConvProblem& p, Range channels, const T* patches, T* image) {
  for (int64_t position = 0; position < p.in_positions(); ++position) {
    std::fill_n(image + position * p.in_channels + channels.begin, channels.size, T{0});
  }
  const int64_t group_in = p.group_in();
  const int64_t patch_size = p.taps() * group_in;
  for (int64_t tap = 0; tap < p.taps(); ++tap) {
    ForEachStretch(p.axes, tap, {0, p.out_positions()}, [&](const Stretch& stretch) {
      if (stretch.first_input == Run::kZeros) return;
      for (int64_t i = 0; i < stretch.positions.size; ++i) {
        const T* from = patches + (stretch.positions.begin + i) * patch_size + tap * group_in;
        T* __restrict to = image + (stretch.first_input + i * p.axes[2].stride) * p.in_channels;
#pragma omp simd
        for (int64_t c = channels.begin; c < channels.begin + channels.size; ++c) to[c] += from[c];
      }
    });
  }
}

}  // namespace

template <typename T>
void PatchSource<T>::Copy(int64_t item, Range rows, Range columns, Panels<T> to) const {
  const ConvProblem& p = problem_;
  if (p.channels_last) return CopyChannelsLast(x_ + item * p.group_in(), rows, columns, to);
  CopyChannelsFirst(FirstChannel(item), rows, columns, to);
}

template <typename T>
const T* PatchSource<T>::FirstChannel(int64_t item) const {
  const ConvProblem& p = problem_;
  if (images_fastest_) item = item % p.batch * p.groups + item / p.batch;
  return x_ + item * p.group_in() * p.in_positions();
}

template <typename T>
Region<T> PatchSource<T>::Locate(int64_t item, Range rows, Range columns) const {
  const ConvProblem& p = problem_;
  if (p.channels_last || p.spatial_rank != 2) return {};
  const auto& [depth, height, width] = p.axes;
  const auto input_row = [&](int64_t position, int64_t below) {
    return std::clamp<int64_t>(position / width.out * height.stride - height.pad_before + below, 0,
                               height.in);
  };
  const int64_t top = input_row(columns.begin, 0);
  return {FirstChannel(item) + rows.begin / p.taps() * p.in_positions() + top * width.in,
          (input_row(columns.end() - 1, height.kernel_extent()) - top) * width.in,
          CeilDiv(rows.size, p.taps()), p.in_positions()};
}

template <typename T>
void PatchSource<T>::CopyChannelsFirst(const T* group, Range rows, Range positions,
                                       Panels<T> to) const {
  const int64_t taps = problem_.taps();
  const int64_t plane = problem_.in_positions();
  const int64_t step = problem_.axes[2].stride;
  // A tap's runs are the same in every channel.
  for (int64_t row = 0; row < std::min(taps, rows.size); ++row) {
    PanelRuns<T> runs(to, step);
    ForEachStretch(
        problem_.axes, (rows.begin + row) % taps, positions,
        [&](const Stretch& stretch) { runs.Add(stretch.first_input, stretch.positions); });
    CopyRuns({group + (rows.begin + row) / taps * plane, plane},
             {to.data + row * to.width, taps * to.width}, CeilDiv(rows.size - row, taps),
             runs.runs(), step);
  }
}

template <typename T>
void PatchSource<T>::CopyChannelsLast(const T* group, Range positions, Range columns,
                                      Panels<T> to) const {
  constexpr int64_t kShortestRun = 16;
  const ConvProblem& p = problem_;
  const ConvAxis& width = p.axes[2];
  if (p.in_channels >= kShortestRun || p.groups != 1 || width.dilation != 1)
    return CopyTaps(group, positions, columns, {0, columns.size}, to);
  // With so few channels, a row of the kernel is copied as one run wherever all of it is inside.
  const int64_t row_size = width.kernel * p.in_channels;
  ConvAxes whole_rows = p.axes;
  whole_rows[2].in = std::max<int64_t>(width.in - width.kernel + 1, 0);
  for (int64_t done = 0; done < columns.size;) {
    const int64_t column = columns.begin + done;
    const Range piece = {done, std::min(row_size - column % row_size, columns.size - done)};
    PanelRuns<T> runs(to);
    runs.Add(column % row_size, piece);
    ForEachStretch(whole_rows, column / row_size * width.kernel, positions, [&](const Stretch& at) {
      const Panels<T> rows = {to.data + at.positions.begin * to.width, to.width, to.panel_stride};
      if (at.first_input == Run::kZeros) {
        return CopyTaps(group, {positions.begin + at.positions.begin, at.positions.size}, columns,
                        piece, rows);
      }
      const int64_t pixel = at.image * p.in_positions() + at.first_input +
                            at.first_input / whole_rows[2].in * (width.kernel - 1);
      CopyRuns({group + pixel * p.in_channels, width.stride * p.in_channels}, {rows.data, to.width},
               at.positions.size, runs.runs());
    });
    done += piece.size;
  }
}

template <typename T>
void PatchSource<T>::CopyTaps(const T* group, Range positions, Range columns, Range part,
                              Panels<T> to) const {
  const ConvProblem& p = problem_;
  const int64_t group_in = p.group_in();
  for (int64_t done = part.begin; done < part.end();) {
    const int64_t tap = (columns.begin + done) / group_in;
    const int64_t channel = (columns.begin + done) % group_in;
    const Range piece = {done, std::min(group_in - channel, part.end() - done)};
    PanelRuns<T> inside(to);
    inside.Add(channel, piece);
    PanelRuns<T> padding(to);
    padding.Add(Run::kZeros, piece);
    ForEachStretch(p.axes, tap, positions, [&](const Stretch& stretch) {
      const bool is_padding = stretch.first_input == Run::kZeros;
      const int64_t pixel = is_padding ? 0 : stretch.image * p.in_positions() + stretch.first_input;
      CopyRuns({group + pixel * p.in_channels, p.axes[2].stride * p.in_channels},
               {to.data + stretch.positions.begin * to.width, to.width}, stretch.positions.size,
               (is_padding ? padding : inside).runs());
    });
    done += piece.size;
  }
}

template <typename T>
void SumPatches(const ConvProblem& p, const T* patches, T* image, int threads) {
  const int64_t per_channel = p.taps() * p.out_positions();
  if (!p.channels_last) {
    ParallelFor(threads, p.in_channels, [&](int64_t channel, int /*worker*/) {
      SumChannelFirst(p, patches + channel * per_channel, image + channel * p.in_positions());
    });
    return;
  }
  constexpr int64_t kCacheLine = 16;
  const int64_t parts = CeilDiv(threads, p.groups);
  ParallelFor(threads, p.groups * parts, [&](int64_t task, int /*worker*/) {
    const int64_t first_channel = task / parts * p.group_in();
    SumChannelsLast(p, Part(p.group_in(), parts, task % parts, kCacheLine),
                    patches + first_channel * per_channel, image + first_channel);
  });
}

template class PatchSource<float>;
template class PatchSource<double>;
template void SumPatches(const ConvProblem&, const float*, float*, int);
template void SumPatches(const ConvProblem&, const double*, double*, int);

}  // namespace kernpick::cpu

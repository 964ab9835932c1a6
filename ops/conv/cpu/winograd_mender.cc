#include "ops/conv/cpu/winograd_mender.h"

#include <algorithm>
#include <array>
#include <vector>

#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kDepth = 64;
constexpr int64_t kMostFilters = 256;
constexpr int64_t kFilterUnit = 8;

int64_t PanelWidth() { return 3 * CurrentVectorUnit().lanes<float>(); }

int64_t PatchRows(int64_t read) { return 9 * std::min(read, kDepth); }

}  // namespace

TileMender::TileMender(const Tiling& tiling, const WinogradFilters& filters, int64_t read,
                       int64_t written)
    : tiling_(tiling), filters_(filters), read_(read), written_(written), width_(PanelWidth()) {}

int64_t TileMender::ThreadBytes(int64_t read, int64_t written) {
  const int64_t rows = PatchRows(read) + std::min(written, kMostFilters);
  return RoundUp(rows * PanelWidth() * int64_t{sizeof(float)}, kBufferAlignment);
}

void TileMender::Mend(const Operands& operands, int64_t group, std::span<const uint8_t> marks,
                      int threads, std::byte* scratch) const {
  std::vector<Strip> strips;
  for (int64_t tile = 0; tile < std::ssize(marks); ++tile) {
    if (marks[tile] == 0) continue;
    const auto [image, outputs] = tiling_.Locate(tile);
    const Range rows = Inside(outputs.rows, tiling_.y().height);
    for (int64_t row = rows.begin; row < rows.end(); ++row)
      strips.push_back({image, row, Inside(outputs.columns, tiling_.y().width)});
  }
  if (strips.empty()) return;
  const int64_t at_once = width_ / tiling_.side();
  const int64_t batches = CeilDiv(std::ssize(strips), at_once);
  const int64_t parts = std::min(CeilDiv(written_, kFilterUnit),
                                 std::max(CeilDiv(written_, kMostFilters), threads / batches));
  ParallelFor(threads, batches * parts, [&](int64_t task, int worker) {
    const Range batch = Piece(std::ssize(strips), at_once, task % batches);
    MendStrips(operands, group, std::span(strips).subspan(batch.begin, batch.size),
               Part(written_, parts, task / batches, kFilterUnit),
               reinterpret_cast<float*>(scratch + worker * ThreadBytes(read_, written_)));
  });
}

// A row of the patches is one tap of one channel.
template <int kSide>
void TileMender::Gather(const float* x, const Strip& strip, Range channels, float* patches) const {
  const Slice<const float> from = tiling_.x().SliceOf(x, strip.image, channels);
  const Window window = tiling_.InputsOf({{strip.row, 1}, strip.columns});
  const Range columns = Inside(window.columns, from.width);
  for (int64_t y = 0; y < 3; ++y) {
    const int64_t row = window.rows.begin + y;
    const bool is_inside = row >= 0 && row < from.height;
    const Range inside = {columns.begin - window.columns.begin, is_inside ? columns.size : 0};
    const int64_t start = (row * from.width + window.columns.begin) * from.pixel_stride;
    for (int64_t channel = 0; channel < channels.size; ++channel) {
      std::array<float, kSide + 2> line;
#pragma GCC unroll 6
      for (int64_t i = 0; i < kSide + 2; ++i) {
        const int64_t at = start + channel * from.channel_stride + i * from.pixel_stride;
        line[i] = i >= inside.begin && i < inside.end() ? from.data[at] : 0;
      }
#pragma GCC unroll 3
      for (int64_t tap = 0; tap < 3; ++tap) {
        float* const to = patches + ((3 * y + tap) * channels.size + channel) * width_;
#pragma GCC unroll 4
        for (int64_t i = 0; i < kSide; ++i) to[i] = line[tap + i];
      }
    }
  }
}

void TileMender::MendStrips(const Operands& operands, int64_t group, std::span<const Strip> strips,
                            Range filters, float* patches) const {
  const int64_t side = tiling_.side();
  const int64_t columns = std::ssize(strips) * side;
  float* const sums = patches + PatchRows(read_) * width_;
  const auto* const bias = static_cast<const float*>(operands.bias);
  const int64_t first_written = group * written_ + filters.begin;
  // Stale bytes could be denormals, which are slow even in lanes nobody reads.
  if (columns != width_) std::fill(patches, sums, 0.0F);
  for (int64_t block = 0; block * kDepth < read_; ++block) {
    const Range read = Piece(read_, kDepth, block);
    for (int64_t i = 0; i < std::ssize(strips); ++i) {
      (this->*(side == 4 ? &TileMender::Gather<4> : &TileMender::Gather<2>))(
          static_cast<const float*>(operands.input()), strips[i],
          {group * read_ + read.begin, read.size}, patches + i * side);
    }
    for (int64_t tap = 0; tap < 9; ++tap) {
      const TapMatrix weights = filters_.TapOf(static_cast<const float*>(operands.weights()),
                                               {group, filters, read}, tap);
      Multiply(BlockProduct<float>{.rows = filters.size,
                                   .columns = columns,
                                   .depth = read.size,
                                   .a = weights.data,
                                   .a_stride = weights.written_stride,
                                   .a_step = weights.read_stride,
                                   .b = {patches + tap * read.size * width_, width_, 0},
                                   .c = sums,
                                   .c_stride = width_,
                                   .accumulate = block + tap > 0,
                                   .row_bias = bias != nullptr ? bias + first_written : nullptr});
    }
  }
  for (int64_t i = 0; i < std::ssize(strips); ++i) {
    const Strip& strip = strips[i];
    const Slice<float> y = tiling_.y().SliceOf(static_cast<float*>(operands.output()), strip.image,
                                               {first_written, filters.size});
    float* const to = y.data + (strip.row * y.width + strip.columns.begin) * y.pixel_stride;
    for (int64_t filter = 0; filter < filters.size; ++filter) {
      for (int64_t j = 0; j < strip.columns.size; ++j)
        to[filter * y.channel_stride + j * y.pixel_stride] = sums[filter * width_ + i * side + j];
    }
    const bool by_row = !tiling_.y().channels_last;
    const BlockFinish finish =
        BlockFinish::Of(operands.finishing, by_row)
            .Advanced(first_written, to - static_cast<float*>(operands.output()));
    if (by_row) FinishBlock(finish, to, to, filters.size, strip.columns.size, y.channel_stride);
    if (!by_row) FinishBlock(finish, to, to, strip.columns.size, filters.size, y.pixel_stride);
  }
}

}  // namespace kernpick::cpu

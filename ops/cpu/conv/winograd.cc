// Winograd's F(4x4, 3x3): 36 multiplications for 16 outputs, where the direct sum takes 144.
//
// It is fused: one thread takes a block of tiles through the input transform, the 36 products and
// the output transform while the block is in its second-level cache. Vectors run across channels,
// so channels-first operands are transposed in a small staging area on the way in and out.
#include <algorithm>
#include <array>
#include <numeric>

#include "fmt/format.h"
#include "ops/cpu/conv/algorithms.h"
#include "ops/cpu/cost.h"
#include "ops/cpu/gemm/source.h"
#include "ops/cpu/simd/winograd_transforms.h"
#include "ops/cpu/threads.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

constexpr int64_t kFloat = sizeof(float);
constexpr int64_t kCacheBytes = int64_t{1} << 20;
constexpr int64_t kMostLanes = 16;
constexpr int64_t kStagedTiles = 15;
constexpr int64_t kStagedWidth = 4 * kStagedTiles + 4;
constexpr int64_t kStagedChannels = 16;
// How many input channels' filters are transformed at a time, when that is not done ahead.
constexpr int64_t kStreamedDepth = 64;
// Longer sums are split, so that their error stays small.
constexpr int64_t kDeepestProduct = 256;

struct Variant {
  // Transformed filters are four times their size. With few tiles to use them on, it is cheaper to
  // make them in cache, piece by piece, than to write them out and read them back.
  bool streams_filters;
  int64_t most_tiles;  // In one block.
};

// Tiles next to each other in one row of one image.
struct TileRow {
  int64_t image;
  int64_t y;  // Of the first output.
  int64_t x;
  Range tiles;  // Within the block.
};

void Zero(float* data, int64_t count) { std::fill_n(data, count, 0.0F); }

class WinogradKernel : public Kernel {
 public:
  WinogradKernel(const ConvProblem& problem, Variant variant, int threads)
      : p_(problem),
        streams_filters_(variant.streams_filters),
        threads_(threads),
        lanes_(CurrentVectorUnit().lanes<float>()),
        tiles_across_(CeilDiv(width().out, 4)),
        tiles_down_(CeilDiv(height().out, 4)),
        tiles_(p_.batch * tiles_down_ * tiles_across_),
        tile_blocks_(CeilDiv(tiles_, variant.most_tiles)) {
    const int64_t vectors = streams_filters_ ? 2 : CurrentVectorUnit().widest_panel;
    panel_width_ = std::min(vectors * lanes_, RoundUp(p_.out_channels, lanes_));
    panels_ = CeilDiv(p_.out_channels, panel_width_);
    // Threads share out the filters if there are few blocks, each transforming the same input.
    if (tile_blocks_ < threads || (streams_filters_ && tile_blocks_ < int64_t{4} * threads)) {
      panel_blocks_ = std::min(panels_, threads / std::gcd<int64_t>(tile_blocks_, threads));
    }
    if (panel_blocks_ == 1) tile_blocks_ = std::min(tiles_, RoundUp(tile_blocks_, threads));

    // Planes a power of two apart would share cache sets.
    const auto odd_vectors = [&](int64_t floats) { return (CeilDiv(floats, lanes_) | 1) * lanes_; };
    const int64_t block_tiles = CeilDiv(tiles_, tile_blocks_);
    input_stride_ = odd_vectors(p_.in_channels);
    input_plane_ = odd_vectors(block_tiles * input_stride_);
    product_plane_ = odd_vectors(block_tiles * panel_width_);
    filter_plane_ =
        odd_vectors((streams_filters_ ? std::min(p_.in_channels, kStreamedDepth) : p_.in_channels) *
                    panel_width_);
    ScratchLayout scratch;
    scratch.Add(kWinogradPlanes * input_plane_ * kFloat);
    products_at_ = scratch.Add(kWinogradPlanes * product_plane_ * kFloat);
    filters_at_ = scratch.Add(streams_filters_ ? kWinogradPlanes * filter_plane_ * kFloat : 0);
    thread_bytes_ = scratch.bytes();
  }

  int64_t tile_blocks() const { return tile_blocks_; }

  Footprint footprint() const {
    return {.scratch_bytes = threads_ * thread_bytes_,
            .packed_bytes = streams_filters_ ? 0 : panels_ * packed_panel_size() * kFloat,
            .packed_format = fmt::format("winograd panels of {}", panel_width_)};
  }

  Work work() const {
    const double in = Real(RoundUp(p_.in_channels, lanes_));
    const double out = Real(RoundUp(p_.out_channels, lanes_));
    const double tiles = Real(tiles_);
    const double block_tiles = tiles / Real(tile_blocks_);
    const double depth = Real(std::min(p_.in_channels, depth_at_once()));
    const double plane_bytes = kWinogradPlanes * kFloat;
    const double filter_bytes = plane_bytes * Real(p_.in_channels) * out;
    const double making_filters = p_.constant_weights ? 0 : 1.2;
    const double filter_passes =
        streams_filters_ ? 0.6 * Real(tile_blocks_) : making_filters + 0.35 * Real(tile_blocks_);
    // A block that outgrows the cache is read from further away, once per panel.
    const double spilling = thread_bytes_ > kCacheBytes ? 0.1 * Real(panels_ / panel_blocks_) : 0;
    const double staging = p_.channels_last ? 0.4 : 0.6;
    const int64_t tasks = tile_blocks_ * panel_blocks_;
    return {.flops = 2 * kWinogradPlanes * tiles * Real(p_.in_channels) * out *
                     Real(RoundUp(tasks, threads_)) / Real(tasks),
            .efficiency = 0.85 * depth / (depth + 12) * block_tiles / (block_tiles + 2),
            .moved_bytes = filter_passes * filter_bytes +
                           plane_bytes * tiles *
                               ((staging + spilling) * in * Real(panel_blocks_) + staging * out),
            .overhead_seconds = 2 * kParallelRegionSeconds};
  }

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    const int64_t pieces = CeilDiv(p_.in_channels, kStreamedDepth);
    ParallelFor(threads_, panels_ * pieces, [&](int64_t task, int /*worker*/) {
      const int64_t panel = task / pieces;
      const Range channels = Part(p_.in_channels, pieces, task % pieces);
      TransformFilters(static_cast<const float*>(weights), panel, channels,
                       reinterpret_cast<float*>(packed) + panel * packed_panel_size() +
                           channels.begin * panel_width_);
    });
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    ParallelFor(threads_, tile_blocks_ * panel_blocks_, [&](int64_t task, int worker) {
      std::byte* const mine = scratch + worker * thread_bytes_;
      auto* const inputs = reinterpret_cast<float*>(mine);
      auto* const products = reinterpret_cast<float*>(mine + products_at_);
      const Range tiles = Part(tiles_, tile_blocks_, task / panel_blocks_);
      const Range panels = Part(panels_, panel_blocks_, task % panel_blocks_);
      TransformInputs(static_cast<const float*>(operands.input), tiles, inputs);
      for (int64_t panel = panels.begin; panel < panels.end(); ++panel) {
        MultiplyPlanes(static_cast<const float*>(operands.weights), panel, tiles.size, inputs,
                       reinterpret_cast<float*>(mine + filters_at_), products);
        TransformOutputs(products, tiles, panel, operands);
      }
    });
  }

 private:
  const ops::ConvAxis& height() const { return p_.axes[1]; }
  const ops::ConvAxis& width() const { return p_.axes[2]; }
  int64_t packed_panel_size() const { return kWinogradPlanes * filter_plane_; }
  int64_t depth_at_once() const { return streams_filters_ ? kStreamedDepth : kDeepestProduct; }

  Range FiltersOf(int64_t panel) const {
    return {panel * panel_width_, std::min(panel_width_, p_.out_channels - panel * panel_width_)};
  }

  template <typename Visit>
  void ForEachTileRow(Range tiles, Visit visit) const {
    for (int64_t tile = tiles.begin; tile < tiles.end();) {
      const int64_t across = tile % tiles_across_;
      const int64_t down = tile / tiles_across_;
      const int64_t count = std::min({kStagedTiles, tiles_across_ - across, tiles.end() - tile});
      visit(TileRow{
          down / tiles_down_, down % tiles_down_ * 4, across * 4, {tile - tiles.begin, count}});
      tile += count;
    }
  }

  void TransformInputs(const float* x, Range tiles, float* planes) const {
    alignas(64) std::array<float, 6 * kStagedWidth * kMostLanes> staged;
    const int64_t staged_stride = kStagedWidth * lanes_;
    for (int64_t channel = 0; channel < p_.in_channels; channel += lanes_) {
      const Range channels = {channel, std::min(lanes_, p_.in_channels - channel)};
      ForEachTileRow(tiles, [&](const TileRow& row) {
        for (int64_t i = 0; i < 6; ++i) {
          StageInputRow(x + row.image * p_.in_channels * p_.in_positions(), channels,
                        row.y + i - height().pad_before,
                        {row.x - width().pad_before, 4 * row.tiles.size + 2},
                        staged.data() + i * staged_stride);
        }
        TransformInput(
            {staged.data(), staged_stride}, row.tiles.size,
            {planes + row.tiles.begin * input_stride_ + channel, input_plane_, input_stride_});
      });
    }
  }

  // `y` and `columns` may reach into the padding.
  void StageInputRow(const float* image, Range channels, int64_t y, Range columns,
                     float* staged) const {
    const int64_t first = std::max<int64_t>(columns.begin, 0);
    const int64_t count = std::min(columns.end(), width().in) - first;
    if (y < 0 || y >= height().in || count <= 0) return Zero(staged, columns.size * lanes_);
    const int64_t before = first - columns.begin;
    if (channels.size < lanes_) {
      Zero(staged, columns.size * lanes_);
    } else {
      Zero(staged, before * lanes_);
      Zero(staged + (before + count) * lanes_, (columns.size - before - count) * lanes_);
    }
    const Rows<float> to = {staged + before * lanes_, lanes_};
    const int64_t pixel = y * width().in + first;
    if (p_.channels_last) {
      const cpu::Run run = {channels.begin, 0, channels.size};
      CopyRuns({image + pixel * p_.in_channels, p_.in_channels}, to, count, {&run, 1});
    } else {
      Transpose({image + channels.begin * p_.in_positions() + pixel, p_.in_positions()}, to,
                channels.size, count);
    }
  }

  void TransformFilters(const float* w, int64_t panel, Range channels, float* planes) const {
    alignas(64) std::array<float, kStagedChannels * 9 * kMostLanes> staged;
    const Range filters = FiltersOf(panel);
    const int64_t filter_size = 9 * p_.in_channels;
    for (int64_t filter = 0; filter < filters.size; filter += lanes_) {
      const float* const first = w + (filters.begin + filter) * filter_size;
      const int64_t rows = std::min(lanes_, filters.size - filter);
      if (rows < lanes_) staged.fill(0);
      for (int64_t channel = channels.begin; channel < channels.end(); channel += kStagedChannels) {
        const int64_t count = std::min(kStagedChannels, channels.end() - channel);
        if (p_.filter_channels_last) {
          for (int64_t tap = 0; tap < 9; ++tap) {
            Transpose({first + tap * p_.in_channels + channel, filter_size},
                      {staged.data() + tap * lanes_, 9 * lanes_}, rows, count);
          }
        } else {
          Transpose({first + channel * 9, filter_size}, {staged.data(), lanes_}, rows, count * 9);
        }
        TransformFilter(staged.data(), count,
                        {planes + (channel - channels.begin) * panel_width_ + filter, filter_plane_,
                         panel_width_});
      }
    }
  }

  // Fetches one filter's taps for the piece that will be transformed next.
  void PrefetchFilter(const float* w, int64_t panel, int64_t filter, int64_t channel) const {
    if (channel >= p_.in_channels) {
      channel = 0;
      ++panel;
    }
    if (filter >= FiltersOf(panel).size) return;
    const float* const taps = w + (FiltersOf(panel).begin + filter) * 9 * p_.in_channels;
    const int64_t count = std::min(kStreamedDepth, p_.in_channels - channel);
    for (int64_t tap = 0; tap < 9; ++tap) {
      const int64_t start =
          p_.filter_channels_last ? tap * p_.in_channels + channel : channel * 9 + tap * count;
      for (int64_t i = 0; i < count; i += 16) __builtin_prefetch(taps + start + i, 0, 2);
    }
  }

  void MultiplyPlanes(const float* weights, int64_t panel, int64_t tiles, const float* inputs,
                      float* streamed, float* products) const {
    BlockProduct<float> product = {.rows = tiles,
                                   .columns = RoundUp(FiltersOf(panel).size, lanes_),
                                   .a_stride = input_stride_,
                                   .c_stride = panel_width_};
    for (int64_t channel = 0; channel < p_.in_channels; channel += depth_at_once()) {
      product.depth = std::min(depth_at_once(), p_.in_channels - channel);
      product.accumulate = channel > 0;
      const float* filters = streamed;
      if (streams_filters_) {
        TransformFilters(weights, panel, {channel, product.depth}, streamed);
      } else {
        filters = weights + panel * packed_panel_size() + channel * panel_width_;
      }
      for (int64_t plane = 0; plane < kWinogradPlanes; ++plane) {
        if (streams_filters_) PrefetchFilter(weights, panel, plane, channel + product.depth);
        product.a = inputs + plane * input_plane_ + channel;
        product.b = {filters + plane * filter_plane_, panel_width_, 0};
        product.c = products + plane * product_plane_;
        Multiply(product);
      }
    }
  }

  void TransformOutputs(float* products, Range tiles, int64_t panel,
                        const Operands& operands) const {
    alignas(64) std::array<float, 4 * kStagedWidth * kMostLanes> staged;
    const int64_t staged_stride = kStagedWidth * lanes_;
    const Range filters = FiltersOf(panel);
    for (int64_t filter = 0; filter < filters.size; filter += lanes_) {
      const Range channels = {filters.begin + filter, std::min(lanes_, filters.size - filter)};
      std::array<float, kMostLanes> bias = {};
      if (operands.bias != nullptr) {
        std::copy_n(static_cast<const float*>(operands.bias) + channels.begin, channels.size,
                    bias.begin());
      }
      ForEachTileRow(tiles, [&](const TileRow& row) {
        TransformOutput(
            {products + row.tiles.begin * panel_width_ + filter, product_plane_, panel_width_},
            row.tiles.size, bias.data(), {staged.data(), staged_stride});
        float* const image =
            static_cast<float*>(operands.output) + row.image * p_.out_channels * p_.out_positions();
        const Range columns = {row.x, std::min(4 * row.tiles.size, width().out - row.x)};
        for (int64_t i = 0; i < std::min<int64_t>(4, height().out - row.y); ++i) {
          UnstageOutputRow(staged.data() + i * staged_stride, channels, row.y + i, columns, image);
        }
      });
    }
  }

  void UnstageOutputRow(const float* staged, Range channels, int64_t y, Range columns,
                        float* image) const {
    const int64_t pixel = y * width().out + columns.begin;
    if (p_.channels_last) {
      const cpu::Run run = {0, channels.begin, channels.size};
      CopyRuns({staged, lanes_}, {image + pixel * p_.out_channels, p_.out_channels}, columns.size,
               {&run, 1});
    } else {
      Transpose({staged, lanes_},
                {image + channels.begin * p_.out_positions() + pixel, p_.out_positions()},
                columns.size, channels.size);
    }
  }

  ConvProblem p_;
  bool streams_filters_;
  int threads_;
  int64_t lanes_;
  int64_t tiles_across_;
  int64_t tiles_down_;
  int64_t tiles_;
  int64_t tile_blocks_;
  int64_t panel_width_ = 0;  // Filters that are multiplied together.
  int64_t panels_ = 0;
  int64_t panel_blocks_ = 1;
  // In floats: between one tile's transformed input and the next, and between planes.
  int64_t input_stride_ = 0;
  int64_t input_plane_ = 0;
  int64_t filter_plane_ = 0;
  int64_t product_plane_ = 0;
  // Offsets within one thread's scratch, which starts with the transformed input.
  int64_t products_at_ = 0;
  int64_t filters_at_ = 0;
  int64_t thread_bytes_ = 0;
};

bool Applies(const ConvProblem& p) {
  const auto is_plain_three = [](const ops::ConvAxis& axis) {
    return axis.kernel == 3 && axis.stride == 1 && axis.dilation == 1;
  };
  return p.pass == ops::ConvPass::kForward && p.dtype == DType::kFloat32 && p.groups == 1 &&
         p.spatial_rank == 2 && std::ranges::all_of(p.used_axes(), is_plain_three);
}

}  // namespace

void OfferWinograd(const ConvProblem& problem, int threads, Offers& offers) {
  if (!Applies(problem)) return;
  for (const bool streams_filters : {false, true}) {
    int64_t previous_blocks = 0;
    for (const int64_t most_tiles : {24, 56, 112}) {
      const WinogradKernel kernel(problem, {streams_filters, most_tiles}, threads);
      if (std::exchange(previous_blocks, kernel.tile_blocks()) == kernel.tile_blocks()) continue;
      offers.push_back({.name = fmt::format("winograd/f4x3/{}/tiles{}",
                                            streams_filters ? "streamed" : "packed", most_tiles),
                        .footprint = kernel.footprint(),
                        .work = kernel.work(),
                        .build = BuildCopyOf(kernel)});
    }
  }
}

}  // namespace kernpick::cpu

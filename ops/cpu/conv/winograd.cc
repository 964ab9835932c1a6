// Winograd's algorithm for the forward pass and the data gradient. F(4x4, 3x3) takes 36
// multiplications for 16 outputs, where the direct sum takes 144; F(2x2, 3x3) takes 16 for 4, with
// smaller transformed filters.
//
// It is fused: one thread takes a block of tiles through the input transform, the products and the
// output transform while the block is in its second-level cache.
#include <algorithm>
#include <numeric>

#include "fmt/format.h"
#include "ops/cpu/conv/algorithms.h"
#include "ops/cpu/conv/tiling.h"
#include "ops/cpu/conv/winograd_filters.h"
#include "ops/cpu/cost.h"
#include "ops/cpu/simd/multiply.h"
#include "ops/cpu/threads.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

constexpr int64_t kFloat = sizeof(float);
constexpr int64_t kCacheBytes = int64_t{1} << 20;
// How many channels' filters are transformed at a time, when that is not done ahead.
constexpr int64_t kStreamedDepth = 64;
// Longer sums are split, so that their error stays small.
constexpr int64_t kDeepestProduct = 256;

struct Variant {
  int64_t side;
  // Transformed filters are up to four times their size. With few tiles to use them on, it is
  // cheaper to make them in cache, piece by piece, than to write them out and read them back.
  bool streams_filters;
  int64_t most_tiles;  // In one block.
};

// The data gradient is a convolution of dy with mirrored filters. Its padding may be negative.
ConvProblem AsForward(ConvProblem p) {
  if (p.pass == ops::ConvPass::kForward) return p;
  std::swap(p.in_channels, p.out_channels);
  for (ops::ConvAxis& axis : p.axes) {
    std::swap(axis.in, axis.out);
    axis.pad_before = axis.kernel - 1 - axis.pad_before;
  }
  return p;
}

class WinogradKernel : public Kernel {
 public:
  WinogradKernel(const ConvProblem& problem, Variant variant, int threads)
      : p_(AsForward(problem)),
        tiling_(p_, variant.side),
        filters_(problem, variant.side),
        streams_filters_(variant.streams_filters),
        threads_(threads),
        lanes_(CurrentVectorUnit().lanes<float>()),
        tile_unit_(tiling_.UnitFor(variant.most_tiles)) {
    const int64_t vectors = streams_filters_ ? 2 : CurrentVectorUnit().widest_panel;
    panel_width_ = std::min(vectors * lanes_, RoundUp(p_.group_out(), lanes_));
    panels_ = CeilDiv(p_.group_out(), panel_width_);
    const int64_t units = tiling_.tiles() / tile_unit_;
    tile_blocks_ = CeilDiv(units, variant.most_tiles / tile_unit_);
    const int64_t tasks = p_.groups * tile_blocks_;
    // Threads share out the filters if there are few blocks, each transforming the same input.
    if (tasks < threads || (streams_filters_ && tasks < int64_t{4} * threads)) {
      panel_blocks_ = std::min(panels_, threads / std::gcd<int64_t>(tasks, threads));
    }
    if (panel_blocks_ == 1) {
      tile_blocks_ =
          std::min(units, RoundUp(tile_blocks_, threads / std::gcd<int64_t>(p_.groups, threads)));
    }

    const int64_t block_tiles = CeilDiv(units, tile_blocks_) * tile_unit_;
    input_stride_ = OddVectors(p_.group_in(), lanes_);
    input_plane_ = OddVectors(block_tiles * input_stride_, lanes_);
    product_plane_ = OddVectors(block_tiles * panel_width_, lanes_);
    filter_plane_ = OddVectors(std::min(p_.group_in(), depth_at_once()) * panel_width_, lanes_);
    ScratchLayout scratch;
    scratch.Add(tiling_.planes() * input_plane_ * kFloat);
    products_at_ = scratch.Add(tiling_.planes() * product_plane_ * kFloat);
    filters_at_ = scratch.Add(streams_filters_ ? piece_size() * kFloat : 0);
    thread_bytes_ = scratch.bytes();
  }

  int64_t tile_blocks() const { return tile_blocks_; }

  Footprint footprint() const {
    return {.scratch_bytes = threads_ * thread_bytes_,
            .packed_bytes =
                streams_filters_ ? 0 : p_.groups * panels_ * depth_blocks() * piece_size() * kFloat,
            .packed_format = fmt::format("winograd {} {} panels of {}", ops::ConvPassName(p_.pass),
                                         tiling_.side(), panel_width_)};
  }

  Work work() const {
    const double in = Real(RoundUp(p_.group_in(), lanes_));
    const double out = Real(RoundUp(p_.group_out(), lanes_));
    const double tiles = Real(tiling_.tiles());
    const double block_tiles = tiles / Real(tile_blocks_);
    const double depth = Real(std::min(p_.group_in(), depth_at_once()));
    const double planes = Real(tiling_.planes() * p_.groups);
    const double filter_bytes = planes * kFloat * Real(p_.group_in()) * out;
    const double making_filters = p_.constant_weights ? 0.4 : 1.7;
    const double filter_passes =
        streams_filters_ ? 0.4 * Real(tile_blocks_) : making_filters + 0.15 * Real(tile_blocks_);
    // A block that outgrows the cache is read from further away, once per panel.
    const double spilling = 0.2 * std::clamp(Real(thread_bytes_) / kCacheBytes - 1, 0.0, 1.0) *
                            Real(panels_ / panel_blocks_ + 1);
    const double staging = p_.channels_last ? 0.4 : 0.5;
    const int64_t tasks = p_.groups * tile_blocks_ * panel_blocks_;
    return {.flops = 2 * planes * tiles * Real(p_.group_in()) * out *
                     Real(RoundUp(tasks, threads_)) / Real(tasks),
            .efficiency = (streams_filters_ ? 0.68 : 0.76) * depth / (depth + 12) * block_tiles /
                          (block_tiles + 2),
            .moved_bytes = filter_passes * filter_bytes +
                           planes * kFloat * tiles *
                               ((staging + spilling) * in * Real(panel_blocks_) + staging * out),
            .overhead_seconds = 2 * kParallelRegionSeconds};
  }

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    ParallelFor(threads_, p_.groups * panels_ * depth_blocks(), [&](int64_t piece, int /*worker*/) {
      filters_.Transform(
          static_cast<const float*>(weights), BlockOf(piece),
          {reinterpret_cast<float*>(packed) + piece * piece_size(), filter_plane_, panel_width_});
    });
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    ParallelFor(threads_, p_.groups * tile_blocks_ * panel_blocks_, [&](int64_t task, int worker) {
      std::byte* const mine = scratch + worker * thread_bytes_;
      const int64_t group = task / (tile_blocks_ * panel_blocks_);
      const Range tiles =
          Part(tiling_.tiles(), tile_blocks_, task / panel_blocks_ % tile_blocks_, tile_unit_);
      const Range panels = Part(panels_, panel_blocks_, task % panel_blocks_);
      tiling_.LoadInputs(static_cast<const float*>(operands.input), tiles,
                         {group * p_.group_in(), p_.group_in()},
                         {reinterpret_cast<float*>(mine), input_plane_, input_stride_});
      for (int64_t panel = panels.begin; panel < panels.end(); ++panel) {
        for (int64_t i = 0; i < depth_blocks(); ++i) {
          MultiplyPlanes(static_cast<const float*>(operands.weights),
                         (group * panels_ + panel) * depth_blocks() + i, tiles.size, mine);
        }
        Range written = Piece(p_.group_out(), panel_width_, panel);
        written.begin += group * p_.group_out();
        tiling_.StoreOutputs(
            {reinterpret_cast<float*>(mine + products_at_), product_plane_, panel_width_}, tiles,
            written, static_cast<const float*>(operands.bias),
            static_cast<float*>(operands.output));
      }
    });
  }

 private:
  int64_t depth_at_once() const {
    return streams_filters_ ? kStreamedDepth
                            : CeilDiv(p_.group_in(), CeilDiv(p_.group_in(), kDeepestProduct));
  }
  int64_t depth_blocks() const { return CeilDiv(p_.group_in(), depth_at_once()); }
  // A piece is every plane of one panel and depth block. They are numbered in the order of use.
  int64_t piece_size() const { return tiling_.planes() * filter_plane_; }

  FilterBlock BlockOf(int64_t piece) const {
    const int64_t panel = piece / depth_blocks();
    return {panel / panels_ % p_.groups, Piece(p_.group_out(), panel_width_, panel % panels_),
            Piece(p_.group_in(), depth_at_once(), piece % depth_blocks())};
  }

  void MultiplyPlanes(const float* weights, int64_t piece, int64_t tiles, std::byte* mine) const {
    const FilterBlock block = BlockOf(piece);
    const FilterBlock next = BlockOf(piece + 1);
    auto* const streamed = reinterpret_cast<float*>(mine + filters_at_);
    if (streams_filters_)
      filters_.Transform(weights, block, {streamed, filter_plane_, panel_width_});
    BlockProduct<float> product = {
        .rows = tiles,
        .columns = RoundUp(block.written.size, lanes_),
        .depth = block.read.size,
        .a = reinterpret_cast<const float*>(mine) + block.read.begin,
        .a_stride = input_stride_,
        .b = {streams_filters_ ? streamed : weights + piece * piece_size(), panel_width_, 0},
        .c = reinterpret_cast<float*>(mine + products_at_),
        .c_stride = panel_width_,
        .accumulate = block.read.begin > 0};
    for (int64_t plane = 0; plane < tiling_.planes(); ++plane) {
      if (streams_filters_) {
        filters_.Prefetch(weights, next, tiling_.planes(), plane);
      } else {
        product.ahead = {product.b.data + filter_plane_, filter_plane_};
      }
      Multiply(product);
      product.a += input_plane_;
      product.b.data += filter_plane_;
      product.c += product_plane_;
    }
  }

  ConvProblem p_;
  Tiling tiling_;
  WinogradFilters filters_;
  bool streams_filters_;
  int threads_;
  int64_t lanes_;
  int64_t tile_unit_;
  int64_t tile_blocks_ = 0;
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

}  // namespace

void OfferWinograd(const ConvProblem& problem, int threads, Offers& offers) {
  if (!SuitsWinograd(problem) || problem.pass == ops::ConvPass::kBackwardFilter) return;
  for (const int64_t side : {4, 2}) {
    for (const bool streams_filters : {false, true}) {
      int64_t previous_blocks = 0;
      for (const int64_t most_tiles : {24, 56, 112}) {
        const WinogradKernel kernel(problem, {side, streams_filters, most_tiles}, threads);
        // These pay only if the filters take longer to fetch than to use.
        if ((side == 2 || streams_filters) && kernel.tile_blocks() > int64_t{2} * threads) continue;
        if (std::exchange(previous_blocks, kernel.tile_blocks()) == kernel.tile_blocks()) continue;
        offers.push_back({.name = fmt::format("winograd/f{}x3/{}/tiles{}", side,
                                              streams_filters ? "streamed" : "packed", most_tiles),
                          .footprint = kernel.footprint(),
                          .work = kernel.work(),
                          .build = BuildCopyOf(kernel)});
      }
    }
  }
}

}  // namespace kernpick::cpu

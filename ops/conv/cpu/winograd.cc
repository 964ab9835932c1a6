// Winograd's algorithm for the forward pass and the data gradient. F(4x4, 3x3) takes 36
// multiplications for 16 outputs, where the direct sum takes 144; F(2x2, 3x3) takes 16 for 4, with
// smaller transformed filters.
//
// It is fused: one thread takes a block of tiles through the input transform, the products and the
// output transform while the block is in its second-level cache.
//
// It is guarded: a tile that it is not accurate on is computed again as a direct sum, and a call
// that has too many of those is declined.
#include <algorithm>
#include <atomic>
#include <numeric>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/random.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/tiling.h"
#include "ops/conv/cpu/winograd_filters.h"
#include "ops/conv/cpu/winograd_mender.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

constexpr int64_t kCacheBytes = int64_t{1} << 20;
// How many channels' filters are transformed at a time, when that is not done ahead.
constexpr int64_t kStreamedDepth = 64;
// Longer sums are split, so that their error stays small.
constexpr int64_t kDeepestProduct = 256;
// Tiles are sampled until the sound ones lead or trail by this many.
constexpr int kConvincingLead = 2;
constexpr int kConvincingLag = 4;
constexpr int kMostSampledTiles = 12;
// In tiles times filters. Below this, a second sample would show in the layer's time.
constexpr int64_t kSmallLayer = 2048;
// Mending reads every filter, which with this few tiles takes about as long as a direct kernel.
constexpr int64_t kFewTiles = 16;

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

// One call's unsound tiles, numbered through the groups. Threads mark them at once.
class Marks {
 public:
  Marks(std::byte* memory, int64_t tiles) : marks_(reinterpret_cast<uint8_t*>(memory), tiles) {
    std::ranges::fill(marks_, 0);
  }

  void Add(int64_t tile) {
    if (std::atomic_ref(marks_[tile]).exchange(1, std::memory_order_relaxed) == 0) ++count_;
  }
  bool empty() const { return count_ == 0; }
  // Past this, mending them would take longer than a direct kernel takes for all.
  bool are_too_many() const { return 2 * count_ > std::ssize(marks_); }
  std::span<const uint8_t> Of(Range tiles) const { return marks_.subspan(tiles.begin, tiles.size); }

 private:
  std::span<uint8_t> marks_;
  std::atomic<int64_t> count_ = 0;
};

class WinogradRoutine : public Routine {
 public:
  WinogradRoutine(const ConvProblem& problem, Variant variant, int threads)
      : p_(AsForward(problem)),
        tiling_(p_, variant.side),
        filters_(problem, variant.side),
        streams_filters_(variant.streams_filters),
        threads_(threads),
        lanes_(CurrentVectorUnit().lanes<float>()),
        tile_unit_(tiling_.UnitFor(variant.most_tiles)) {
    const int64_t vectors = streams_filters_ ? 2 : CurrentVectorUnit().widest_panel;
    panel_width_ =
        std::min(vectors * lanes_, CurrentVectorUnit().PanelWidth<float>(p_.group_out()));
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
    block_bytes_ = scratch.bytes();
    const int64_t surveyed = packs() ? 1 : panel_width_ / lanes_;
    surveys_at_ = scratch.Add(surveyed * filters_.survey_size() * kFloat);
    trust_at_ = scratch.Add((packs() ? p_.groups : 1) * trust_size() * kFloat);
    thread_bytes_ =
        std::max(scratch.bytes(), TileMender::ThreadBytes(p_.group_in(), p_.group_out()));
  }

  int64_t tile_blocks() const { return tile_blocks_; }

  ops::MemoryNeeds memory() const {
    const int64_t pieces = streams_filters_ ? 0 : p_.groups * panels_ * depth_blocks();
    const std::string planes = fmt::format("{} panels of {}", tiling_.side(), panel_width_);
    return {.scratch_bytes = threads_ * thread_bytes_ + p_.groups * tiling_.tiles(),
            .packed_bytes = packs() ? (pieces_at() + pieces * piece_size()) * kFloat : 0,
            .packed_format = fmt::format("winograd {} {}", fmt::underlying(p_.pass),
                                         streams_filters_ ? "trust" : planes)};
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
    const double spilling = 0.2 * std::clamp(Real(block_bytes_) / kCacheBytes - 1, 0.0, 1.0) *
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

  bool Accepts(const Operands& operands) const override {
    return !filters_.LookUnsuited(static_cast<const float*>(operands.weights())) &&
           SampleIsSound(operands, nullptr);
  }

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    const auto trust_of = [&](int worker) {
      return Floats(scratch + worker * thread_bytes_, trust_at_);
    };
    for (int worker = 0; worker < threads_; ++worker)
      std::fill_n(trust_of(worker), pieces_at(), 1.0F);
    const int64_t vectors = CeilDiv(p_.group_out(), lanes_);
    ParallelFor(threads_, p_.groups * vectors, [&](int64_t task, int worker) {
      std::byte* const mine = scratch + worker * thread_bytes_;
      const int64_t group = task / vectors;
      const Range written = Piece(p_.group_out(), lanes_, task % vectors);
      for (int64_t i = 0; i < depth_blocks(); ++i) {
        const int64_t piece = (group * panels_ + written.begin / panel_width_) * depth_blocks() + i;
        const int64_t at = pieces_at() + piece * piece_size() + written.begin % panel_width_;
        float* const to = streams_filters_ ? Floats(mine, filters_at_) : Floats(packed, 0) + at;
        filters_.Transform(static_cast<const float*>(weights),
                           {group, written, BlockOf(piece).read}, {to, filter_plane_, panel_width_},
                           Floats(mine, surveys_at_));
      }
      filters_.LowerTrust(Floats(mine, surveys_at_), written.size,
                          trust_of(worker) + group * trust_size());
    });
    float* const trust = Floats(packed, 0);
    std::copy_n(trust_of(0), pieces_at(), trust);
    for (int worker = 1; worker < threads_; ++worker) {
      std::transform(trust, trust + pieces_at(), trust_of(worker), trust, std::ranges::min);
    }
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const auto* const trust = static_cast<const float*>(operands.packed);
    const bool is_wary =
        packs() && 2 * std::reduce(trust, trust + p_.group_in()) < Real(p_.group_in());
    if (is_wary && !SampleIsSound(operands, trust)) throw Declined();
    const int64_t tiles = tiling_.tiles();
    Marks marks(scratch + threads_ * thread_bytes_, p_.groups * tiles);
    ParallelFor(threads_, p_.groups * tile_blocks_ * panel_blocks_, [&](int64_t task, int worker) {
      if (!marks.are_too_many()) RunBlock(operands, task, scratch + worker * thread_bytes_, marks);
    });
    if (marks.are_too_many()) throw Declined();
    const TileMender mender(tiling_, filters_, p_.group_in(), p_.group_out());
    for (int64_t group = 0; group < p_.groups && !marks.empty(); ++group) {
      mender.Mend(operands, group, marks.Of({group * tiles, tiles}), threads_, scratch);
    }
  }

 private:
  static float* Floats(std::byte* area, int64_t offset) {
    return reinterpret_cast<float*>(area + offset);
  }

  // The packed form is each group's trust in its channels, then the pieces unless they are
  // streamed.
  bool packs() const { return !streams_filters_ || p_.constant_weights; }
  int64_t trust_size() const { return RoundUp(p_.group_in(), kMostLanes); }
  int64_t pieces_at() const { return p_.groups * trust_size(); }

  bool SampleIsSound(const Operands& operands, const float* trust) const {
    const int enough = tiling_.tiles() * p_.out_channels < kSmallLayer ? 1 : kConvincingLead;
    int lead = 0;
    for (int i = 0; i < kMostSampledTiles && lead < enough && lead > -kConvincingLag; ++i) {
      const auto tile = static_cast<int64_t>(ops::Random(i) % (p_.groups * tiling_.tiles()));
      const int64_t group = tile / tiling_.tiles();
      ++lead;
      tiling_.FindUnsound(static_cast<const float*>(operands.input()), {tile % tiling_.tiles(), 1},
                          {group * p_.group_in(), p_.group_in()},
                          trust != nullptr ? trust + group * trust_size() : nullptr,
                          [&](int64_t /*tile*/) { lead -= 2; });
      if (lead <= i && p_.groups * tiling_.tiles() <= kFewTiles) return false;
    }
    return lead >= 0;
  }

  void RunBlock(const Operands& operands, int64_t task, std::byte* mine, Marks& marks) const {
    const auto* const x = static_cast<const float*>(operands.input());
    const int64_t group = task / (tile_blocks_ * panel_blocks_);
    const Range channels = {group * p_.group_in(), p_.group_in()};
    const Range tiles =
        Part(tiling_.tiles(), tile_blocks_, task / panel_blocks_ % tile_blocks_, tile_unit_);
    const Range panels = Part(panels_, panel_blocks_, task % panel_blocks_);
    const auto mark = [&](int64_t tile) { marks.Add(group * tiling_.tiles() + tile); };
    tiling_.LoadInputs(x, tiles, channels, {Floats(mine, 0), input_plane_, input_stride_});
    float* const own_trust = Floats(mine, trust_at_);
    if (packs()) {
      const Range share = Part(tiles.size, panel_blocks_, task % panel_blocks_, tile_unit_);
      tiling_.FindUnsound(x, {tiles.begin + share.begin, share.size}, channels,
                          static_cast<const float*>(operands.packed) + group * trust_size(), mark);
    } else {
      std::fill_n(own_trust, trust_size(), 1.0F);
    }
    for (int64_t panel = panels.begin; panel < panels.end(); ++panel) {
      for (int64_t i = 0; i < depth_blocks(); ++i)
        MultiplyPlanes(operands, (group * panels_ + panel) * depth_blocks() + i, tiles.size, mine);
      Range written = Piece(p_.group_out(), panel_width_, panel);
      if (!packs()) filters_.LowerTrust(Floats(mine, surveys_at_), written.size, own_trust);
      written.begin += group * p_.group_out();
      tiling_.StoreOutputs({Floats(mine, products_at_), product_plane_, panel_width_}, tiles,
                           written, operands);
    }
    if (!packs()) tiling_.FindUnsound(x, tiles, channels, own_trust, mark);
  }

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

  void MultiplyPlanes(const Operands& operands, int64_t piece, int64_t tiles,
                      std::byte* mine) const {
    const auto* const weights = static_cast<const float*>(operands.weights());
    const auto* const packed = static_cast<const float*>(operands.packed);
    const FilterBlock block = BlockOf(piece);
    const FilterBlock next = BlockOf(piece + 1);
    float* const streamed = Floats(mine, filters_at_);
    if (streams_filters_) {
      filters_.Transform(weights, block, {streamed, filter_plane_, panel_width_},
                         packs() ? nullptr : Floats(mine, surveys_at_));
    }
    BlockProduct<float> product = {
        .rows = tiles,
        .columns = RoundUp(block.written.size, lanes_),
        .depth = block.read.size,
        .a = Floats(mine, 0) + block.read.begin,
        .a_stride = input_stride_,
        .b = {streams_filters_ ? streamed : packed + pieces_at() + piece * piece_size(),
              panel_width_, 0},
        .c = Floats(mine, products_at_),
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
  int64_t block_bytes_ = 0;  // The parts up to here, which should stay in the cache.
  int64_t surveys_at_ = 0;
  int64_t trust_at_ = 0;
  int64_t thread_bytes_ = 0;
};

}  // namespace

void ListWinograd(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  if (!SuitsWinograd(problem) || problem.pass == ops::ConvPass::kBackwardFilter) return;
  for (const int64_t side : {4, 2}) {
    for (const bool streams_filters : {false, true}) {
      int64_t previous_blocks = 0;
      for (const int64_t most_tiles : {24, 56, 112}) {
        const WinogradRoutine kernel(problem, {side, streams_filters, most_tiles}, threads);
        // These pay only if the filters take longer to fetch than to use.
        if ((side == 2 || streams_filters) && kernel.tile_blocks() > int64_t{2} * threads) continue;
        if (std::exchange(previous_blocks, kernel.tile_blocks()) == kernel.tile_blocks()) continue;
        algorithms.push_back(
            {.name = fmt::format("winograd/f{}x3/{}/tiles{}", side,
                                 streams_filters ? "streamed" : "packed", most_tiles),
             .memory = kernel.memory(),
             .work = kernel.work(),
             .build = BuildCopyOf(kernel),
             .may_decline = true,
             .finishes = true});
      }
    }
  }
}

}  // namespace kernpick::cpu

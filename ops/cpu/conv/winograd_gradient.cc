// Winograd's algorithm for the filter gradient. In each plane, a block of tiles gives the product
// of dy' and x, which is transformed back to 3x3 at once: no sum is kept in the larger form.
#include <algorithm>
#include <functional>
#include <numeric>

#include "fmt/format.h"
#include "ops/cpu/conv/algorithms.h"
#include "ops/cpu/conv/tiling.h"
#include "ops/cpu/cost.h"
#include "ops/cpu/simd/move.h"
#include "ops/cpu/simd/multiply.h"
#include "ops/cpu/threads.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

constexpr int64_t kFloat = sizeof(float);
constexpr int64_t kBlockFilters = 32;

struct Variant {
  int64_t side;
  // Threads divide the tiles, and their sums are added up in a fixed order; else x's channels.
  bool splits_tiles;
  int64_t most_tiles;
};

// Some filters of a group, and one vector of their channels.
struct SumBlock {
  int64_t group;
  Range filters;
  int64_t vector;
};

class GradientKernel : public Kernel {
 public:
  GradientKernel(const ConvProblem& problem, Variant variant, int threads)
      : p_(problem),
        tiling_(problem, variant.side),
        threads_(threads),
        lanes_(CurrentVectorUnit().lanes<float>()),
        vectors_(CeilDiv(p_.group_in(), lanes_)),
        panel_width_(std::min(CurrentVectorUnit().widest_panel, vectors_) * lanes_),
        panels_(CeilDiv(p_.group_in(), panel_width_)),
        filter_blocks_(CeilDiv(p_.group_out(), kBlockFilters)),
        tile_unit_(tiling_.UnitFor(variant.most_tiles)) {
    const int64_t units = tiling_.tiles() / tile_unit_;
    const int64_t share = threads / std::gcd<int64_t>(p_.groups, threads);
    panel_parts_ = variant.splits_tiles ? 1 : std::gcd(panels_, share);
    tile_parts_ = std::min(units, share / panel_parts_);
    tile_blocks_ =
        std::min(units, RoundUp(CeilDiv(units, variant.most_tiles / tile_unit_), tile_parts_));
    const int64_t block_tiles = CeilDiv(units, tile_blocks_) * tile_unit_;
    input_plane_ = OddVectors(block_tiles * panel_width_, lanes_);
    gradient_plane_ = OddVectors(block_tiles * kBlockFilters, lanes_);
    product_plane_ = OddVectors(kBlockFilters * panel_width_, lanes_);
    ScratchLayout scratch;
    scratch.Add(tiling_.planes() * input_plane_ * kFloat);
    gradients_at_ = scratch.Add(filter_blocks_ * tiling_.planes() * gradient_plane_ * kFloat);
    products_at_ = scratch.Add(tiling_.planes() * product_plane_ * kFloat);
    taps_at_ = scratch.Add(kBlockFilters * 9 * lanes_ * kFloat);
    thread_bytes_ = scratch.bytes();
  }

  std::pair<int64_t, int64_t> division() const { return {tile_blocks_, panel_parts_}; }

  Footprint footprint() const { return {threads_ * thread_bytes_ + sums_bytes()}; }

  Work work() const {
    const double tiles = Real(tiling_.tiles());
    const double depth = tiles / Real(tile_blocks_);
    const double in = Real(vectors_ * lanes_);
    const double out = Real(p_.group_out());
    const double planes = Real(tiling_.planes() * p_.groups);
    const int64_t tasks = p_.groups * tile_parts_ * panel_parts_;
    const double staging = p_.channels_last ? 0.5 : 0.65;
    return {.flops = 2 * planes * tiles * in * out * Real(RoundUp(tasks, threads_)) / Real(tasks),
            .efficiency = 0.72 * depth / (depth + 8),
            .moved_bytes = planes * kFloat * tiles * staging * (in + out * Real(panel_parts_)) +
                           Real(sums_bytes()) * (1 + 0.2 * Real(tile_blocks_ / tile_parts_)),
            .overhead_seconds = 2 * kParallelRegionSeconds};
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    auto* const sums = reinterpret_cast<float*>(scratch + threads_ * thread_bytes_);
    ParallelFor(threads_, p_.groups * tile_parts_ * panel_parts_, [&](int64_t task, int worker) {
      const int64_t part = task / panel_parts_ % tile_parts_;
      const Range blocks = Part(tile_blocks_, tile_parts_, part);
      for (int64_t block = blocks.begin; block < blocks.end(); ++block) {
        RunBlock(operands, {.group = task / (panel_parts_ * tile_parts_),
                            .tiles = Part(tiling_.tiles(), tile_blocks_, block, tile_unit_),
                            .panels = Part(panels_, panel_parts_, task % panel_parts_),
                            .accumulate = block > blocks.begin,
                            .mine = scratch + worker * thread_bytes_,
                            .sums = tile_blocks_ > 1 ? sums + part * part_size() : nullptr});
      }
    });
    if (tile_blocks_ == 1) return;
    ParallelFor(threads_, p_.groups * filter_blocks_, [&](int64_t task, int /*worker*/) {
      SumBlock block = {task / filter_blocks_,
                        Piece(p_.group_out(), kBlockFilters, task % filter_blocks_), 0};
      for (; block.vector < vectors_; ++block.vector) {
        float* const total = sums + OffsetOf(block);
        for (int64_t part = 1; part < tile_parts_; ++part) {
          const float* const other = total + part * part_size();
#pragma omp simd
          for (int64_t i = 0; i < block.filters.size * 9 * lanes_; ++i) total[i] += other[i];
        }
        Store(total, block, static_cast<float*>(operands.output));
      }
    });
  }

 private:
  struct Task {
    int64_t group;
    Range tiles;
    Range panels;
    bool accumulate;
    std::byte* mine;
    float* sums;  // Null if there is only one block, whose results are final.
  };

  int64_t part_size() const { return p_.out_channels * vectors_ * 9 * lanes_; }
  int64_t sums_bytes() const { return tile_blocks_ > 1 ? tile_parts_ * part_size() * kFloat : 0; }
  int64_t OffsetOf(const SumBlock& block) const {
    return ((block.group * vectors_ + block.vector) * p_.group_out() + block.filters.begin) * 9 *
           lanes_;
  }

  void RunBlock(const Operands& operands, const Task& task) const {
    auto* const gradients = reinterpret_cast<float*>(task.mine + gradients_at_);
    const int64_t block_size = tiling_.planes() * gradient_plane_;
    for (int64_t i = 0; i < filter_blocks_; ++i) {
      const Range filters = Piece(p_.group_out(), kBlockFilters, i);
      tiling_.LoadOutputGradients(static_cast<const float*>(operands.weights), task.tiles,
                                  {task.group * p_.group_out() + filters.begin, filters.size},
                                  {gradients + i * block_size, gradient_plane_, kBlockFilters});
    }
    for (int64_t panel = task.panels.begin; panel < task.panels.end(); ++panel) {
      const Range channels = Piece(p_.group_in(), panel_width_, panel);
      tiling_.LoadInputs(static_cast<const float*>(operands.input), task.tiles,
                         {task.group * p_.group_in() + channels.begin, channels.size},
                         {reinterpret_cast<float*>(task.mine), input_plane_, panel_width_});
      for (int64_t i = 0; i < filter_blocks_; ++i) {
        AddProducts(task, gradients + i * block_size, Piece(p_.group_out(), kBlockFilters, i),
                    channels, static_cast<float*>(operands.output));
      }
    }
  }

  void AddProducts(const Task& task, const float* gradients, Range filters, Range channels,
                   float* dw) const {
    auto* const products = reinterpret_cast<float*>(task.mine + products_at_);
    for (int64_t plane = 0; plane < tiling_.planes(); ++plane) {
      Multiply(BlockProduct<float>{
          .rows = filters.size,
          .columns = RoundUp(channels.size, lanes_),
          .depth = task.tiles.size,
          .a = gradients + plane * gradient_plane_,
          .a_stride = 1,
          .a_step = kBlockFilters,
          .b = {reinterpret_cast<const float*>(task.mine) + plane * input_plane_, panel_width_, 0},
          .c = products + plane * product_plane_,
          .c_stride = panel_width_,
          .ahead = {gradients + (plane + 1) * gradient_plane_, gradient_plane_}});
    }
    for (int64_t done = 0; done < channels.size; done += lanes_) {
      const SumBlock block = {task.group, filters, (channels.begin + done) / lanes_};
      float* const taps = task.sums != nullptr ? task.sums + OffsetOf(block)
                                               : reinterpret_cast<float*>(task.mine + taps_at_);
      TransformFilterGradient({products + done, product_plane_, panel_width_}, tiling_.side(),
                              filters.size, task.accumulate, taps);
      if (task.sums == nullptr) Store(taps, block, dw);
    }
  }

  void Store(const float* taps, const SumBlock& block, float* dw) const {
    const Range channels = Piece(p_.group_in(), lanes_, block.vector);
    float* filter = dw + (block.group * p_.group_out() + block.filters.begin) * 9 * p_.group_in();
    if (p_.filter_channels_last) {
      const cpu::Run run = {0, channels.begin, channels.size};
      return CopyRuns({taps, lanes_}, {filter, p_.group_in()}, 9 * block.filters.size, {&run, 1});
    }
    for (int64_t i = 0; i < block.filters.size; ++i, filter += 9 * p_.group_in()) {
      Transpose({taps + i * 9 * lanes_, lanes_}, {filter + 9 * channels.begin, 9}, 9,
                channels.size);
    }
  }

  ConvProblem p_;
  Tiling tiling_;
  int threads_;
  int64_t lanes_;
  int64_t vectors_;      // Of a group's input channels.
  int64_t panel_width_;  // Those that are multiplied together.
  int64_t panels_;
  int64_t filter_blocks_;
  int64_t tile_unit_;
  int64_t tile_blocks_ = 0;
  int64_t tile_parts_ = 0;
  int64_t panel_parts_ = 0;
  // In floats, between planes.
  int64_t input_plane_ = 0;
  int64_t gradient_plane_ = 0;
  int64_t product_plane_ = 0;
  // Offsets within one thread's scratch, which starts with the transformed input.
  int64_t gradients_at_ = 0;
  int64_t products_at_ = 0;
  int64_t taps_at_ = 0;
  int64_t thread_bytes_ = 0;
};

}  // namespace

void OfferWinogradGradient(const ConvProblem& problem, int threads, Offers& offers) {
  if (!SuitsWinograd(problem) || problem.pass != ops::ConvPass::kBackwardFilter) return;
  for (const int64_t side : {4, 2}) {
    std::vector<std::pair<int64_t, int64_t>> offered;
    for (const bool splits_tiles : {true, false}) {
      for (const int64_t most_tiles : {64, 128}) {
        const GradientKernel kernel(problem, {side, splits_tiles, most_tiles}, threads);
        if (side == 2 && kernel.division().first > threads) continue;
        if (std::ranges::count(offered, kernel.division()) != 0) continue;
        offered.push_back(kernel.division());
        offers.push_back(
            {.name = fmt::format("winograd/f{}x3/{}/tiles{}", side,
                                 splits_tiles ? "split_tiles" : "split_channels", most_tiles),
             .footprint = kernel.footprint(),
             .work = kernel.work(),
             .build = BuildCopyOf(kernel)});
      }
    }
  }
}

}  // namespace kernpick::cpu

// Winograd's algorithm for the filter gradient. In each plane, a block of tiles gives the product
// of dy' and x, which is transformed back to 3x3 at once: no sum is kept in the larger form.
// An audit then mends the taps that are not accurate, or declines the call.
#include <algorithm>
#include <array>
#include <numeric>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/sparse_gradient.h"
#include "ops/conv/cpu/tiling.h"
#include "ops/conv/cpu/winograd_audit.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

constexpr int64_t kBlockFilters = 32;
// A running sum drifts with its length.
constexpr int64_t kMostBlocksInPart = 512;

struct GradientVariant {
  int64_t side;
  // Threads divide the tiles, and their sums are added up in a fixed order; else x's channels.
  bool splits_tiles;
  int64_t most_tiles;
};

class GradientRoutine : public Routine {
 public:
  GradientRoutine(const ConvProblem& problem, GradientVariant variant, int threads)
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
    tile_parts_ *= CeilDiv(tile_blocks_, tile_parts_ * kMostBlocksInPart);
    const int64_t block_tiles = this->block_tiles();
    input_plane_ = OddVectors(block_tiles * panel_width_, lanes_);
    gradient_plane_ = OddVectors(block_tiles * kBlockFilters, lanes_);
    product_plane_ = OddVectors(kBlockFilters * panel_width_, lanes_);
    ScratchLayout scratch;
    scratch.Add(tiling_.planes() * input_plane_ * kFloat);
    gradients_at_ = scratch.Add(filter_blocks_ * tiling_.planes() * gradient_plane_ * kFloat);
    products_at_ = scratch.Add(tiling_.planes() * product_plane_ * kFloat);
    taps_at_ = scratch.Add(kBlockFilters * kGradientSums * lanes_ * kFloat);
    thread_bytes_ = std::max(scratch.bytes(), SparseGradient::ThreadBytes(p_));
  }

  std::pair<int64_t, int64_t> division() const { return {tile_blocks_, panel_parts_}; }

  ops::MemoryNeeds memory() const { return {audit_at() + GradientAudit::SharedBytes(p_)}; }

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
                           Real(sums_bytes() / kGradientSums * 9) *
                               (1 + 0.2 * Real(tile_blocks_ / tile_parts_)),
            .overhead_seconds = 2 * kParallelRegionSeconds};
  }

  bool Accepts(const Operands& operands) const override {
    return ChooseGradientRoute(p_, operands) != GradientRoute::kElsewhere;
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    if (ChooseGradientRoute(p_, operands) == GradientRoute::kSparse) {
      if (!SparseGradient(p_, operands, threads_, scratch).WriteAll()) throw Declined();
      return;
    }
    GradientAudit audit(p_, operands, block_tiles(), scratch + audit_at());
    auto* const sums = reinterpret_cast<float*>(scratch + threads_ * thread_bytes_);
    ParallelFor(threads_, p_.groups * tile_parts_ * panel_parts_, [&](int64_t task, int worker) {
      const int64_t part = task / panel_parts_ % tile_parts_;
      const Range blocks = Part(tile_blocks_, tile_parts_, part);
      for (int64_t block = blocks.begin; block < blocks.end() && !audit.is_abandoned(); ++block) {
        RunBlock(operands, {.group = task / (panel_parts_ * tile_parts_),
                            .tiles = Part(tiling_.tiles(), tile_blocks_, block, tile_unit_),
                            .panels = Part(panels_, panel_parts_, task % panel_parts_),
                            .accumulate = block > blocks.begin,
                            .mine = scratch + worker * thread_bytes_,
                            .sums = tile_blocks_ > 1 ? sums + part * part_size() : nullptr,
                            .audit = audit});
      }
    });
    if (tile_blocks_ > 1 && !audit.is_abandoned())
      AddParts(sums, audit, static_cast<float*>(operands.output()));
    if (!audit.Finish(threads_, scratch)) throw Declined();
  }

 private:
  struct Task {
    int64_t group;
    Range tiles;
    Range panels;
    bool accumulate;
    std::byte* mine;
    float* sums;  // Null if there is only one block, whose results are final.
    GradientAudit& audit;
  };

  int64_t block_tiles() const {
    return CeilDiv(tiling_.tiles() / tile_unit_, tile_blocks_) * tile_unit_;
  }
  int64_t audit_at() const { return threads_ * thread_bytes_ + sums_bytes(); }
  int64_t part_size() const { return p_.out_channels * vectors_ * kGradientSums * lanes_; }
  int64_t sums_bytes() const { return tile_blocks_ > 1 ? tile_parts_ * part_size() * kFloat : 0; }
  int64_t OffsetOf(const SumBlock& block) const {
    return ((block.group * vectors_ + block.vector) * p_.group_out() + block.filters.begin) *
           kGradientSums * lanes_;
  }

  void RunBlock(const Operands& operands, const Task& task) const {
    auto* const gradients = reinterpret_cast<float*>(task.mine + gradients_at_);
    const int64_t block_size = tiling_.planes() * gradient_plane_;
    for (int64_t i = 0; i < filter_blocks_; ++i) {
      const Range filters = Piece(p_.group_out(), kBlockFilters, i);
      tiling_.LoadOutputGradients(static_cast<const float*>(operands.weights()), task.tiles,
                                  {task.group * p_.group_out() + filters.begin, filters.size},
                                  {gradients + i * block_size, gradient_plane_, kBlockFilters});
    }
    for (int64_t panel = task.panels.begin; panel < task.panels.end(); ++panel) {
      const Range channels = Piece(p_.group_in(), panel_width_, panel);
      tiling_.LoadInputs(static_cast<const float*>(operands.input()), task.tiles,
                         {task.group * p_.group_in() + channels.begin, channels.size},
                         {reinterpret_cast<float*>(task.mine), input_plane_, panel_width_});
      for (int64_t i = 0; i < filter_blocks_; ++i) {
        if (task.audit.is_abandoned()) return;
        AddProducts(task, gradients + i * block_size, Piece(p_.group_out(), kBlockFilters, i),
                    channels, static_cast<float*>(operands.output()));
      }
    }
  }

  void AddProducts(const Task& task, const float* gradients, Range filters, Range channels,
                   float* dw) const {
    auto* const products = reinterpret_cast<float*>(task.mine + products_at_);
    for (int64_t plane = 0; plane < tiling_.planes(); ++plane) {
      for (int64_t i = plane; i < filters.size; i += tiling_.planes())
        PrefetchResults(task, filters.begin + i, channels, dw);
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
    // The plane of the second point takes in every pixel, so one row shows a NaN in x early.
    const float* const row = products + (tiling_.side() + 3) * product_plane_;
    if (!AreFinite(std::span(row, RoundUp(channels.size, lanes_)))) return task.audit.Abandon();
    for (int64_t done = 0; done < channels.size; done += lanes_) {
      const SumBlock block = {task.group, filters, (channels.begin + done) / lanes_};
      float* const taps = task.sums != nullptr ? task.sums + OffsetOf(block)
                                               : reinterpret_cast<float*>(task.mine + taps_at_);
      TransformFilterGradient({products + done, product_plane_, panel_width_}, tiling_.side(),
                              filters.size, task.accumulate, taps);
      if (task.sums == nullptr) Store(taps, block, task.audit, dw);
    }
  }

  // Where one filter's results go: they are far larger than the caches.
  void PrefetchResults(const Task& task, int64_t filter, Range channels, const float* dw) const {
    const auto fetch = [](const float* data, int64_t size) {
      for (int64_t i = 0; i < size; i += kLineFloats) __builtin_prefetch(data + i, 0, 2);
    };
    dw += (task.group * p_.group_out() + filter) * 9 * p_.group_in();
    if (task.sums != nullptr) {
      for (int64_t channel = channels.begin; channel < channels.end(); channel += lanes_)
        fetch(task.sums + OffsetOf({task.group, {filter, 1}, channel / lanes_}),
              kGradientSums * lanes_);
    } else if (p_.filter_channels_last) {
      for (int64_t tap = 0; tap < 9; ++tap)
        fetch(dw + tap * p_.group_in() + channels.begin, channels.size);
    } else {
      fetch(dw + 9 * channels.begin, 9 * channels.size);
    }
  }

  void AddParts(float* sums, GradientAudit& audit, float* dw) const {
    ParallelFor(threads_, p_.groups * filter_blocks_, [&](int64_t task, int /*worker*/) {
      SumBlock block = {task / filter_blocks_,
                        Piece(p_.group_out(), kBlockFilters, task % filter_blocks_), 0};
      for (; block.vector < vectors_; ++block.vector) {
        float* const total = sums + OffsetOf(block);
        for (int64_t part = 1; part < tile_parts_; ++part)
          AddGradientSums(total + part * part_size(), block.filters.size, total);
        Store(total, block, audit, dw);
      }
    });
  }

  void Store(const float* sums, const SumBlock& block, GradientAudit& audit, float* dw) const {
    audit.Note(block, sums);
    const Range channels = Piece(p_.group_in(), lanes_, block.vector);
    const int64_t filter_size = 9 * p_.group_in();
    const int64_t sums_size = kGradientSums * lanes_;
    float* const first = dw + (block.group * p_.group_out() + block.filters.begin) * filter_size;
    if (p_.filter_channels_last) {
      std::array<cpu::Run, 9> taps;
      for (int64_t tap = 0; tap < 9; ++tap)
        taps[tap] = {tap * lanes_, tap * p_.group_in() + channels.begin, channels.size};
      return CopyRuns({sums, sums_size}, {first, filter_size}, block.filters.size, taps);
    }
    for (int64_t i = 0; i < block.filters.size; ++i) {
      Transpose({sums + i * sums_size, lanes_}, {first + i * filter_size + 9 * channels.begin, 9},
                9, channels.size);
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

void ListWinogradGradient(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  if (!SuitsWinograd(problem) || problem.pass != ops::ConvPass::kBackwardFilter) return;
  for (const int64_t side : {4, 2}) {
    std::vector<std::pair<int64_t, int64_t>> listed;
    for (const bool splits_tiles : {true, false}) {
      for (const int64_t most_tiles : {64, 128}) {
        const GradientRoutine kernel(problem, {side, splits_tiles, most_tiles}, threads);
        if (side == 2 && kernel.division().first > threads) continue;
        if (std::ranges::count(listed, kernel.division()) != 0) continue;
        listed.push_back(kernel.division());
        algorithms.push_back(
            {.name = fmt::format("winograd/f{}x3/{}/tiles{}", side,
                                 splits_tiles ? "split_tiles" : "split_channels", most_tiles),
             .memory = kernel.memory(),
             .work = kernel.work(),
             .build = BuildCopyOf(kernel),
             .may_decline = true});
      }
    }
  }
}

}  // namespace kernpick::cpu

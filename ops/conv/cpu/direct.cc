// The forward pass and the data gradient with channels last, as products that read each patch
// where it lies in a padded band of the source. With few weights in a group, as in a first layer or
// a transposed one, gathering or scattering the patches would take longer than multiplying them.
#include <algorithm>
#include <array>
#include <vector>

#include "fmt/ranges.h"
#include "ops/backends/cpu/adapt.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/gemm/source.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/phases.h"

namespace kernpick::cpu {
namespace {

// A running sum drifts with its length.
constexpr int64_t kLongestPatch = 1280;
// The weights of a group's phase, and a band, stay in the second-level cache.
constexpr int64_t kMostPhaseWeights = int64_t{80} << 10;
constexpr int64_t kBandFloats = int64_t{24} << 10;
constexpr int64_t kMostStagedFloats = int64_t{1} << 22;
constexpr int64_t kMostPhases = 64;

// The targets that have the same taps.
struct DirectPhase {
  std::array<int64_t, 3> place;
  std::vector<int64_t> taps;    // In the order of a patch.
  std::vector<int64_t> pieces;  // Of a patch, in the band.
  int64_t packed_at = 0;        // In a group's weights.
};

class DirectRoutine : public Routine {
 public:
  DirectRoutine(const ops::ConvProblem& problem, int threads)
      : p_(problem),
        is_mirrored_(p_.pass == ops::ConvPass::kBackwardData),
        axes_{PhasedAxis(p_.axes[0], is_mirrored_), PhasedAxis(p_.axes[1], is_mirrored_),
              PhasedAxis(p_.axes[2], is_mirrored_)},
        read_(is_mirrored_ ? p_.group_out() : p_.group_in()),
        written_(is_mirrored_ ? p_.group_in() : p_.group_out()),
        threads_(threads),
        panel_width_(CurrentVectorUnit().PanelWidth<float>(written_)),
        row_size_(axes_[2].Source({0, axes_[2].cells}).size * pixel_size()) {
    const auto& [depth, down, across] = axes_;
    const int64_t fitting = (kBandFloats / (depth.extent * row_size_) - down.extent) / down.step;
    const int64_t height = std::max(fitting + 1, CeilDiv(down.extent, down.step));
    bands_ = std::min(down.cells, RoundUp(CeilDiv(down.cells, height),
                                          p_.batch * depth.cells >= threads ? 1 : threads));
    band_rows_ = down.Source({0, CeilDiv(down.cells, bands_)}).size;
    ListPhases();
  }

  bool is_modest() const {
    return band_size() <= kMostStagedFloats &&
           std::ranges::all_of(phases_, [&](const DirectPhase& phase) {
             return PatchOf(phase) <= kLongestPatch &&
                    PatchOf(phase) * written_ <= kMostPhaseWeights;
           });
  }

  ops::MemoryNeeds memory() const {
    // The order of the taps follows from these.
    const auto order = [](const ops::ConvAxis& axis) {
      return std::array{axis.stride, axis.dilation, axis.pad_before};
    };
    std::string format = fmt::format("direct panels of {}", panel_width_);
    for (const ops::ConvAxis& axis : p_.axes) format += fmt::format(" {}", order(axis));
    return {threads_ * band_size() * kFloat, p_.groups * group_size() * kFloat, std::move(format)};
  }

  Work work() const {
    const int64_t lanes = CurrentVectorUnit().lanes<float>();
    const double width = Real(axes_[2].cells);
    const double patch = Real(p_.taps() * read_) / Real(std::ssize(phases_));
    const double ends = Real(std::ssize(phases_[0].pieces)) + (written_ % lanes == 0 ? 12 : 40);
    const double making_weights = p_.constant_weights ? 0.25 : 2;
    return {.flops = p_.flops() * Real(RoundUp(written_, lanes)) / Real(written_) *
                     Real(RoundUp(tasks(), threads_)) / Real(tasks()),
            .efficiency = (panel_width_ == lanes ? 0.6 : 0.88) * width / (width + 1.5) * patch /
                          (patch + ends),
            .moved_bytes = kFloat * (0.4 * Real(tasks()) * Real(band_size()) +
                                     making_weights * Real(p_.w().elements())),
            .overhead_seconds = threads_ > 1 ? kParallelRegionSeconds : 0};
  }

  // The data gradient has no terms outside dy, where a staged zero times infinity would be a NaN.
  bool Accepts(const Operands& operands) const override {
    return !is_mirrored_ || CountNonFinite(p_.dtype, operands.weights(), p_.w().elements()) == 0;
  }

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    const int64_t filter = p_.taps() * p_.group_in();
    MatrixStack stack = {
        {{p_.groups, p_.taps()}, {p_.group_out() * filter, p_.group_in()}}, 1, filter};
    if (is_mirrored_) stack = stack.Transposed();
    const StridedSource<float> taps(weights, stack);
    const int threads = ThreadsFor(8 * Real(p_.w().elements()), threads_);
    ParallelFor(threads, p_.groups, [&](int64_t group, int /*worker*/) {
      float* const all = reinterpret_cast<float*>(packed) + group * group_size();
      std::fill_n(all, group_size(), 0.0F);
      for (const DirectPhase& phase : phases_) {
        Panels<float> to = {all + phase.packed_at, panel_width_, panel_width_ * PatchOf(phase)};
        for (const int64_t tap : phase.taps) {
          taps.Copy(group * p_.taps() + tap, {0, read_}, {0, written_}, to);
          to.data += read_ * panel_width_;
        }
      }
    });
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    ParallelFor(threads_, tasks(), [&](int64_t task, int worker) {
      float* const band = reinterpret_cast<float*>(scratch) + worker * band_size();
      const Band place = {task / bands_ / axes_[0].cells, task / bands_ % axes_[0].cells,
                          Part(axes_[1].cells, bands_, task % bands_)};
      StageBand(static_cast<const float*>(operands.input()), place, band);
      for (int64_t group = 0; group < p_.groups; ++group) {
        for (const DirectPhase& phase : phases_) RunPhase(operands, band, place, group, phase);
      }
    });
  }

 private:
  // In cells.
  struct Band {
    int64_t image;
    int64_t plane;
    Range rows;
  };

  int64_t pixel_size() const { return p_.groups * read_; }
  int64_t tasks() const { return p_.batch * axes_[0].cells * bands_; }
  int64_t group_size() const { return RoundUp(written_, panel_width_) * p_.taps() * read_; }
  int64_t band_size() const {
    return RoundUp(axes_[0].extent * band_rows_ * row_size_, kLineFloats);
  }
  int64_t PatchOf(const DirectPhase& phase) const { return std::ssize(phase.taps) * read_; }
  int64_t SourceSize(int axis) const { return is_mirrored_ ? p_.axes[axis].out : p_.axes[axis].in; }
  int64_t TargetSize(int axis) const { return is_mirrored_ ? p_.axes[axis].in : p_.axes[axis].out; }

  void ListPhases() {
    const auto& [depth, down, across] = axes_;
    phases_.resize(depth.phases * down.phases * across.phases);
    // Neighbouring taps of a row make one piece, if nothing lies between them.
    const bool joins = p_.groups == 1 && p_.axes[2].dilation == 1;
    for (const PhasedAxis::Reach& z : depth.reaches) {
      for (const PhasedAxis::Reach& y : down.reaches) {
        std::vector<bool> is_started(across.phases);
        for (const PhasedAxis::Reach& x : across.reaches) {
          DirectPhase& phase = phases_[(z.phase * down.phases + y.phase) * across.phases + x.phase];
          phase.taps.push_back((z.tap * p_.axes[1].kernel + y.tap) * p_.axes[2].kernel + x.tap);
          if (joins && is_started[x.phase]) continue;
          is_started[x.phase] = true;
          const int64_t row = (z.shift - depth.lowest) * band_rows_ + y.shift - down.lowest;
          phase.pieces.push_back(row * row_size_ + (x.shift - across.lowest) * pixel_size());
        }
      }
    }
    for (int64_t i = 0, at = 0; i < std::ssize(phases_); ++i) {
      phases_[i].place = {i / across.phases / down.phases, i / across.phases % down.phases,
                          i % across.phases};
      phases_[i].packed_at = at;
      at += RoundUp(written_, panel_width_) * PatchOf(phases_[i]);
    }
  }

  void StageBand(const float* source, const Band& place, float* band) const {
    const Range planes = axes_[0].Source({place.plane, 1});
    const Range rows = axes_[1].Source(place.rows);
    const Range columns = axes_[2].Source({0, axes_[2].cells});
    const Range inside = Inside(columns, SourceSize(2));
    const int64_t before = std::clamp<int64_t>(-columns.begin, 0, columns.size) * pixel_size();
    const int64_t copied = inside.size * pixel_size();
    for (int64_t z = planes.begin; z < planes.end(); ++z, band += band_rows_ * row_size_) {
      float* to = band;
      for (int64_t y = rows.begin; y < rows.end(); ++y, to += row_size_) {
        if (z < 0 || z >= SourceSize(0) || y < 0 || y >= SourceSize(1)) {
          std::fill_n(to, row_size_, 0.0F);
          continue;
        }
        const int64_t row = (place.image * SourceSize(0) + z) * SourceSize(1) + y;
        std::fill_n(to, before, 0.0F);
        std::copy_n(source + (row * SourceSize(2) + inside.begin) * pixel_size(), copied,
                    to + before);
        std::fill(to + before + copied, to + row_size_, 0.0F);
      }
    }
  }

  void RunPhase(const Operands& operands, const float* band, const Band& place, int64_t group,
                const DirectPhase& phase) const {
    const auto& [depth, down, across] = axes_;
    const int64_t z = place.plane * depth.phases + phase.place[0];
    const int64_t channel = group * written_;
    const int64_t channels = p_.groups * written_;
    const auto* const bias = static_cast<const float*>(operands.bias);
    BlockProduct<float> product = {
        .rows = CeilDiv(TargetSize(2) - phase.place[2], across.phases),
        .columns = written_,
        .depth = phase.pieces.empty() ? 0 : PatchOf(phase) / std::ssize(phase.pieces),
        .a_stride = across.step * pixel_size(),
        .b = {static_cast<const float*>(operands.packed) + group * group_size() + phase.packed_at,
              panel_width_, panel_width_ * PatchOf(phase)},
        .c_stride = across.phases * channels,
        .column_bias = bias != nullptr ? bias + channel : nullptr,
        .a_pieces = phase.pieces};
    for (int64_t i = 0; i < place.rows.size && z < TargetSize(0); ++i) {
      const int64_t y = (place.rows.begin + i) * down.phases + phase.place[1];
      if (y >= TargetSize(1)) break;
      const int64_t row = (place.image * TargetSize(0) + z) * TargetSize(1) + y;
      const int64_t at = (row * TargetSize(2) + phase.place[2]) * channels + channel;
      product.a = band + i * down.step * row_size_ + group * read_;
      product.c = static_cast<float*>(operands.output()) + at;
      product.finish = BlockFinish::Of(operands.finishing).Advanced(channel, at);
      Multiply(product);
    }
  }

  ops::ConvProblem p_;
  bool is_mirrored_;
  std::array<PhasedAxis, 3> axes_;
  // Channels of a group.
  int64_t read_;
  int64_t written_;
  int threads_;
  int64_t panel_width_;
  int64_t row_size_;       // Of a staged row, in floats.
  int64_t bands_ = 0;      // In one plane of cells.
  int64_t band_rows_ = 0;  // Those that are staged, in each of a band's planes.
  std::vector<DirectPhase> phases_;
};

}  // namespace

void ListDirect(const ops::ConvProblem& p, int threads, Algorithms& algorithms) {
  const auto is_modest = [](const ops::ConvAxis& axis) {
    return axis.stride <= kMostPhases && axis.kernel_extent() <= 128;
  };
  const bool is_mirrored = p.pass == ops::ConvPass::kBackwardData;
  if (p.dtype != DType::kFloat32 || !p.channels_last || p.pass == ops::ConvPass::kBackwardFilter ||
      p.is_pointwise() || !std::ranges::all_of(p.axes, is_modest) || p.taps() > kLongestPatch ||
      (is_mirrored && Volume(p.axes, &ops::ConvAxis::stride) > kMostPhases)) {
    return;
  }
  ops::ConvProblem uniform = p;
  uniform.filter_channels_last = true;
  const DirectRoutine kernel(uniform, ThreadsFor(p.flops(), threads));
  if (!kernel.is_modest()) return;
  algorithms.push_back(Adapt({.name = "direct/bands",
                              .memory = kernel.memory(),
                              .work = kernel.work(),
                              .build = BuildCopyOf(kernel),
                              .may_decline = is_mirrored,
                              .finishes = true},
                             p.description(), uniform.description(), threads));
}

}  // namespace kernpick::cpu

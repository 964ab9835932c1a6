// Depthwise convolutions, and those with narrow groups, in all three passes. Each lane takes one
// group, on bands of an image in a staging area.
//
// A pass reads a source and has a target: x and y, or for the data gradient dy and dx.
#include <algorithm>
#include <numeric>
#include <vector>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/images.h"
#include "ops/conv/cpu/phases.h"
#include "ops/conv/cpu/simd/taps.h"

namespace kernpick::cpu {
namespace {

using ops::ConvPass;
using ops::ConvProblem;

constexpr int64_t kWidestBand = 128;
// A running sum drifts with its length.
constexpr int64_t kMostTerms = 1024;
constexpr int64_t kMostBandsInPart = 256;

// One band of one image, for one vector of groups.
struct Band {
  int64_t image;
  Range groups;
  Range rows;  // In cells.
  Range columns;
};

class DepthwiseRoutine : public Routine {
 public:
  DepthwiseRoutine(const ConvProblem& problem, int64_t band_bytes, int threads)
      : p_(problem),
        is_mirrored_(p_.pass == ConvPass::kBackwardData),
        source_(is_mirrored_ ? Images::Y(p_) : Images::X(p_)),
        target_(is_mirrored_ ? Images::X(p_) : Images::Y(p_)),
        down_(p_.axes[1], is_mirrored_),
        across_(p_.axes[2], is_mirrored_),
        threads_(threads),
        lanes_(CurrentVectorUnit().lanes<float>()),
        slices_(CeilDiv(p_.groups, lanes_)) {
    band_width_ =
        RoundUp(CeilDiv(across_.cells, CeilDiv(across_.cells, kWidestBand)), kTapColumnUnit);
    source_row_ = across_.Source({0, band_width_}).size * lanes_;
    target_row_ = band_width_ * across_.phases * lanes_;
    const int64_t cell_bytes =
        (sources() * source_row_ * down_.step + target_row_ * down_.phases) * kFloat;
    // Each band stages its neighbours' edges again.
    const int64_t most_rows = std::max(band_bytes / cell_bytes, CeilDiv(down_.extent, down_.step));
    band_height_ = CeilDiv(down_.cells, CeilDiv(down_.cells, most_rows));
    source_plane_ = down_.Source({0, band_height_}).size * source_row_;
    ListTaps();
    ScratchLayout scratch;
    scratch.Add(sources() * source_plane_ * kFloat);
    target_at_ = scratch.Add(band_height_ * down_.phases * target_row_ * kFloat);
    weights_at_ = scratch.Add(group_weights() * lanes_ * kFloat);
    biases_at_ = scratch.Add(targets() * lanes_ * kFloat);
    thread_bytes_ = scratch.bytes();
  }

  int64_t bands() const {
    return CeilDiv(down_.cells, band_height_) * CeilDiv(across_.cells, band_width_);
  }

  ops::MemoryNeeds memory() const {
    const int64_t sums =
        p_.pass == ConvPass::kBackwardFilter ? slices_ * parts() * group_weights() * lanes_ : 0;
    return {threads_ * thread_bytes_ + sums * kFloat};
  }

  Work work() const {
    const double count = Real(p_.batch * slices_ * bands());
    const double staged =
        Real(sources() * source_plane_ + targets() * band_height_ * down_.phases * target_row_);
    return {
        .flops = 2 * count * Real(band_height_ * band_width_) * Real(group_weights() * lanes_),
        .efficiency = p_.channels_last ? 0.3 : 0.42,
        .moved_bytes = count * staged * kFloat * (p_.channels_last ? 0.3 : 0.5),
        .overhead_seconds = kParallelRegionSeconds + 0.1e-6 * count * Real(targets()) / threads_};
  }

  // The data gradient has no terms outside dy, where a staged zero times infinity would be a NaN.
  bool Accepts(const Operands& operands) const override {
    return !is_mirrored_ ||
           CountNonFinite(p_.dtype, operands.weights(), p_.groups * group_weights()) == 0;
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    if (p_.pass == ConvPass::kBackwardFilter) return RunFilterGradient(operands, scratch);
    const int64_t per_image = slices_ * bands();
    const int64_t tasks = std::min(p_.batch * per_image, int64_t{4} * threads_);
    ParallelFor(threads_, tasks, [&](int64_t task, int worker) {
      const Range mine = Part(p_.batch * per_image, tasks, task);
      for (int64_t i = mine.begin; i < mine.end(); ++i) {
        // In the order of memory.
        const int64_t slice = p_.channels_last ? i % slices_ : i % per_image / bands();
        const int64_t band = p_.channels_last ? i % per_image / slices_ : i % bands();
        RunBand(operands, BandOf(i / per_image, slice, band), scratch + worker * thread_bytes_);
      }
    });
  }

 private:
  // Channels per group.
  int64_t sources() const { return source_.channels / p_.groups; }
  int64_t targets() const { return target_.channels / p_.groups; }
  int64_t group_weights() const { return sources() * targets() * p_.taps(); }
  // From the staged weights of one target channel to the next one's.
  int64_t weight_step() const {
    return lanes_ * (!is_mirrored_             ? p_.group_in() * p_.taps()
                     : p_.filter_channels_last ? 1
                                               : p_.taps());
  }
  // Into which each slice's share of the filter gradient is cut: short, and enough for all threads.
  int64_t parts() const {
    const int64_t share = threads_ / std::gcd<int64_t>(slices_, threads_);
    const int64_t all = p_.batch * bands();
    return std::min(all, RoundUp(CeilDiv(all, kMostBandsInPart), share));
  }

  void ListTaps() {
    taps_.resize(down_.phases * across_.phases);
    const int64_t tap_stride = p_.filter_channels_last ? p_.group_in() : 1;
    const int64_t channel_stride = is_mirrored_              ? p_.group_in() * p_.taps()
                                   : p_.filter_channels_last ? 1
                                                             : p_.taps();
    for (int64_t channel = 0; channel < sources(); ++channel) {
      for (const PhasedAxis::Reach& y : down_.reaches) {
        for (const PhasedAxis::Reach& x : across_.reaches) {
          taps_[y.phase * across_.phases + x.phase].push_back(
              {channel * source_plane_ + (y.shift - down_.lowest) * source_row_ +
                   (x.shift - across_.lowest) * lanes_,
               (channel * channel_stride + (y.tap * p_.axes[2].kernel + x.tap) * tap_stride) *
                   lanes_});
        }
      }
    }
  }

  Band BandOf(int64_t image, int64_t slice, int64_t band) const {
    const int64_t per_row = CeilDiv(across_.cells, band_width_);
    return {image,
            Piece(p_.groups, lanes_, slice),
            Piece(down_.cells, band_height_, band / per_row),
            {band % per_row * band_width_, band_width_}};
  }

  // An array that has `count` values for each group, as one row of pixels.
  template <typename T>
  static Slice<T> PerGroup(T* data, Range groups, int64_t count) {
    return {data + groups.begin * count, groups.size, count, 1, 1, count};
  }

  // One channel of each of the band's groups, of which `rows` are moved.
  template <typename T>
  Slice<T> SliceOf(const Images& images, T* data, const Band& band, int64_t channel,
                   int64_t rows) const {
    const int64_t per_group = images.channels / p_.groups;
    Slice<T> slice = images.SliceOf(
        data, band.image, {band.groups.begin * per_group + channel, band.groups.size}, per_group);
    const int64_t below = rows * slice.width * slice.pixel_stride;
    const bool is_last_band = band.rows.end() == down_.cells;
    slice.ahead = p_.channels_last ? lanes_
                  : is_last_band
                      ? lanes_ * slice.channel_stride - band.rows.begin * below / band.rows.size
                      : below;
    return slice;
  }

  template <typename T>
  Slice<T> TargetSlice(T* data, const Band& band, int64_t channel) const {
    return SliceOf(target_, data, band, channel, band.rows.size * down_.phases);
  }

  Window TargetWindow(const Band& band) const {
    return {down_.Target(band.rows), across_.Target(band.columns)};
  }

  TapGrid GridOf(const Band& band, int64_t phase) const {
    const bool is_one_run = across_.phases == 1 && p_.axes[2].dilation == 1;
    return {taps_[phase],
            is_one_run ? p_.axes[2].kernel : 1,
            band.rows.size,
            band.columns.size,
            {down_.step * source_row_, across_.step * lanes_},
            {down_.phases * target_row_, across_.phases * lanes_}};
  }

  void StageSources(const Operands& operands, const Band& band, float* staged) const {
    for (int64_t channel = 0; channel < sources(); ++channel) {
      Stage(SliceOf(source_, static_cast<const float*>(operands.input()), band, channel,
                    band.rows.size * down_.step),
            {down_.Source(band.rows), across_.Source(band.columns)},
            staged + channel * source_plane_);
    }
  }

  void RunBand(const Operands& operands, const Band& band, std::byte* mine) const {
    auto* const source = reinterpret_cast<float*>(mine);
    auto* const target = reinterpret_cast<float*>(mine + target_at_);
    auto* const weights = reinterpret_cast<float*>(mine + weights_at_);
    auto* const biases = reinterpret_cast<float*>(mine + biases_at_);
    Stage(PerGroup(static_cast<const float*>(operands.weights()), band.groups, group_weights()),
          {{0, 1}, {0, group_weights()}}, weights);
    if (operands.bias != nullptr) {
      Stage(PerGroup(static_cast<const float*>(operands.bias), band.groups, targets()),
            {{0, 1}, {0, targets()}}, biases);
    } else {
      std::fill_n(biases, targets() * lanes_, 0.0F);
    }
    StageSources(operands, band, source);
    for (int64_t channel = 0; channel < targets(); ++channel) {
      for (int64_t phase = 0; phase < std::ssize(taps_); ++phase) {
        SumTaps(GridOf(band, phase), source, weights + channel * weight_step(),
                biases + channel * lanes_,
                target + phase / across_.phases * target_row_ + phase % across_.phases * lanes_);
      }
      Unstage(target, TargetWindow(band),
              TargetSlice(static_cast<float*>(operands.output()), band, channel));
    }
  }

  void AddBand(const Operands& operands, const Band& band, std::byte* mine, float* sums) const {
    auto* const source = reinterpret_cast<float*>(mine);
    auto* const target = reinterpret_cast<float*>(mine + target_at_);
    StageSources(operands, band, source);
    TapGrid grid = GridOf(band, 0);
    grid.columns = std::min(grid.columns, across_.cells - band.columns.begin);
    for (int64_t channel = 0; channel < targets(); ++channel) {
      Stage(TargetSlice(static_cast<const float*>(operands.weights()), band, channel),
            TargetWindow(band), target);
      CorrelateTaps(grid, source, target, sums + channel * weight_step());
    }
  }

  void RunFilterGradient(const Operands& operands, std::byte* scratch) const {
    auto* const all = reinterpret_cast<float*>(scratch + threads_ * thread_bytes_);
    const int64_t size = group_weights() * lanes_;
    ParallelFor(threads_, slices_ * parts(), [&](int64_t task, int worker) {
      std::fill_n(all + task * size, size, 0.0F);
      const Range mine = Part(p_.batch * bands(), parts(), task % parts());
      for (int64_t i = mine.begin; i < mine.end(); ++i) {
        AddBand(operands, BandOf(i / bands(), task / parts(), i % bands()),
                scratch + worker * thread_bytes_, all + task * size);
      }
    });
    for (int64_t slice = 0; slice < slices_; ++slice) {
      float* const total = all + slice * parts() * size;
      for (int64_t gap = 1; gap < parts(); gap *= 2) {
        for (int64_t part = 0; part + gap < parts(); part += 2 * gap) {
          float* const sum = total + part * size;
          std::transform(sum, sum + size, sum + gap * size, sum, std::plus());
        }
      }
      Unstage(total, {{0, 1}, {0, group_weights()}},
              PerGroup(static_cast<float*>(operands.output()), Piece(p_.groups, lanes_, slice),
                       group_weights()));
    }
  }

  ConvProblem p_;
  bool is_mirrored_;
  Images source_;
  Images target_;
  PhasedAxis down_;
  PhasedAxis across_;
  int threads_;
  int64_t lanes_;
  int64_t slices_;  // Vectors of groups.
  // In cells.
  int64_t band_width_ = 0;
  int64_t band_height_ = 0;
  // In floats, within the staging areas.
  int64_t source_row_ = 0;
  int64_t source_plane_ = 0;
  int64_t target_row_ = 0;
  std::vector<std::vector<Tap>> taps_;  // By phase.
  // Offsets within one thread's scratch, which starts with the sources.
  int64_t target_at_ = 0;
  int64_t weights_at_ = 0;
  int64_t biases_at_ = 0;
  int64_t thread_bytes_ = 0;
};

bool Applies(const ConvProblem& p) {
  constexpr int64_t kWidestGroup = 8;
  const auto is_modest = [](const ops::ConvAxis& axis) {
    return axis.stride <= 4 && axis.kernel_extent() <= 64;
  };
  // With channels last, a lane's groups must be neighbours in memory.
  const int64_t widest = p.channels_last ? 1 : kWidestGroup;
  return p.dtype == DType::kFloat32 && p.spatial_rank <= 2 && p.groups > 1 &&
         std::max(p.group_in(), p.group_out()) <= widest &&
         p.taps() * p.group_in() * p.group_out() <= 4096 && std::ranges::all_of(p.axes, is_modest);
}

}  // namespace

void ListDepthwise(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  if (!Applies(problem)) return;
  int64_t previous_bands = 0;
  for (const int64_t kibibytes : {32, 160}) {
    // Staging costs about as much as eight taps.
    const double effort = problem.flops() * (1 + 8 / Real(problem.taps()));
    const DepthwiseRoutine kernel(problem, kibibytes << 10, ThreadsFor(2 * effort, threads));
    if (std::exchange(previous_bands, kernel.bands()) == kernel.bands()) continue;
    algorithms.push_back({.name = fmt::format("depthwise/band{}k", kibibytes),
                          .memory = kernel.memory(),
                          .work = kernel.work(),
                          .build = BuildCopyOf(kernel),
                          .may_decline = problem.pass == ConvPass::kBackwardData,
                          .drifts = problem.pass != ConvPass::kBackwardFilter &&
                                    problem.reduction_length() > kMostTerms});
  }
}

}  // namespace kernpick::cpu

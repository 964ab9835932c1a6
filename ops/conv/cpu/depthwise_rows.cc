// Depthwise convolutions with channels last, in all three passes, a row at a time and with no
// staging. A pass reads a source and has a target: x and y, or for the data gradient dy and dx.
#include <algorithm>
#include <array>
#include <functional>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/simd/depthwise_row.h"
#include "ops/conv/cpu/tiling.h"

namespace kernpick::cpu {
namespace {

// A running sum of the filter gradient's drifts with its length.
constexpr int64_t kMostPixelsInPart = 4096;

class DepthwiseRowsRoutine : public Routine {
 public:
  DepthwiseRowsRoutine(const ops::ConvProblem& problem, int threads)
      : p_(problem),
        is_mirrored_(p_.pass == ops::ConvPass::kBackwardData),
        source_(is_mirrored_ ? Images::Y(p_) : Images::X(p_)),
        target_(is_mirrored_ ? Images::X(p_) : Images::Y(p_)),
        lanes_(CurrentVectorUnit().lanes<float>()),
        tap_stride_(OddVectors(p_.groups, lanes_)),
        threads_(threads) {}

  ops::MemoryNeeds memory() const {
    if (is_filter_pass()) return {(tap_stride_ + parts() * filter_size()) * kFloat};
    return {.packed_bytes = (tap_stride_ + filter_size()) * kFloat,
            .packed_format = fmt::format("taps {} apart", tap_stride_)};
  }

  Work work() const {
    const double spacing = is_mirrored_ ? Real(p_.axes[2].stride) : 1;
    const double idling = Real(RoundUp(rows(), threads_)) / Real(rows());
    return {
        .flops = p_.flops() * spacing * idling * Real(RoundUp(p_.groups, lanes_)) / Real(p_.groups),
        .efficiency = 0.6 * Real(p_.groups) / Real(p_.groups + lanes_),
        .moved_bytes = 0.1 * kFloat * Real(p_.x().elements() + p_.y().elements()),
        .overhead_seconds = threads_ > 1 ? kParallelRegionSeconds : 0};
  }

  // The data gradient has no terms between dy's pixels, where zero times infinity would be a NaN.
  bool Accepts(const Operands& operands) const override {
    return !is_mirrored_ ||
           CountNonFinite(p_.dtype, operands.weights(), p_.groups * p_.taps()) == 0;
  }

  // A pixel of zeros, and then each tap's weights.
  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    auto* const zeros = reinterpret_cast<float*>(packed);
    std::fill_n(zeros, tap_stride_, 0.0F);
    const Rows<float> taps = is_mirrored_ ? Rows<float>{zeros + filter_size(), -tap_stride_}
                                          : Rows<float>{zeros + tap_stride_, tap_stride_};
    Transpose({static_cast<const float*>(weights), p_.taps()}, taps, p_.groups, p_.taps());
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    if (is_filter_pass()) return RunFilterGradient(operands, reinterpret_cast<float*>(scratch));
    const auto* const zeros = static_cast<const float*>(operands.packed);
    const BlockFinish finish = BlockFinish::Of(operands.finishing);
    const int64_t tasks = std::min(rows(), int64_t{4} * threads_);
    ParallelFor(threads_, tasks, [&](int64_t task, int /*worker*/) {
      ForEachRow(operands, zeros, Part(rows(), tasks, task), [&](const auto& row, int64_t offset) {
        ConvolveRow(row, zeros + tap_stride_, static_cast<const float*>(operands.bias),
                    finish.Advanced(0, offset), static_cast<float*>(operands.output()) + offset);
      });
    });
  }

 private:
  bool is_filter_pass() const { return p_.pass == ops::ConvPass::kBackwardFilter; }
  int64_t rows() const { return p_.batch * target_.height; }
  int64_t filter_size() const { return p_.taps() * tap_stride_; }
  int64_t parts() const {
    return std::min(rows(), RoundUp(CeilDiv(rows() * target_.width, kMostPixelsInPart), threads_));
  }

  // The rows count through the batch. Each is visited with its offset in the target.
  void ForEachRow(const Operands& operands, const float* zeros, Range taken,
                  absl::FunctionRef<void(const DepthwiseRow&, int64_t)> visit) const {
    const auto& [depth, down, across] = p_.axes;
    std::array<DepthwiseRow::Source, kTallestDepthwiseKernel> sources;
    DepthwiseRow row = {
        .source_width = source_.width,
        .source_spacing = is_mirrored_ ? across.stride : 1,
        .target_width = target_.width,
        .channels = p_.groups,
        .kernel_width = across.kernel,
        .stride = is_mirrored_ ? 1 : across.stride,
        .padding = is_mirrored_ ? across.kernel - 1 - across.pad_before : across.pad_before,
        .tap_stride = tap_stride_,
        .zeros = zeros};
    for (int64_t i = taken.begin; i < taken.end(); ++i) {
      const int64_t image = i / target_.height;
      const int64_t y = i % target_.height;
      size_t count = 0;
      for (int64_t tap = 0; tap < down.kernel; ++tap) {
        const int64_t shift = tap * down.dilation - down.pad_before;
        if (is_mirrored_ && (y - shift) % down.stride != 0) continue;
        const int64_t read = is_mirrored_ ? (y - shift) / down.stride : y * down.stride + shift;
        if (read < 0 || read >= source_.height) continue;
        sources[count++] = {static_cast<const float*>(operands.input()) +
                                (image * source_.height + read) * source_.width * p_.groups,
                            (is_mirrored_ ? down.kernel - 1 - tap : tap) * across.kernel};
      }
      row.sources = {sources.data(), count};
      visit(row, i * target_.width * p_.groups);
    }
  }

  void RunFilterGradient(const Operands& operands, float* zeros) const {
    std::fill_n(zeros, tap_stride_, 0.0F);
    float* const all = zeros + tap_stride_;
    const int64_t size = filter_size();
    ParallelFor(threads_, parts(), [&](int64_t part, int /*worker*/) {
      std::fill_n(all + part * size, size, 0.0F);
      ForEachRow(operands, zeros, Part(rows(), parts(), part), [&](const auto& row, int64_t at) {
        CorrelateRow(row, static_cast<const float*>(operands.weights()) + at, all + part * size);
      });
    });
    for (int64_t gap = 1; gap < parts(); gap *= 2) {
      for (int64_t part = 0; part + gap < parts(); part += 2 * gap) {
        float* const sum = all + part * size;
        std::transform(sum, sum + size, sum + gap * size, sum, std::plus());
      }
    }
    auto* const filters = static_cast<float*>(operands.output());
    const int64_t last = RoundUp(p_.groups, lanes_) - lanes_;
    Transpose({all, tap_stride_}, {filters, p_.taps()}, p_.taps(), last);
    Transpose({all + last, tap_stride_}, {filters + (p_.groups - lanes_) * p_.taps(), p_.taps()},
              p_.taps(), lanes_);
  }

  ops::ConvProblem p_;
  bool is_mirrored_;
  Images source_;
  Images target_;
  int64_t lanes_;
  int64_t tap_stride_;
  int threads_;
};

}  // namespace

void ListDepthwiseRows(const ops::ConvProblem& p, int threads, Algorithms& algorithms) {
  const auto& [depth, down, across] = p.axes;
  if (p.dtype != DType::kFloat32 || !p.channels_last || p.spatial_rank > 2 || p.group_in() != 1 ||
      p.group_out() != 1 || p.groups < CurrentVectorUnit().lanes<float>() ||
      !HasDepthwiseRow(across.kernel, across.stride) || across.dilation != 1 ||
      down.kernel > kTallestDepthwiseKernel ||
      (p.pass == ops::ConvPass::kBackwardFilter && across.out > kMostPixelsInPart)) {
    return;
  }
  const DepthwiseRowsRoutine kernel(p, ThreadsFor(3 * p.flops(), threads));
  algorithms.push_back({.name = "depthwise/rows",
                        .memory = kernel.memory(),
                        .work = kernel.work(),
                        .build = BuildCopyOf(kernel),
                        .may_decline = p.pass == ops::ConvPass::kBackwardData,
                        .finishes = true});
}

}  // namespace kernpick::cpu

// The steps that take statistics, and the folding of a norm into an epilogue.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "config/errors.h"
#include "ops/program/parts.h"
#include "ops/program/simd/rows.h"
#include "ops/program/steps.h"

namespace kernpick::program {
namespace {

// So many are summed in float32, and those sums in float64.
constexpr int64_t kSummedRows = 128;

// An array with channels last, as one or more groups of rows.
struct Pixels {
  explicit Pixels(const Dims& shape, bool by_image = false)
      : layout(Layout::ChannelsLast(shape)),
        channels(shape[1]),
        groups(by_image ? shape[0] : 1),
        rows(layout.elements() / channels / groups) {}

  Layout per_channel() const { return {{channels}, {1}}; }

  Layout layout;
  int64_t channels;
  int64_t groups;
  int64_t rows;
};

// Two totals for each group and channel: all the firsts of a group, and then its seconds.
// add(offset, rows, floats, totals) takes in one block, with room for two floats per channel.
absl::StatusOr<const double*> Totals(Frame& frame, const Pixels& x, const auto& add) {
  const int threads = frame.backend().threads();
  const bool is_small = x.layout.elements() < cpu::kElementsPerTask;
  const int64_t parts = is_small ? 1 : std::min(x.rows, CeilDiv(threads, x.groups));
  const int64_t width = 2 * x.channels;
  const int64_t size = x.groups * width;
  KP_ASSIGN_OR_RETURN(void* const memory, frame.Scratch(parts * size * int64_t{sizeof(double)}));
  auto* const all = static_cast<double*>(memory);
  cpu::ParallelFor(is_small ? 1 : threads, x.groups * parts, [&](int64_t task, int /*worker*/) {
    const int64_t group = task / parts;
    double* const totals = all + task % parts * size + group * width;
    std::fill_n(totals, width, 0.0);
    std::vector<float> floats(width);
    const cpu::Range mine = cpu::Part(x.rows, parts, task % parts);
    for (int64_t row = mine.begin; row < mine.end(); row += kSummedRows) {
      std::ranges::fill(floats, 0.0F);
      add((group * x.rows + row) * x.channels, std::min(kSummedRows, mine.end() - row),
          floats.data(), totals);
    }
  });
  for (int64_t part = 1; part < parts; ++part)
    std::transform(all, all + size, all + part * size, all, std::plus());
  return all;
}

// Each channel's median of three pixels, which no single outlier can be.
std::vector<float> Typical(const float* x, int64_t rows, int64_t channels) {
  const float* const middle = x + rows / 2 * channels;
  const float* const last = x + (rows - 1) * channels;
  std::vector<float> medians(channels);
  for (int64_t i = 0; i < channels; ++i)
    medians[i] = std::max(std::min(x[i], middle[i]), std::min(std::max(x[i], middle[i]), last[i]));
  return medians;
}

absl::Status SumPixels(Frame& frame, bool by_image) {
  const Pixels pixels(frame.input(0)->shape(), by_image);
  const int64_t channels = pixels.channels;
  KP_ASSIGN_OR_RETURN(const float* const x, frame.FloatsOf(0, pixels.layout));
  const auto add = [&](int64_t offset, int64_t rows, float* sums, double* totals) {
    cpu::AddColumns(x + offset, rows, channels, sums);
    std::transform(totals, totals + channels, sums, totals, std::plus());
  };
  KP_ASSIGN_OR_RETURN(const double* const totals, Totals(frame, pixels, add));
  KP_ASSIGN_OR_RETURN(float* const y,
                      frame.NewFloats(0, by_image ? Layout::RowMajor({pixels.groups, channels})
                                                  : pixels.per_channel()));
  const double factor = by_image ? 1 / static_cast<double>(pixels.rows) : 1;
  for (int64_t group = 0; group < pixels.groups; ++group) {
    for (int64_t i = 0; i < channels; ++i)
      y[group * channels + i] = static_cast<float>(totals[2 * group * channels + i] * factor);
  }
  return absl::OkStatus();
}

absl::StatusOr<cpu::NormParts> NormPartsOf(Frame& frame, int64_t channels) {
  const Layout line = {{channels}, {1}};
  cpu::NormParts parts = {.channels = channels};
  KP_ASSIGN_OR_RETURN(parts.bias, frame.FloatsOf(kBias, line));
  KP_ASSIGN_OR_RETURN(parts.gain, frame.FloatsOf(kGain, line));
  KP_ASSIGN_OR_RETURN(parts.offset, frame.FloatsOf(kOffset, line));
  KP_ASSIGN_OR_RETURN(parts.mean, frame.FloatsOf(kMean, line));
  KP_ASSIGN_OR_RETURN(parts.variance, frame.FloatsOf(kVariance, line));
  if (parts.variance != nullptr) parts.epsilon = static_cast<float>(frame.step().reals[0]);
  return parts;
}

absl::StatusOr<ops::Finishing> Folded(Frame& frame, const cpu::NormParts& parts) {
  ops::Finishing steps = {.shift = parts.bias, .activation = frame.step().activation};
  if (parts.gain == nullptr && parts.variance == nullptr) return steps;
  KP_ASSIGN_OR_RETURN(void* const both, frame.Scratch(2 * parts.channels * int64_t{sizeof(float)}));
  auto* const scale = static_cast<float*>(both);
  cpu::Fold(parts, scale, scale + parts.channels);
  steps.scale = scale;
  steps.shift = scale + parts.channels;
  return steps;
}

}  // namespace

absl::StatusOr<ops::Finishing> FoldNorm(Frame& frame, int64_t channels) {
  KP_ASSIGN_OR_RETURN(const cpu::NormParts parts, NormPartsOf(frame, channels));
  return Folded(frame, parts);
}

absl::Status ImageMean(Frame& frame) { return SumPixels(frame, /*by_image=*/true); }

absl::Status ChannelSum(Frame& frame) { return SumPixels(frame, /*by_image=*/false); }

absl::Status BatchNorm(Frame& frame) {
  const Pixels pixels(frame.input(0)->shape());
  const int64_t channels = pixels.channels;
  KP_ASSIGN_OR_RETURN(const float* const x, frame.FloatsOf(0, pixels.layout));
  // Distances from a typical member lose little to cancellation, however far the mean is from
  // zero. Each block has such a pivot, and so have the totals.
  const std::vector<float> pivot = Typical(x, pixels.rows, channels);
  const auto add = [&](int64_t offset, int64_t rows, float* sums, double* totals) {
    const std::vector<float> own = Typical(x + offset, rows, channels);
    cpu::AddMoments(x + offset, own.data(), {}, rows, channels, sums, sums + channels);
    for (int64_t i = 0; i < channels; ++i) {
      const double apart = double{own[i]} - pivot[i];
      const double sum = sums[i] + static_cast<double>(rows) * apart;
      totals[i] += sum;
      totals[channels + i] += sums[channels + i] + apart * (sums[i] + sum);
    }
  };
  KP_ASSIGN_OR_RETURN(const double* const totals, Totals(frame, pixels, add));
  KP_ASSIGN_OR_RETURN(cpu::NormParts parts, NormPartsOf(frame, channels));
  std::array<float*, 4> made = {};
  for (size_t i = 0; i < made.size(); ++i) {
    KP_ASSIGN_OR_RETURN(made[i], frame.NewFloats(1 + i, pixels.per_channel()));
  }
  const auto [means, inverses, running_means, running_variances] = made;
  std::vector<float> variances(channels);
  const auto count = static_cast<double>(pixels.rows);
  const double momentum = frame.step().reals[1];
  for (int64_t i = 0; i < channels; ++i) {
    const double mean = pivot[i] + totals[i] / count;
    const double squares = std::max(totals[channels + i] - totals[i] * totals[i] / count, 0.0);
    means[i] = static_cast<float>(mean);
    variances[i] = static_cast<float>(squares / count);
    inverses[i] = static_cast<float>(1 / std::sqrt(squares / count + frame.step().reals[0]));
    running_means[i] = static_cast<float>((1 - momentum) * parts.mean[i] + momentum * mean);
    running_variances[i] =
        static_cast<float>((1 - momentum) * parts.variance[i] + momentum * squares / (count - 1));
  }
  parts.mean = means;
  parts.variance = variances.data();
  KP_ASSIGN_OR_RETURN(ops::Finishing steps, Folded(frame, parts));
  KP_ASSIGN_OR_RETURN(steps.residual, frame.FloatsOf(kResidual, pixels.layout));
  KP_ASSIGN_OR_RETURN(float* const y, frame.NewFloats(0, pixels.layout));
  return frame.backend().Run(ops::Finish{{pixels.rows, channels}, DType::kFloat32, x, y, steps});
}

absl::Status BatchNormGradient(Frame& frame) {
  const Pixels pixels(frame.input(1)->shape());
  const int64_t channels = pixels.channels;
  cpu::Gradient gradient = {.clamp = frame.step().activation};
  KP_ASSIGN_OR_RETURN(gradient.dy, frame.FloatsOf(0, pixels.layout));
  KP_ASSIGN_OR_RETURN(const float* const x, frame.FloatsOf(1, pixels.layout));
  KP_ASSIGN_OR_RETURN(const float* const gain, frame.FloatsOf(2, pixels.per_channel()));
  KP_ASSIGN_OR_RETURN(const float* const mean, frame.FloatsOf(3, pixels.per_channel()));
  KP_ASSIGN_OR_RETURN(const float* const inverse, frame.FloatsOf(4, pixels.per_channel()));
  KP_ASSIGN_OR_RETURN(gradient.y, frame.FloatsOf(5, pixels.layout));
  const auto add = [&](int64_t offset, int64_t rows, float* sums, double* totals) {
    cpu::AddMoments(x + offset, mean, gradient.From(offset), rows, channels, sums, sums + channels);
    std::transform(totals, totals + 2 * channels, sums, totals, std::plus());
  };
  KP_ASSIGN_OR_RETURN(const double* const totals, Totals(frame, pixels, add));
  KP_ASSIGN_OR_RETURN(float* const dx, frame.NewFloats(0, pixels.layout));
  KP_ASSIGN_OR_RETURN(float* const of_gain, frame.NewFloats(1, pixels.per_channel()));
  KP_ASSIGN_OR_RETURN(float* const of_offset, frame.NewFloats(2, pixels.per_channel()));
  std::vector<float> level(channels);
  std::vector<float> slope(channels);
  std::vector<float> factor(channels);
  const auto count = static_cast<double>(pixels.rows);
  for (int64_t i = 0; i < channels; ++i) {
    of_offset[i] = static_cast<float>(totals[i]);
    of_gain[i] = static_cast<float>(totals[channels + i] * inverse[i]);
    level[i] = static_cast<float>(totals[i] / count);
    slope[i] = static_cast<float>(totals[channels + i] * inverse[i] * inverse[i] / count);
    factor[i] = inverse[i] * (gain != nullptr ? gain[i] : 1);
  }
  ForEachPart(frame, pixels.rows, channels, [&](cpu::Range mine) {
    const int64_t at = mine.begin * channels;
    cpu::RemoveTrend(gradient.From(at), x + at, {mean, level.data(), slope.data(), factor.data()},
                     mine.size, channels, dx + at);
  });
  return absl::OkStatus();
}

absl::Status LayerNorm(Frame& frame) {
  const Layout layout = Layout::RowMajor(frame.input(0)->shape());
  const Layout row = Layout::RowMajor(frame.numbers(0));
  cpu::NormParts parts = {.channels = row.elements(),
                          .epsilon = static_cast<float>(frame.step().reals[0])};
  KP_ASSIGN_OR_RETURN(const float* const x, frame.FloatsOf(0, layout));
  KP_ASSIGN_OR_RETURN(parts.gain, frame.FloatsOf(1, row));
  KP_ASSIGN_OR_RETURN(parts.offset, frame.FloatsOf(2, row));
  KP_ASSIGN_OR_RETURN(float* const y, frame.NewFloats(0, layout));
  const int64_t size = parts.channels;
  ForEachPart(frame, layout.elements() / size, size, [&](cpu::Range mine) {
    cpu::NormaliseRows(parts, x + mine.begin * size, mine.size, y + mine.begin * size);
  });
  return absl::OkStatus();
}

}  // namespace kernpick::program

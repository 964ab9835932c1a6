#include "ops/conv/cpu/winograd_audit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/random.h"
#include "ops/conv/cpu/simd/winograd_transforms.h"
#include "ops/conv/cpu/sparse_gradient.h"

namespace kernpick::cpu {
namespace {

using ops::ConvProblem;

// Peaks come from a few small bands, whose part of dy fits the first-level cache.
constexpr int64_t kPeakSide = 7;
constexpr int64_t kMostPeakBands = 6;
constexpr int64_t kMostPeaksInBand = 8;
// Up to this density, direct sums over the nonzero values are faster than whole tiles.
constexpr double kDensestSparse = 0.25;

int64_t Lanes() { return CurrentVectorUnit().lanes<float>(); }

int64_t Positions(const ConvProblem& p) { return p.batch * p.in_positions(); }

int64_t DoubtBytes(const ConvProblem& p) {
  return RoundUp(p.in_channels * RoundUp(p.group_out(), Lanes()) * kFloat, kBufferAlignment);
}

struct Sampled {
  double density = 0;
  double magnitude = 0;  // The mean.
  bool has_fractions = false;
};

Sampled Sample(const void* data, int64_t size) {
  constexpr int kSamples = 128;
  // Loaded first, so that the cache misses overlap.
  std::array<float, kSamples> values;
  for (int i = 0; i < kSamples; ++i)
    values[i] = static_cast<const float*>(data)[ops::Random(i) % size];
  Sampled sampled;
  for (const float value : values) {
    sampled.density += value != 0 ? 1.0 / kSamples : 0;
    sampled.magnitude += std::abs(value) / double{kSamples};
    sampled.has_fractions = sampled.has_fractions || value != std::trunc(value);
  }
  return sampled;
}

// Whether one kernel's weakest tap is on course to pass the audit, judging by a corner of one
// image.
bool ProbeIsSound(const ConvProblem& p, const Operands& operands, uint64_t seed) {
  constexpr int64_t kSide = 8;
  // What the audit asks for, as a share of the root of a tap's summed squares.
  constexpr double kNeeded = 0.2;
  const auto any = [&](int64_t count) { return static_cast<int64_t>(ops::Random(seed++) % count); };
  const int64_t image = any(p.batch);
  const int64_t filter = any(p.out_channels);
  const int64_t channel = filter / p.group_out() * p.group_in() + any(p.group_in());
  const auto x =
      Images::X(p).SliceOf(static_cast<const float*>(operands.input()), image, {channel, 1});
  const auto dy =
      Images::Y(p).SliceOf(static_cast<const float*>(operands.weights()), image, {filter, 1});
  const Range rows = Inside({any(CeilDiv(dy.height, kSide)) * kSide, kSide}, dy.height);
  const Range columns = Inside({any(CeilDiv(dy.width, kSide)) * kSide, kSide}, dy.width);
  double weakest = std::numeric_limits<double>::infinity();
  double largest_squares = 0;
  for (int64_t tap = 0; tap < 9; ++tap) {
    const int64_t down = tap / 3 - p.axes[1].pad_before;
    const int64_t across = tap % 3 - p.axes[2].pad_before;
    const Range x_rows = Inside({rows.begin + down, rows.size}, x.height);
    const Range x_columns = Inside({columns.begin + across, columns.size}, x.width);
    if (x_rows.size == 0 || x_columns.size == 0) continue;
    double magnitudes = 0;
    double squares = 0;
    for (int64_t i = x_rows.begin; i < x_rows.end(); ++i) {
      for (int64_t j = x_columns.begin; j < x_columns.end(); ++j) {
        const double term = double{x.data[(i * x.width + j) * x.pixel_stride]} *
                            dy.data[((i - down) * dy.width + j - across) * dy.pixel_stride];
        magnitudes += std::abs(term);
        squares += term * term;
      }
    }
    weakest = std::min(weakest, magnitudes);
    largest_squares = std::max(largest_squares, squares);
  }
  const double scale = Real(p.batch * p.out_positions()) / Real(rows.size * columns.size);
  return weakest * scale >= kNeeded * std::sqrt(largest_squares * scale);
}

bool AnyProbeIsSound(const ConvProblem& p, const Operands& operands) {
  constexpr uint64_t kProbes = 6;
  for (uint64_t probe = 0; probe < kProbes; ++probe) {
    if (ProbeIsSound(p, operands, 8 * probe)) return true;
  }
  return false;
}

}  // namespace

GradientRoute ChooseGradientRoute(const ConvProblem& p, const Operands& operands) {
  constexpr double kFewestTerms = 8;
  const Sampled x = Sample(operands.input(), p.in_channels * Positions(p));
  const Sampled dy = Sample(operands.weights(), p.out_channels * p.batch * p.out_positions());
  const double term = x.magnitude * dy.magnitude;
  if (!std::isfinite(term)) return GradientRoute::kElsewhere;
  const double covered =
      Real(RoundUp(p.axes[1].out, 4) * RoundUp(p.axes[2].out, 4)) / Real(p.out_positions());
  if (x.density <= kDensestSparse * std::min(covered, 2.0)) return GradientRoute::kSparse;
  const bool suits = (x.has_fractions || dy.has_fractions) && term > 1e-30 && term < 1e24 &&
                     Real(Positions(p)) * x.density * dy.density >= kFewestTerms;
  return suits && AnyProbeIsSound(p, operands) ? GradientRoute::kWinograd
                                               : GradientRoute::kElsewhere;
}

int64_t GradientAudit::SharedBytes(const ConvProblem& p) {
  return DoubtBytes(p) +
         p.in_channels * kMostPeakBands * kMostPeaksInBand * int64_t{sizeof(Factor)};
}

GradientAudit::GradientAudit(const ConvProblem& problem, const Operands& operands, int64_t depth,
                             std::byte* shared)
    : p_(problem),
      operands_(operands),
      bands_(problem, kPeakSide),
      lanes_(Lanes()),
      filter_vectors_(CeilDiv(p_.group_out(), lanes_)),
      peak_bands_(std::min(kMostPeakBands, bands_.count())),
      // What must be shown grows with the root of the number of terms.
      peaks_in_band_(
          std::min(kMostPeaksInBand,
                   CeilDiv(6 + std::llround(0.3 * std::sqrt(Real(Positions(p_)))), peak_bands_))),
      // Set by measurement: the largest error seen is under 5e-5 of this share of the products.
      share_(7.5e-4F * std::sqrt(static_cast<float>(depth) + 40)),
      doubts_(reinterpret_cast<float*>(shared)),
      peaks_(reinterpret_cast<Factor*>(shared + DoubtBytes(problem))) {}

void GradientAudit::Note(const SumBlock& block, const float* sums) {
  const Range channels = Piece(p_.group_in(), lanes_, block.vector);
  for (int64_t done = 0; done < block.filters.size; done += lanes_) {
    alignas(64) std::array<float, kMostLanes * kMostLanes> doubts;
    const int64_t filters = std::min(lanes_, block.filters.size - done);
    if (filters < lanes_) doubts.fill(0);
    const float largest =
        FindDoubts(sums + done * kGradientSums * lanes_, filters, share_, doubts.data());
    if (std::isinf(largest)) {
      return Abandon();
    }
    if (largest > 0 && !has_doubts_.load(std::memory_order_relaxed)) has_doubts_ = true;
    const int64_t row = block.group * filter_vectors_ + (block.filters.begin + done) / lanes_;
    Transpose({doubts.data(), lanes_},
              {doubts_ + (row * p_.group_in() + channels.begin) * lanes_, lanes_}, lanes_,
              channels.size);
  }
}

bool GradientAudit::Finish(int threads, std::byte* scratch) {
  if (is_abandoned_) return false;
  if (!has_doubts_.exchange(false)) return true;
  ParallelFor(threads, CeilDiv(p_.in_channels, lanes_), [&](int64_t vector, int /*worker*/) {
    const Range channels = Piece(p_.in_channels, lanes_, vector);
    ListPeaks(channels, peaks_ + channels.begin * peak_bands_ * peaks_in_band_);
  });
  const int64_t thread_bytes = SparseGradient::ThreadBytes(p_);
  ParallelFor(threads, p_.groups * filter_vectors_, [&](int64_t task, int worker) {
    auto* const staged = reinterpret_cast<float*>(scratch + worker * thread_bytes);
    if (!SettleByPeaks(task, staged)) has_doubts_ = true;
  });
  return !has_doubts_ || SparseGradient(p_, operands_, threads, scratch).RewriteDoubtful(doubts_);
}

// Neighbours in a channel's list come from different bands.
void GradientAudit::ListPeaks(Range channels, Factor* peaks) const {
  alignas(64) std::array<float, kPeakSide * kPeakSide * kMostLanes> staged;
  alignas(64) std::array<float, kMostPeaksInBand * kMostLanes> magnitudes;
  alignas(64) std::array<int32_t, kMostPeaksInBand * kMostLanes> places;
  for (int64_t turn = 0; turn < peak_bands_; ++turn) {
    const int64_t band = Scattered(turn, bands_.count());
    const Window pixels = bands_.PixelsOf(band);
    Stage(bands_.SliceOf(operands_.input(), band, channels, Scattered(turn + 1, bands_.count())),
          pixels, staged.data());
    FindPeaks({staged.data(), pixels.rows.size, pixels.columns.size, bands_.row() * lanes_},
              peaks_in_band_, magnitudes.data(), places.data());
    const auto band_at = static_cast<int32_t>(turn * bands_.size() * lanes_);
    for (int64_t lane = 0; lane < channels.size; ++lane) {
      for (int64_t i = 0; i < peaks_in_band_; ++i) {
        peaks[(lane * peaks_in_band_ + i) * peak_bands_ + turn] = {
            magnitudes[i * lanes_ + lane], band_at + places[i * lanes_ + lane]};
      }
    }
  }
}

bool GradientAudit::SettleByPeaks(int64_t task, float* staged) const {
  const int64_t group = task / filter_vectors_;
  Range filters = Piece(p_.group_out(), lanes_, task % filter_vectors_);
  filters.begin += group * p_.group_out();
  const int64_t band_size = bands_.size() * lanes_;
  for (int64_t turn = 0; turn < peak_bands_; ++turn) {
    bands_.StagePartners(operands_.weights(), Scattered(turn, bands_.count()), filters,
                         Scattered(turn + 1, bands_.count()), staged + turn * band_size);
  }
  DropSigns(std::span(staged, peak_bands_ * band_size));
  const int64_t peaks = p_.group_in() * peak_bands_ * peaks_in_band_;
  return !cpu::SettleByPeaks(std::span(peaks_ + group * peaks, peaks), p_.group_in(), staged,
                             bands_.row() * lanes_, doubts_ + task * p_.group_in() * lanes_);
}

}  // namespace kernpick::cpu

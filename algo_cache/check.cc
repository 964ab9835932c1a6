#include "algo_cache/check.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

constexpr double kFloat64Limit = 1e-12;
constexpr double kFloat32Limit = 2e-5;
// The most that one rounding to nearest can change a number by, relatively.
constexpr double kFloat32Roundoff = 0x1p-24;
constexpr double kFloat16Roundoff = 0x1p-11;
constexpr double kBfloat16Roundoff = 0x1p-8;
constexpr double kTransformGain = 8;
constexpr double kFloat32Share = 5e-5;

struct Format {
  double largest;
  double exact;      // Every integer up to this fits.
  double underflow;  // What rounding near zero can lose.
};
constexpr std::array<Format, 4> kFormats = {{{1.7e308, 0x1p53, 0x1p-1022},
                                             {3.4e38, 0x1p24, 0x1p-126},
                                             {65504, 0x1p11, 0x1p-24},
                                             {3.3e38, 0x1p8, 0x1p-126}}};

double InputError(Rounding rounding) {
  switch (rounding) {
    case Rounding::kNone: return 0;
    // TF32 has float16's significand, but hardware may truncate to it.
    case Rounding::kTf32: return 3 * kFloat16Roundoff;
    case Rounding::kBfloat16: return kBfloat16Roundoff;
  }
  return 0;
}

// In roundoffs of the data's format. Independent roundings add up as their square root.
double SummingError(Accumulation accumulation, int64_t length) {
  constexpr double kMostPartialSums = 8;
  const auto terms = static_cast<double>(length);
  switch (accumulation) {
    case Accumulation::kFull: return 1;
    case Accumulation::kHalfPartialSums: return 0.6 * std::sqrt(kMostPartialSums);
    case Accumulation::kFloat16: return 1 + 0.6 * std::sqrt(terms);
  }
  return 1;
}

// The most that one output may be off by, as a share of the sum of its terms' magnitudes.
double ShareOfTerms(const Numerics& numerics, const Traits& traits) {
  const double summing = traits.accumulation == Accumulation::kFull
                             ? 1
                             : 4 * SummingError(traits.accumulation, numerics.reduction_length);
  switch (numerics.format) {
    case FloatFormat::kFloat64: return kFloat64Limit;
    case FloatFormat::kFloat32: return kFloat32Share + 2 * InputError(traits.rounding);
    case FloatFormat::kFloat16: return kFloat32Share + summing * kFloat16Roundoff;
    case FloatFormat::kBfloat16: return kFloat32Share + summing * kBfloat16Roundoff;
  }
  return 0;
}

}  // namespace

double RelativeError(std::span<const Sample> samples) {
  double error = 0;
  double values = 0;
  double terms = 0;
  for (const Sample& sample : samples) {
    error += std::pow(sample.actual - sample.expected.value, 2);
    values += std::pow(sample.expected.value, 2);
    terms += sample.expected.squared_terms;
  }
  return error == 0 ? 0 : std::sqrt(error / std::max(values, terms));
}

double Tolerance(const Numerics& numerics, const Traits& traits, int64_t sample_count) {
  // The error of a few samples strays further from its mean.
  const double spread = 1 + 3 / std::sqrt(static_cast<double>(std::max<int64_t>(sample_count, 1)));
  const double gain = spread * (traits.transforms ? kTransformGain : 1);
  const double summing = SummingError(traits.accumulation, numerics.reduction_length);
  const double drift = kFloat32Roundoff * std::sqrt(static_cast<double>(numerics.reduction_length));
  const double base = numerics.running_sums ? std::max(kFloat32Limit, drift) : kFloat32Limit;
  switch (numerics.format) {
    case FloatFormat::kFloat64: return kFloat64Limit;
    case FloatFormat::kFloat32: return base + gain * InputError(traits.rounding);
    case FloatFormat::kFloat16: return base + gain * summing * kFloat16Roundoff;
    case FloatFormat::kBfloat16: return base + gain * summing * kBfloat16Roundoff;
  }
  return 0;
}

absl::Status Judge(const Observation& observation, const Numerics& numerics, const Traits& traits) {
  if (!observation.guards_intact) {
    return absl::DataLossError("wrote outside its output or workspace");
  }
  if (!observation.inputs_unchanged) return absl::DataLossError("changed an input");
  if (!observation.keeps_nans) return absl::DataLossError("turned a NaN into a number");
  if (observation.non_finite_outputs > 0) {
    return absl::DataLossError(
        fmt::format("left {} outputs unwritten or not finite", observation.non_finite_outputs));
  }
  for (const std::vector<Sample>* samples : {&observation.samples, &observation.checksums}) {
    const double error = RelativeError(*samples);
    const double limit = Tolerance(numerics, traits,
                                   std::min(std::ssize(*samples), std::ssize(observation.samples)));
    if (!(error <= limit)) {
      return absl::DataLossError(
          fmt::format("relative error {:.2e} is over the limit of {:.2e}", error, limit));
    }
  }
  return absl::OkStatus();
}

absl::Status JudgeEach(std::span<const Sample> samples, const Numerics& numerics,
                       const Traits& traits) {
  const Format& format = kFormats.at(static_cast<size_t>(numerics.format));
  const bool is_plain =
      traits.rounding == Rounding::kNone && traits.accumulation == Accumulation::kFull;
  const double share = ShareOfTerms(numerics, traits);
  for (const auto& [actual, expected] : samples) {
    // Whether a sum near the format's end overflows depends on the order of its terms.
    if (std::isfinite(expected.magnitudes) && expected.magnitudes > format.largest) continue;
    const bool is_exact =
        is_plain && !expected.has_fractions && expected.magnitudes <= format.exact;
    const double limit = is_exact ? 0 : share * expected.magnitudes + format.underflow;
    const bool is_right = std::isfinite(expected.value) ? std::abs(actual - expected.value) <= limit
                          : std::isnan(expected.value)  ? std::isnan(actual)
                                                        : actual == expected.value;
    if (!is_right) {
      return absl::DataLossError(
          fmt::format("gave {:.9g} for {:.9g}, an output whose terms' magnitudes sum to {:.3g}",
                      actual, expected.value, expected.magnitudes));
    }
  }
  return absl::OkStatus();
}

}  // namespace kernpick::algo_cache

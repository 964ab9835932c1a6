// Judges a candidate's first run against a float64 reference.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "algo_cache/candidate.h"

namespace kernpick::algo_cache {

enum class FloatFormat { kFloat64, kFloat32, kFloat16, kBfloat16 };

struct Numerics {
  FloatFormat format = FloatFormat::kFloat32;
  int64_t reduction_length = 1;  // The products summed into one output.
  // The kernels may keep one float32 sum for all of them, whose error then grows with their number.
  bool running_sums = false;
};

// One output, as the reference computes it.
struct ReferenceSum {
  double value = 0;
  // Errors scale with the terms, so an output that happens to cancel is judged by these.
  double squared_terms = 0;
  double magnitudes = 0;
  bool has_fractions = false;

  void Add(double term) {
    value += term;
    squared_terms += term * term;
    magnitudes += std::abs(term);
    has_fractions |=
        !(std::abs(term) < 0x1p62) || term != static_cast<double>(static_cast<int64_t>(term));
  }
  void Add(const ReferenceSum& part) {
    value += part.value;
    squared_terms += part.squared_terms;
    magnitudes += part.magnitudes;
    has_fractions |= part.has_fractions;
  }
};

struct Sample {
  double actual = 0;
  ReferenceSum expected;
};

struct Observation {
  std::vector<Sample> samples;
  int64_t non_finite_outputs = 0;  // Among all outputs; the poison is NaN.
  bool guards_intact = true;
  bool inputs_unchanged = true;
  bool keeps_nans = true;
  std::vector<Sample> checksums;
};

// The relative L2 error over the samples.
double RelativeError(std::span<const Sample> samples);

// The largest RelativeError that honest arithmetic gives on random inputs.
double Tolerance(const Numerics& numerics, const Traits& traits, int64_t sample_count);

// OK, or what is wrong.
absl::Status Judge(const Observation& observation, const Numerics& numerics, const Traits& traits);

// Judges each output against its own terms, so it holds for any data.
absl::Status JudgeEach(std::span<const Sample> samples, const Numerics& numerics,
                       const Traits& traits);

}  // namespace kernpick::algo_cache

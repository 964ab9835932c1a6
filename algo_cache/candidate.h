// A way to solve a problem, as plain data: fit for a disk or a pipe.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace kernpick::algo_cache {

// What float32 inputs are rounded to before they are multiplied.
enum class Rounding { kNone, kTf32, kBfloat16 };
inline constexpr std::array<std::string_view, 3> kRoundingNames = {"none", "tf32", "bfloat16"};

// How products of 16-bit data are summed.
enum class Accumulation {
  kFull,             // In float32 or better throughout.
  kHalfPartialSums,  // In float32, but partial sums are combined in 16 bits.
  kFloat16,
};
inline constexpr std::array<std::string_view, 3> kAccumulationNames = {"full", "half_partial_sums",
                                                                       "float16"};

struct Traits {
  bool deterministic = true;
  Rounding rounding = Rounding::kNone;
  Accumulation accumulation = Accumulation::kFull;
  // Rounds values in a Winograd or Fourier domain, from which errors come back larger.
  bool transforms = false;

  bool operator==(const Traits&) const = default;
};

struct Candidate {
  std::string name;    // Stable, and unique within a problem.
  std::string recipe;  // What else its problem needs to rebuild it; never a position in a list.
  int64_t workspace_bytes = 0;
  Traits traits;
  // The heuristic's guess, which spares hopeless candidates a race. 0 means unknown.
  double estimated_seconds = 0;
  // For code that we cannot vouch for: even the heuristic checks it, once per problem.
  bool needs_check = false;
  // For a long ranking with no estimates: only this many of its first working members are raced.
  std::string family;
  int most_raced_in_family = 0;  // 0 means all.
  // These are of a candidate that a user has added, and are never stored.
  bool custom = false;
  bool in_process = false;   // The worker has no way to get it.
  std::string origin;        // What the worker's loader needs to get it.
  bool first_guess = false;  // The heuristic ranks it before the others, and not after.
  // The calling framework's own kernel. Its timed runs need not write the output.
  bool from_framework = false;
  // A guess at what building and checking it adds to a problem's first call. It is never stored.
  double set_up_seconds = 0;

  double first_call_seconds() const { return estimated_seconds + set_up_seconds; }
};

}  // namespace kernpick::algo_cache

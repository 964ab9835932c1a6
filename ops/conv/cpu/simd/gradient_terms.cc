#include "ops/conv/cpu/simd/gradient_terms.h"

#include <algorithm>
#include <limits>

#include "ops/backends/cpu/simd/targets.h"
#include "ops/conv/cpu/simd/winograd_transforms.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/conv/cpu/simd/gradient_terms.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/backends/cpu/simd/partial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// Below this, a direct sum's terms underflow too.
constexpr float kSmallestDoubt = 1e-37F;
constexpr float kLargestProduct = 1e30F;
// How many factors are taken between two looks at the sums.
constexpr int64_t kFirstPeaks = 6;
constexpr int64_t kMorePeaks = 3;
constexpr int64_t kMoreFactors = 16;

float FindAnyDoubts(const float* sums, int64_t items, float share, float* doubts) {
  const Tag d;
  Vector largest = hn::Zero(d);
  for (int64_t item = 0; item < items; ++item, sums += kGradientSums * kLanes) {
    const Vector size = hn::Load(d, sums + kProductSize * kLanes);
    if (!hn::AllTrue(d, hn::Lt(size, hn::Set(d, kLargestProduct))))
      return std::numeric_limits<float>::infinity();
    const Vector needed = hn::Mul(size, hn::Set(d, share));
    const Vector proven = hn::Load(d, sums + kProvenTerms * kLanes);
    const Vector doubt =
        hn::IfThenElseZero(hn::Gt(needed, hn::Max(proven, hn::Set(d, kSmallestDoubt))), needed);
    hn::Store(doubt, d, doubts + item * kLanes);
    largest = hn::Max(largest, doubt);
  }
  return hn::ReduceMax(d, largest);
}

void FindAnyPeaks(const StagedBand& x, int64_t count, float* magnitudes, int32_t* places) {
  const Tag d;
  const hn::RebindToSigned<Tag> integers;
  std::fill_n(magnitudes, count * kLanes, 0.0F);
  std::fill_n(places, count * kLanes, 0);
  const float* pixel = x.pixels;
  int64_t hand = 0;
  for (int64_t row = 0; row < x.rows; ++row) {
    for (int64_t column = 0; column < x.columns; ++column, pixel += kLanes) {
      const Vector magnitude = hn::Abs(hn::Load(d, pixel));
      const Vector peak = hn::Load(d, magnitudes + hand * kLanes);
      const auto place = hn::Set(integers, static_cast<int32_t>(row * x.dy_row + column * kLanes));
      hn::Store(hn::IfThenElse(hn::RebindMask(integers, hn::Gt(magnitude, peak)), place,
                               hn::Load(integers, places + hand * kLanes)),
                integers, places + hand * kLanes);
      hn::Store(hn::Max(magnitude, peak), d, magnitudes + hand * kLanes);
      hand = hand + 1 == count ? 0 : hand + 1;
    }
  }
}

HWY_INLINE auto Unsettled(const Vector (&magnitudes)[9], Vector doubt) {
  const auto least = [&](int i) HWY_ATTR {
    return hn::Min(magnitudes[i], hn::Min(magnitudes[i + 1], magnitudes[i + 2]));
  };
  return hn::Lt(hn::Min(least(0), hn::Min(least(3), least(6))), doubt);
}

HWY_INLINE void AddFactor(Factor factor, const float* dy, int64_t dy_row, Vector (&sums)[9]) {
  const Vector value = hn::Set(Tag(), factor.value);
  KP_UNROLL for (int y = 0; y < 3; ++y) {
    const float* const row = dy + (2 - y) * dy_row + factor.at;
    KP_UNROLL for (int x = 0; x < 3; ++x) {
      sums[3 * y + x] = hn::MulAdd(value, hn::Load(Tag(), row + (2 - x) * kLanes), sums[3 * y + x]);
    }
  }
}

bool SettleAnyByPeaks(std::span<const Factor> peaks, int64_t channels, const float* dy,
                      int64_t dy_row, float* doubts) {
  const Tag d;
  const int64_t count = std::ssize(peaks) / channels;
  bool is_any_left = false;
  for (int64_t channel = 0; channel < channels; ++channel, doubts += kLanes) {
    const Vector doubt = hn::Load(d, doubts);
    auto unsettled = hn::Gt(doubt, hn::Zero(d));
    Vector magnitudes[9];
    KP_UNROLL for (Vector& magnitude : magnitudes) magnitude = hn::Zero(d);
    for (int64_t i = 0; i < count && !hn::AllFalse(d, unsettled);) {
      for (const int64_t end = std::min(count, std::max(i + kMorePeaks, kFirstPeaks)); i < end;
           ++i) {
        AddFactor(peaks[channel * count + i], dy, dy_row, magnitudes);
      }
      unsettled = Unsettled(magnitudes, doubt);
    }
    hn::Store(hn::IfThenElseZero(unsettled, doubt), d, doubts);
    is_any_left = is_any_left || !hn::AllFalse(d, unsettled);
  }
  return is_any_left;
}

uint64_t FindAnyDoubtful(const float* doubts, int64_t vectors) {
  const Tag d;
  uint64_t doubtful = 0;
  for (int64_t i = 0; i < vectors; ++i)
    doubtful |= uint64_t{!hn::AllFalse(d, hn::Gt(hn::Load(d, doubts + i * kLanes), hn::Zero(d)))}
                << i;
  return doubtful;
}

void DropAnySigns(std::span<float> values) {
  for (size_t i = 0; i < values.size(); i += kLanes)
    hn::Store(hn::Abs(hn::Load(Tag(), &values[i])), Tag(), &values[i]);
}

bool AreAllFinite(std::span<const float> values) {
  Vector faults = hn::Zero(Tag());
  for (size_t i = 0; i < values.size(); i += kLanes) {
    const Vector value = hn::Load(Tag(), &values[i]);
    faults = hn::Or(faults, hn::Sub(value, value));
  }
  return hn::AllFalse(Tag(), hn::IsNaN(faults));
}

bool AppendAnyNonzeros(const PixelRows& x, FactorList& factors) {
  const Tag d;
  const hn::RebindToSigned<Tag> integers;
  const auto steps = hn::Mul(hn::Iota(integers, 0), hn::Set(integers, kLanes));
  const auto [pixels, stride, rows, columns, ahead, at, dy_row] = x;
  auto [values, places, count] = factors;
  Vector faults = hn::Zero(d);
  for (int64_t column = 0; column < columns; column += kLanes) {
    for (int64_t row = 0; row < rows; ++row) {
      const float* const from = pixels + row * stride + column;
      __builtin_prefetch(from + ahead, 0, 2);
      const Vector vector = LoadSome(d, from, columns - column);
      const auto first = static_cast<int32_t>(at + row * dy_row + column * kLanes);
      const auto is_nonzero = hn::Not(hn::Eq(vector, hn::Zero(d)));
      faults = hn::Or(faults, hn::Sub(vector, vector));
      // CompressStore is microcoded on AMD's CPUs.
      hn::StoreU(hn::Compress(vector, is_nonzero), d, values + count);
      hn::StoreU(hn::Compress(hn::Add(steps, hn::Set(integers, first)),
                              hn::RebindMask(integers, is_nonzero)),
                 integers, places + count);
      count += static_cast<int64_t>(hn::CountTrue(d, is_nonzero));
    }
  }
  factors.count = count;
  return hn::AllFalse(d, hn::IsNaN(faults));
}

bool AddAnyTerms(const FactorList& factors, const float* dy, int64_t dy_row, const float* doubts,
                 float* sums) {
  const Tag d;
  const auto [values, places, count] = factors;
  // The old sums join last, unless they only count towards the doubts.
  Vector added[9];
  KP_UNROLL for (int t = 0; t < 9; ++t) added[t] =
      doubts != nullptr ? hn::Load(d, sums + t * kLanes) : hn::Zero(d);
  const int64_t at_once = doubts != nullptr ? kMoreFactors : count;
  for (int64_t i = 0; i < count;) {
    for (const int64_t end = std::min(count, i + at_once); i < end; ++i)
      AddFactor({values[i], places[i]}, dy, dy_row, added);
    if (doubts != nullptr && hn::AllFalse(d, Unsettled(added, hn::Load(d, doubts)))) return true;
  }
  KP_UNROLL for (int t = 0; t < 9; ++t) {
    const Vector old = doubts != nullptr ? hn::Zero(d) : hn::Load(d, sums + t * kLanes);
    hn::Store(hn::Add(old, added[t]), d, sums + t * kLanes);
  }
  return false;
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

HWY_EXPORT(FindAnyDoubts);
HWY_EXPORT(FindAnyPeaks);
HWY_EXPORT(SettleAnyByPeaks);
HWY_EXPORT(FindAnyDoubtful);
HWY_EXPORT(DropAnySigns);
HWY_EXPORT(AreAllFinite);
HWY_EXPORT(AppendAnyNonzeros);
HWY_EXPORT(AddAnyTerms);

float FindDoubts(const float* sums, int64_t items, float share, float* doubts) {
  return HWY_DYNAMIC_DISPATCH(FindAnyDoubts)(sums, items, share, doubts);
}

void FindPeaks(const StagedBand& x, int64_t count, float* magnitudes, int32_t* places) {
  HWY_DYNAMIC_DISPATCH(FindAnyPeaks)(x, count, magnitudes, places);
}

bool SettleByPeaks(std::span<const Factor> peaks, int64_t channels, const float* dy, int64_t dy_row,
                   float* doubts) {
  return HWY_DYNAMIC_DISPATCH(SettleAnyByPeaks)(peaks, channels, dy, dy_row, doubts);
}

uint64_t FindDoubtful(const float* doubts, int64_t vectors) {
  return HWY_DYNAMIC_DISPATCH(FindAnyDoubtful)(doubts, vectors);
}

void DropSigns(std::span<float> values) { HWY_DYNAMIC_DISPATCH(DropAnySigns)(values); }

bool AreFinite(std::span<const float> values) { return HWY_DYNAMIC_DISPATCH(AreAllFinite)(values); }

bool AppendNonzeros(const PixelRows& x, FactorList& factors) {
  return HWY_DYNAMIC_DISPATCH(AppendAnyNonzeros)(x, factors);
}

bool AddTerms(const FactorList& factors, const float* dy, int64_t dy_row, const float* doubts,
              float* sums) {
  return HWY_DYNAMIC_DISPATCH(AddAnyTerms)(factors, dy, dy_row, doubts, sums);
}

}  // namespace kernpick::cpu
#endif

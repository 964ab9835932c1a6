#include "ops/attention/cpu/simd/scan.h"

#include <algorithm>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/attention/cpu/simd/scan.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/attention/cpu/simd/tiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

template <typename Stored>
class Scan {
 public:
  Scan(const AttentionProblem& p, const Head<Stored>& head, float* area)
      : p_(p), head_(head), layout_(p), area_(area) {}

  void Run(Range keys) const {
    const Tag d;
    for (int64_t row = 0; row < layout_.rows; ++row) {
      for (int64_t c = 0; c < p_.size; c += kLanes) {
        const Vector q = LoadWidened(d, RowOf(kQ, row) + c, p_.size - c);
        hn::StoreU(hn::Mul(q, hn::Set(d, static_cast<float>(p_.scale))), d,
                   area_ + row * layout_.q_stride + c);
      }
    }
    std::fill(area_ + layout_.results, area_ + layout_.size, 0.0F);
    std::fill_n(area_ + layout_.tops, layout_.rows, kHidden<float>);
    for (int64_t key = keys.begin; key < keys.end(); key += kScannedKeys) {
      const Range chunk = {key, std::min(kScannedKeys, keys.end() - key)};
      const Range seen = WriteBiases(chunk);
      if (seen.size == 0) continue;
      for (int64_t i = seen.begin / kLanes * kLanes; i < seen.end(); i += kLanes) Score(chunk, i);
      for (int64_t row = 0; row < layout_.rows; ++row) Weigh(row, seen);
      AddValues(chunk.begin, seen);
    }
  }

 private:
  const Stored* RowOf(ops::AttentionRole role, int64_t row) const {
    return head_.row(role, row % p_.queries) + row / p_.queries * p_.strides[role].head;
  }
  float* ScoresOf(int64_t row) const { return area_ + layout_.scores + row * kScannedKeys; }

  static HWY_INLINE void Fetch(const Stored* row, int64_t length) {
    constexpr int64_t kLine = 64 / sizeof(Stored);
    for (int64_t c = 0; c < length; c += kLine) __builtin_prefetch(row + c);
  }

  // Puts them where the scores will go, and gives the part of the chunk that any query sees.
  Range WriteBiases(Range chunk) const {
    const Tag d;
    const Vector hidden = hn::Set(d, kHidden<float>);
    int64_t first = chunk.size;
    int64_t last = -1;
    for (int64_t row = 0; row < layout_.rows; ++row) {
      const int64_t count = std::min(chunk.size, p_.KeysBefore(row % p_.queries + 1) - chunk.begin);
      const Stored* const mask = p_.has_mask ? RowOf(kMask, row) + chunk.begin : nullptr;
      for (int64_t i = 0; i < chunk.size; i += kLanes) {
        const int64_t lanes = std::clamp<int64_t>(count - i, 0, kLanes);
        Vector bias = mask != nullptr ? LoadWidened(d, mask + i, lanes) : hn::Zero(d);
        bias = hn::IfThenElse(hn::FirstN(d, lanes), bias, hidden);
        hn::StoreU(bias, d, ScoresOf(row) + i);
        const auto seen = hn::Not(hn::Eq(bias, hidden));
        if (hn::AllFalse(d, seen)) continue;
        first = std::min<int64_t>(first, i + hn::FindFirstTrue(d, seen));
        last = std::max<int64_t>(last, i + hn::FindLastTrue(d, seen));
      }
    }
    return {first, std::max<int64_t>(last + 1 - first, 0)};
  }

  // One vector of keys, from the chunk's `first`.
  void Score(Range chunk, int64_t first) const {
    const Tag d;
    const Stored* keys[kLanes];
    KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) keys[i] =
        head_.row(kK, chunk.begin + std::min(first + i, chunk.size - 1));
    const int64_t size = p_.size;
    for (int64_t row = 0; row < layout_.rows; ++row) {
      // Keys are read several at once, and values by columns. The hardware foresees neither.
      for (int64_t i = row; i < kLanes && first + i < chunk.size; i += layout_.rows) {
        const int64_t key = chunk.begin + first + i;
        Fetch(head_.row(kV, key), p_.value_size);
        Fetch(head_.row(kK, std::min(key + kLanes, p_.keys - 1)), size);
      }
      const float* const q = area_ + row * layout_.q_stride;
      Vector sums[kLanes];
      KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) sums[i] = hn::Zero(d);
      const auto add = [&](int64_t c, int64_t count) {
        const Vector factors = hn::LoadU(d, q + c);
        KP_UNROLL for (int64_t i = 0; i < kLanes; ++i) sums[i] =
            hn::MulAdd(factors, LoadWidened(d, keys[i] + c, count), sums[i]);
      };
      int64_t c = 0;
      for (; c + kLanes <= size; c += kLanes) add(c, kLanes);
      if (c < size) add(c, size - c);
      const Vector scores = FoldEach(d, sums, [](Vector a, Vector b) { return hn::Add(a, b); });
      float* const at = ScoresOf(row) + first;
      hn::StoreU(AddBias(d, scores, hn::LoadU(d, at)), d, at);
    }
  }

  void Weigh(int64_t row, Range seen) const {
    const Tag d;
    float* const scores = ScoresOf(row);
    const int64_t first = seen.begin / kLanes * kLanes;
    const Vector earlier = hn::Set(d, area_[layout_.tops + row]);
    Vector top = earlier;
    for (int64_t i = first; i < seen.end(); i += kLanes)
      top = hn::Max(top, hn::LoadU(d, scores + i));
    top = hn::MaxOfLanes(d, top);
    const Vector shift = ShiftFor(d, top);
    Vector sum = hn::Zero(d);
    for (int64_t i = first; i < seen.end(); i += kLanes) {
      const Vector weights = Exponential(d, hn::Sub(hn::LoadU(d, scores + i), shift));
      hn::StoreU(weights, d, scores + i);
      sum = hn::Add(sum, weights);
    }
    const float fading = hn::GetLane(Exponential(d, hn::Sub(earlier, shift)));
    area_[layout_.tops + row] = hn::GetLane(top);
    area_[layout_.fading + row] = fading;
    area_[layout_.sums + row] = area_[layout_.sums + row] * fading + hn::ReduceSum(d, sum);
  }

  void AddValues(int64_t chunk_begin, Range seen) const {
    const float* const fading = area_ + layout_.fading;
    const int64_t stride = layout_.result_stride;
    const auto add = [&]<int kVectors, bool kRagged = false>(int64_t first) {
      const int64_t column = first * kLanes;
      float* const results = area_ + layout_.results + column;
      const PanelProduct<float, Stored> product = {
          ScoresOf(0) + seen.begin,
          kScannedKeys,
          1,
          {head_.row(kV, chunk_begin + seen.begin) + column, head_.stride(kV)},
          seen.size,
          p_.value_size - column};
      MultiplyPanel<kVectors, kRagged>(
          product, {0, layout_.rows}, [=](int64_t row, int v, Vector sum) {
            const Tag d;
            float* const at = results + row * stride + v * kLanes;
            hn::StoreU(hn::MulAdd(hn::LoadU(d, at), hn::Set(d, fading[row]), sum), d, at);
          });
    };
    // A lone row needs a wide panel to keep the multipliers busy.
    constexpr int kWide = 8;
    int64_t done = 0;
    for (; layout_.rows == 1 && done + kWide <= p_.value_size / kLanes; done += kWide)
      add.template operator()<kWide>(done);
    ForEachPanel(p_.value_size / kLanes - done, [&]<int kVectors>(int64_t first) {
      add.template operator()<kVectors>(done + first);
    });
    if (p_.value_size % kLanes != 0) add.template operator()<1, true>(p_.value_size / kLanes);
  }

  const AttentionProblem& p_;
  const Head<Stored>& head_;
  ScanLayout layout_;
  float* area_;
};

template <typename Stored>
void ScanKeys(const AttentionProblem& p, const Head<Stored>& head, Range keys, float* area) {
  Scan<Stored>(p, head, area).Run(keys);
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

template <typename Stored>
void ScanKeys(const AttentionProblem& p, const Head<Stored>& head, Range keys, float* area) {
  HWY_EXPORT_T(Scans, ScanKeys<Stored>);
  HWY_DYNAMIC_DISPATCH_T(Scans)(p, head, keys, area);
}
template void ScanKeys(const AttentionProblem&, const Head<float>&, Range, float*);
template void ScanKeys(const AttentionProblem&, const Head<hwy::bfloat16_t>&, Range, float*);

}  // namespace kernpick::cpu
#endif

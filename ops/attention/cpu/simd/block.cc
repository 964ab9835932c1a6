// The scores are kept transposed, with a query in each lane. So k and v are broadcast from where
// they lie and never packed, and the softmax needs no sum across lanes.
#include "ops/attention/cpu/simd/block.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ops/backends/cpu/simd/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ops/attention/cpu/simd/block.cc"
#include "hwy/foreach_target.h"  // Must come before the next.
#include "ops/attention/cpu/simd/tiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {
namespace {

// Of some keys, those that any of some queries sees.
struct Sight {
  Range keys;
  int64_t first_biased;  // The earlier ones' scores need nothing added.
};

// A panel is a few vectors of queries. Its transposed operands are contiguous, and as wide as it
// is.
template <typename T>
class Block {
 public:
  Block(const AttentionProblem& p, Tiling tiling, const Head<T>& head, Range queries, T* scratch)
      : p_(p), tiling_(tiling), head_(head), queries_(queries) {
    const auto take = [&](int64_t rows) {
      return std::exchange(scratch, scratch + rows * tiling.queries);
    };
    q_ = take(p.size);
    o_ = take(p.value_size);
    shifts_ = take(1);
    factors_ = take(1);
    weights_ = take(tiling.keys);
    if (!p.is_backward()) return;
    d_o_ = take(p.value_size);
    dq_ = take(p.size);
    mean_slopes_ = take(1);
    slopes_ = take(tiling.keys);
    q_rows_ = take(RoundUp(p.size, kLanes));
    d_o_rows_ = take(RoundUp(p.value_size, kLanes));
  }

  bool Attend() {
    Gather(kQ, p_.size, q_, static_cast<T>(p_.scale));
    const bool is_sound = RunSoftmax();
    Scatter(o_, p_.value_size, kO);
    for (int64_t i = 0; p_.has_lse() && i < queries_.size; ++i)
      head_.lse(queries_.begin + i) = factors_[i] == 0 ? 0 : shifts_[i] - std::log(factors_[i]);
    return is_sound;
  }

  void Differentiate() {
    Gather(kQ, p_.size, q_, static_cast<T>(p_.scale));
    Gather(kDo, p_.value_size, d_o_);
    p_.has_lse() ? RecallSoftmax() : static_cast<void>(RunSoftmax());
    ForEachPanel(vectors(),
                 [&]<int kVectors>(int64_t first) { FindMeanSlopes<kVectors>(first * kLanes); });
    CopyRows(kQ, p_.size, q_rows_);
    CopyRows(kDo, p_.value_size, d_o_rows_);
    std::fill_n(dq_, p_.size * vectors() * kLanes, T{0});
    ForEachKeyBlock([&](Range block) {
      const Range keys = Look({0, queries_.size}, block).keys;
      if (keys.size == 0) return;
      ForEachPanel(vectors(), [&]<int kVectors>(int64_t first) {
        DifferentiatePanel<kVectors>(first * kLanes, keys);
      });
      AddToKeys(weights_, d_o_rows_, p_.value_size, kDv, keys);
      AddToKeys(slopes_, q_rows_, p_.size, kDk, keys);
    });
    Scatter(dq_, p_.size, kDq);
  }

 private:
  using D = hn::ScalableTag<T>;
  using V = hn::Vec<D>;
  static constexpr D d{};  // NOLINT(readability-identifier-naming): Highway's usual name.
  static constexpr int64_t kLanes = kLanesOf<T>;

  int64_t vectors() const { return CeilDiv(queries_.size, kLanes); }
  // The real queries among a panel's lanes.
  Range LanesOf(int64_t lane, int64_t width) const { return Inside({lane, width}, queries_.size); }

  void ForEachKeyBlock(const auto& visit) const {
    const int64_t keys = p_.KeysBefore(queries_.end());
    const int64_t blocks = CeilDiv(keys, tiling_.keys);
    for (int64_t i = 0; i < blocks; ++i) visit(Piece(keys, tiling_.keys, i));
  }

  // Between an operand's rows and transposed panels.
  void Gather(ops::AttentionRole role, int64_t size, T* panels, T factor = 1) const {
    ForEachPanel(vectors(), [&]<int kVectors>(int64_t first) {
      constexpr int64_t kWidth = kVectors * kLanes;
      const Range lanes = LanesOf(first * kLanes, kWidth);
      T* const panel = panels + lanes.begin * size;
      // Stale bytes could be denormals, which are slow even in lanes nobody reads.
      if (lanes.size != kWidth) std::fill_n(panel, size * kWidth, T{0});
      Transpose(head_.from(role, queries_.begin + lanes.begin), {panel, kWidth}, lanes.size, size);
      for (int64_t i = 0; factor != 1 && i < size * kWidth; i += kLanes)
        hn::StoreU(hn::Mul(hn::LoadU(d, panel + i), hn::Set(d, factor)), d, panel + i);
    });
  }
  void Scatter(const T* panels, int64_t size, ops::AttentionRole role) const {
    ForEachPanel(vectors(), [&]<int kVectors>(int64_t first) {
      const Range lanes = LanesOf(first * kLanes, kVectors * kLanes);
      Transpose({panels + lanes.begin * size, kVectors * kLanes},
                {head_.row(role, queries_.begin + lanes.begin), head_.stride(role)}, size,
                lanes.size);
    });
  }
  void CopyRows(ops::AttentionRole role, int64_t size, T* to) const {
    for (int64_t query = queries_.begin; query < queries_.end(); ++query) {
      for (int64_t c = 0; c < size; c += kLanes, to += kLanes)
        hn::StoreU(LoadSome(d, head_.row(role, query) + c, size - c), d, to);
    }
  }

  Sight Look(Range lanes, Range block) const {
    const Range queries = {queries_.begin + lanes.begin, lanes.size};
    const int64_t end = std::min(block.end(), p_.KeysBefore(queries.end()));
    int64_t first_biased = p_.causal ? queries.begin + 1 : end;
    if (!p_.has_mask) return {{block.begin, std::max<int64_t>(end - block.begin, 0)}, first_biased};
    int64_t first = end;
    int64_t last = end - 1;
    const int64_t rows = head_.stride(kMask) == 0 ? 1 : queries.size;
    for (int64_t key = block.begin; key < end; key += kLanes) {
      auto seen = hn::MaskFalse(d);
      auto biased = hn::MaskFalse(d);
      for (int64_t i = 0; i < rows; ++i) {
        const V bias = LoadSome(d, head_.row(kMask, queries.begin + i) + key, end - key);
        seen = hn::Or(seen, hn::Not(hn::Eq(bias, hn::Set(d, kHidden<T>))));
        biased = hn::Or(biased, hn::Not(hn::Eq(bias, hn::Zero(d))));
      }
      seen = hn::And(seen, hn::FirstN(d, end - key));
      if (!hn::AllFalse(d, biased))
        first_biased = std::min<int64_t>(first_biased, key + hn::FindFirstTrue(d, biased));
      if (hn::AllFalse(d, seen)) continue;
      first = std::min<int64_t>(first, key + hn::FindFirstTrue(d, seen));
      last = key + hn::FindLastTrue(d, seen);
    }
    return {{first, last + 1 - first}, first_biased};
  }

  // Puts the biases where the scores will go. `scores` starts at the first key in sight.
  template <int kVectors>
  void WriteBiases(Range lanes, const Sight& sight, Rows<T> scores) const {
    const int64_t first = std::max(sight.first_biased, sight.keys.begin);
    const int64_t end = sight.keys.end();
    if (first >= end) return;
    const int64_t query = queries_.begin + lanes.begin;
    const auto row = [&](int64_t key) {
      return scores.data + (key - sight.keys.begin) * scores.stride;
    };
    const bool varies = p_.has_mask && head_.stride(kMask) != 0;
    for (int64_t key = first; key < end && (!varies || lanes.size < kVectors * kLanes); ++key) {
      const V bias = hn::Set(d, p_.has_mask && !varies ? head_.row(kMask, 0)[key] : 0);
      KP_UNROLL for (int v = 0; v < kVectors; ++v) hn::StoreU(bias, d, row(key) + v * kLanes);
    }
    if (varies) {
      Transpose({head_.row(kMask, query) + first, head_.stride(kMask)}, {row(first), scores.stride},
                lanes.size, end - first);
    }
    for (int64_t key = std::max(first, query + 1); p_.causal && key < end; ++key) {
      KP_UNROLL for (int v = 0; v < kVectors; ++v) {
        const auto earlier =
            hn::FirstN(d, std::clamp<int64_t>(key - query - v * kLanes, 0, kLanes));
        T* const at = row(key) + v * kLanes;
        hn::StoreU(hn::IfThenElse(earlier, hn::Set(d, kHidden<T>), hn::LoadU(d, at)), d, at);
      }
    }
  }

  // The rows of k or v, each by each of a panel's queries.
  template <int kVectors>
  PanelProduct<T> ByRows(ops::AttentionRole role, Range keys, const T* panel, int64_t size) const {
    return {head_.row(role, keys.begin), head_.stride(role), 1, {panel, kVectors * kLanes}, size};
  }
  // Their columns, weighted by a panel's scores.
  PanelProduct<T> ByColumns(ops::AttentionRole role, Range keys, Rows<T> scores) const {
    return {head_.row(role, keys.begin),
            1,
            head_.stride(role),
            {scores.data, scores.stride},
            keys.size};
  }

  // Calls finish(address, vector, score) for each of a panel's scores in sight.
  template <int kVectors>
  HWY_INLINE void Score(int64_t lane, const Sight& sight, Rows<T> scores,
                        const auto& finish) const {
    WriteBiases<kVectors>(LanesOf(lane, kVectors * kLanes), sight, scores);
    const PanelProduct<T> product = ByRows<kVectors>(kK, sight.keys, q_ + lane * p_.size, p_.size);
    const int64_t plain =
        std::clamp<int64_t>(sight.first_biased - sight.keys.begin, 0, sight.keys.size);
    MultiplyPanel<kVectors>(product, {0, plain}, [=](int64_t key, int v, V score) {
      finish(scores.data + key * scores.stride + v * kLanes, v, score);
    });
    MultiplyPanel<kVectors>(product, {plain, sight.keys.size - plain},
                            [=](int64_t key, int v, V score) {
                              T* const at = scores.data + key * scores.stride + v * kLanes;
                              finish(at, v, AddBias(d, score, hn::LoadU(d, at)));
                            });
  }

  // Leaves the results in `o_`. While it runs, `shifts_` are the maxima, and `factors_` the sums.
  bool RunSoftmax() const {
    const int64_t lanes = vectors() * kLanes;
    std::fill_n(o_, p_.value_size * lanes, T{0});
    std::fill_n(shifts_, lanes, kHidden<T>);
    std::fill_n(factors_, lanes, T{0});
    ForEachKeyBlock([&](Range block) {
      ForEachPanel(vectors(), [&]<int kVectors>(int64_t first) {
        AttendPanel<kVectors>(first * kLanes, block);
      });
    });
    bool is_sound = true;
    ForEachPanel(vectors(), [&]<int kVectors>(int64_t first) {
      for (int v = 0; v < kVectors; ++v) {
        T* const column = o_ + first * kLanes * p_.value_size + v * kLanes;
        is_sound &= Normalise((first + v) * kLanes, {column, kVectors * kLanes});
      }
    });
    return is_sound;
  }

  template <int kVectors>
  HWY_NOINLINE void AttendPanel(int64_t lane, Range block) const {
    constexpr int64_t kWidth = kVectors * kLanes;
    const Sight sight = Look(LanesOf(lane, kWidth), block);
    if (sight.keys.size == 0) return;
    T* const weights = weights_;
    V tops[kVectors];
    KP_UNROLL for (int v = 0; v < kVectors; ++v) tops[v] =
        hn::LoadU(d, shifts_ + lane + v * kLanes);
    Score<kVectors>(lane, sight, {weights, kWidth}, [&tops](T* at, int v, V score) {
      tops[v] = hn::Max(tops[v], score);
      hn::StoreU(score, d, at);
    });

    V fading[kVectors];  // Of all that has been summed under the earlier maximum.
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      const int64_t at = lane + v * kLanes;
      const V shift = ShiftFor(d, tops[v]);
      fading[v] = Exponential(d, hn::Sub(hn::LoadU(d, shifts_ + at), shift));
      V sum = hn::Zero(d);
      for (int64_t i = v * kLanes, end = sight.keys.size * kWidth; i < end; i += kWidth) {
        const V weight = Exponential(d, hn::Sub(hn::LoadU(d, weights + i), shift));
        hn::StoreU(weight, d, weights + i);
        sum = hn::Add(sum, weight);
      }
      hn::StoreU(tops[v], d, shifts_ + at);
      hn::StoreU(hn::MulAdd(hn::LoadU(d, factors_ + at), fading[v], sum), d, factors_ + at);
    }

    T* const o = o_ + lane * p_.value_size;
    MultiplyPanel<kVectors>(ByColumns(kV, sight.keys, {weights, kWidth}), {0, p_.value_size},
                            [o, &fading](int64_t c, int v, V sum) {
                              T* const at = o + c * kWidth + v * kLanes;
                              hn::StoreU(hn::MulAdd(hn::LoadU(d, at), fading[v], sum), d, at);
                            });
  }

  // False if a result is not finite, though its weights are.
  bool Normalise(int64_t lane, Rows<T> results) const {
    const V sum = hn::LoadU(d, factors_ + lane);
    const V factor = hn::IfThenZeroElse(hn::Eq(sum, hn::Zero(d)), hn::Div(hn::Set(d, 1), sum));
    hn::StoreU(factor, d, factors_ + lane);
    hn::StoreU(ShiftFor(d, hn::LoadU(d, shifts_ + lane)), d, shifts_ + lane);
    V zero_if_finite = hn::Zero(d);
    for (int64_t c = 0; c < p_.value_size; ++c, results.data += results.stride) {
      const V result = hn::Mul(hn::LoadU(d, results.data), factor);
      hn::StoreU(result, d, results.data);
      zero_if_finite = hn::Or(zero_if_finite, hn::Sub(result, result));
    }
    return hn::AllFalse(d, hn::AndNot(hn::IsNaN(sum), hn::IsNaN(zero_if_finite)));
  }

  void RecallSoftmax() const {
    Gather(kO, p_.value_size, o_);
    std::fill_n(factors_, vectors() * kLanes, T{1});
    std::fill_n(shifts_, vectors() * kLanes, T{0});
    for (int64_t i = 0; i < queries_.size; ++i) shifts_[i] = head_.lse(queries_.begin + i);
  }

  template <int kVectors>
  void FindMeanSlopes(int64_t lane) const {
    for (int v = 0; v < kVectors; ++v) {
      V sum = hn::Zero(d);
      for (int64_t c = 0; c < p_.value_size; ++c) {
        const int64_t at = lane * p_.value_size + (c * kVectors + v) * kLanes;
        sum = hn::MulAdd(hn::LoadU(d, o_ + at), hn::LoadU(d, d_o_ + at), sum);
      }
      hn::StoreU(sum, d, mean_slopes_ + lane + v * kLanes);
    }
  }

  // Here `weights_` and `slopes_` have a row for each of `keys`, as wide as the whole block.
  template <int kVectors>
  HWY_NOINLINE void DifferentiatePanel(int64_t lane, Range keys) const {
    constexpr int64_t kWidth = kVectors * kLanes;
    const int64_t stride = tiling_.queries;
    const Sight sight = Look(LanesOf(lane, kWidth), keys);
    for (int64_t key = keys.begin; sight.keys.size != keys.size && key < keys.end(); ++key) {
      if (key >= sight.keys.begin && key < sight.keys.end()) continue;
      std::fill_n(weights_ + (key - keys.begin) * stride + lane, kWidth, T{0});
      std::fill_n(slopes_ + (key - keys.begin) * stride + lane, kWidth, T{0});
    }
    if (sight.keys.size == 0) return;
    T* const weights = weights_ + (sight.keys.begin - keys.begin) * stride + lane;
    T* const slopes = slopes_ + (sight.keys.begin - keys.begin) * stride + lane;
    Score<kVectors>(lane, sight, {weights, stride},
                    [](T* at, int /*v*/, V score) { hn::StoreU(score, d, at); });
    KP_UNROLL for (int v = 0; v < kVectors; ++v) {
      const V shift = hn::LoadU(d, shifts_ + lane + v * kLanes);
      const V factor = hn::LoadU(d, factors_ + lane + v * kLanes);
      for (int64_t i = v * kLanes, end = sight.keys.size * stride; i < end; i += stride) {
        const V power = Exponential(d, hn::Sub(hn::LoadU(d, weights + i), shift));
        hn::StoreU(hn::Mul(power, factor), d, weights + i);
      }
    }

    const T* const means = mean_slopes_ + lane;
    const T scale = static_cast<T>(p_.scale);
    MultiplyPanel<kVectors>(
        ByRows<kVectors>(kV, sight.keys, d_o_ + lane * p_.value_size, p_.value_size),
        {0, sight.keys.size}, [=](int64_t key, int v, V slope) {
          const int64_t at = key * stride + v * kLanes;
          const V weight = hn::Mul(hn::LoadU(d, weights + at), hn::Set(d, scale));
          const V excess = hn::Sub(slope, hn::LoadU(d, means + v * kLanes));
          hn::StoreU(hn::Mul(weight, excess), d, slopes + at);
        });
    T* const dq = dq_ + lane * p_.size;
    MultiplyPanel<kVectors>(ByColumns(kK, sight.keys, {slopes, stride}), {0, p_.size},
                            [dq](int64_t c, int v, V sum) {
                              T* const at = dq + c * kWidth + v * kLanes;
                              hn::StoreU(hn::Add(hn::LoadU(d, at), sum), d, at);
                            });
  }

  HWY_NOINLINE void AddToKeys(const T* scores, const T* rows, int64_t size, ops::AttentionRole role,
                              Range keys) const {
    T* const totals = head_.row(role, keys.begin);
    const int64_t stride = head_.stride(role);
    ForEachPanel(CeilDiv(size, kLanes), [&]<int kVectors>(int64_t first) {
      const int64_t column = first * kLanes;
      const int64_t last_lanes = size - column - (kVectors - 1) * kLanes;
      const PanelProduct<T> product = {
          scores, tiling_.queries, 1, {rows + column, RoundUp(size, kLanes)}, queries_.size};
      MultiplyPanel<kVectors>(product, {0, keys.size}, [=](int64_t key, int v, V sum) {
        T* const at = totals + key * stride + column + v * kLanes;
        const int64_t count = v + 1 < kVectors ? kLanes : last_lanes;
        StoreSome(hn::Add(LoadSome(d, at, count), sum), d, at, count);
      });
    });
  }

  const AttentionProblem& p_;
  Tiling tiling_;
  const Head<T>& head_;
  Range queries_;
  // Panels. The queries are scaled.
  T* q_;
  T* o_;
  T* d_o_ = nullptr;
  T* dq_ = nullptr;
  // One for each query. A weight is exp(score - shift) * factor.
  T* shifts_;
  T* factors_;
  T* mean_slopes_ = nullptr;
  // A row for each key: the weights, and the scores' gradients.
  T* weights_;
  T* slopes_ = nullptr;
  // A row for each query, in whole vectors.
  T* q_rows_ = nullptr;
  T* d_o_rows_ = nullptr;
};

template <typename T>
bool RunBlock(const AttentionProblem& p, Tiling tiling, const Head<T>& head, Range queries,
              T* scratch) {
  Block<T> block(p, tiling, head, queries, scratch);
  if (!p.is_backward()) return block.Attend();
  block.Differentiate();
  return true;
}

}  // namespace
}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernpick::cpu {

int64_t BlockScratchSize(const AttentionProblem& p, Tiling tiling) {
  constexpr int64_t kMostLanes = 16;
  const int64_t sizes = RoundUp(p.size, kMostLanes) + RoundUp(p.value_size, kMostLanes);
  return tiling.queries *
         (p.is_backward() ? 3 * sizes + 2 * tiling.keys + 3 : sizes + tiling.keys + 2);
}

template <typename T>
bool RunBlock(const AttentionProblem& p, Tiling tiling, const Head<T>& head, Range queries,
              T* scratch) {
  HWY_EXPORT_T(Blocks, RunBlock<T>);
  return HWY_DYNAMIC_DISPATCH_T(Blocks)(p, tiling, head, queries, scratch);
}
template bool RunBlock(const AttentionProblem&, Tiling, const Head<float>&, Range, float*);
template bool RunBlock(const AttentionProblem&, Tiling, const Head<double>&, Range, double*);

}  // namespace kernpick::cpu
#endif

// Plain loops in float64, for every dtype. They need no workspace, only a few numbers per row.
#include "ops/attention/cpu/loops.h"

#include <cmath>
#include <limits>
#include <vector>

#include "ops/attention/cpu/algorithms.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"

namespace kernpick::cpu {
namespace {

using ops::Cast;

constexpr double kUnseen = -std::numeric_limits<double>::infinity();

template <typename T>
class HeadLoops {
 public:
  // A weight is exp(score - shift) * factor.
  struct Softmax {
    double shift = 0;
    double factor = 1;
    double mean_slope = 0;  // Of the weights' gradients, under those weights.
  };

  HeadLoops(const AttentionProblem& p, const Operands& operands, int64_t head)
      : p_(p), head_(p, operands, head) {}

  void Attend(int64_t query) const {
    const Softmax softmax = Normalise(query);
    std::vector<double> sums(p_.value_size);
    for (int64_t key = 0; key < p_.KeysBefore(query + 1); ++key) {
      if (Sees(query, key)) Add(Weight(softmax, query, key), head_.row(kV, key), sums);
    }
    Store(sums, kO, query);
    if (!p_.has_lse()) return;
    const double lse = softmax.factor == 0 ? 0 : softmax.shift - std::log(softmax.factor);
    head_.lse(query) = static_cast<typename Head<T>::Wide>(lse);
  }

  // Writes the query's gradient, and gives what the keys' gradients need.
  Softmax DifferentiateQuery(int64_t query) const {
    Softmax softmax = p_.has_lse() ? Softmax{head_.lse(query)} : Normalise(query);
    const int64_t keys = p_.KeysBefore(query + 1);
    if (p_.has_lse()) softmax.mean_slope = Dot(kDo, query, kO, query, p_.value_size);
    for (int64_t key = 0; key < keys && !p_.has_lse(); ++key) {
      if (Sees(query, key)) softmax.mean_slope += Weight(softmax, query, key) * Slope(query, key);
    }
    std::vector<double> sums(p_.size);
    for (int64_t key = 0; key < keys; ++key) {
      if (!Sees(query, key)) continue;
      Add(Weight(softmax, query, key) * ScoreSlope(softmax, query, key), head_.row(kK, key), sums);
    }
    Store(sums, kDq, query);
    return softmax;
  }

  void AddToKey(const Softmax* softmaxes, int64_t key, std::vector<double>& dk,
                std::vector<double>& dv) const {
    for (int64_t query = p_.causal ? key : 0; query < p_.queries; ++query) {
      if (!Sees(query, key)) continue;
      const double weight = Weight(softmaxes[query], query, key);
      Add(weight, head_.row(kDo, query), dv);
      Add(weight * ScoreSlope(softmaxes[query], query, key), head_.row(kQ, query), dk);
    }
  }

  void Store(const std::vector<double>& sums, ops::AttentionRole role, int64_t row) const {
    std::ranges::transform(sums, head_.row(role, row), Cast<T, double>);
  }

  bool IsFinite(ops::AttentionRole role, Range rows, int64_t width) const {
    for (int64_t row = rows.begin; row < rows.end(); ++row) {
      if (CountNonFinite(p_.dtype, head_.row(role, row), width) != 0) return false;
    }
    return true;
  }

 private:
  double Bias(int64_t query, int64_t key) const {
    return p_.has_mask ? Cast<double>(head_.row(kMask, query)[key]) : 0;
  }
  bool Sees(int64_t query, int64_t key) const { return Bias(query, key) != kUnseen; }
  double Score(int64_t query, int64_t key) const {
    return p_.scale * Dot(kQ, query, kK, key, p_.size) + Bias(query, key);
  }
  double Weight(const Softmax& softmax, int64_t query, int64_t key) const {
    return std::exp(Score(query, key) - softmax.shift) * softmax.factor;
  }
  double Slope(int64_t query, int64_t key) const { return Dot(kDo, query, kV, key, p_.value_size); }
  double ScoreSlope(const Softmax& softmax, int64_t query, int64_t key) const {
    return p_.scale * (Slope(query, key) - softmax.mean_slope);
  }

  Softmax Normalise(int64_t query) const {
    double top = kUnseen;
    double sum = 0;
    for (int64_t key = 0; key < p_.KeysBefore(query + 1); ++key) {
      const double score = Sees(query, key) ? Score(query, key) : kUnseen;
      if (score == kUnseen) continue;
      if (score > top) sum *= std::exp(std::exchange(top, score) - score);
      sum += std::exp(score - top);
    }
    return sum == 0 ? Softmax{0, 0} : Softmax{top, 1 / sum};
  }

  double Dot(ops::AttentionRole one, int64_t i, ops::AttentionRole other, int64_t j,
             int64_t length) const {
    const T* const a = head_.row(one, i);
    const T* const b = head_.row(other, j);
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t c = 0; c < length; ++c) sum += Cast<double>(a[c]) * Cast<double>(b[c]);
    return sum;
  }

  static void Add(double factor, const T* row, std::vector<double>& sums) {
    for (size_t c = 0; c < sums.size(); ++c) sums[c] += factor * Cast<double>(row[c]);
  }

  const AttentionProblem& p_;
  Head<T> head_;
};

template <typename T>
std::vector<HeadLoops<T>> GroupOf(const AttentionProblem& p, const Operands& operands,
                                  int64_t key_head) {
  std::vector<HeadLoops<T>> group;
  group.reserve(p.group());
  for (int64_t i = 0; i < p.group(); ++i) group.emplace_back(p, operands, key_head * p.group() + i);
  return group;
}

template <typename T>
void Differentiate(const AttentionProblem& p, const std::vector<HeadLoops<T>>& group) {
  std::vector<typename HeadLoops<T>::Softmax> softmaxes;
  for (const HeadLoops<T>& head : group) {
    for (int64_t query = 0; query < p.queries; ++query)
      softmaxes.push_back(head.DifferentiateQuery(query));
  }
  for (int64_t key = 0; key < p.keys; ++key) {
    std::vector<double> dk(p.size);
    std::vector<double> dv(p.value_size);
    for (int64_t i = 0; i < p.group(); ++i)
      group[i].AddToKey(&softmaxes[i * p.queries], key, dk, dv);
    group[0].Store(dk, kDk, key);
    group[0].Store(dv, kDv, key);
  }
}

class AttentionLoops : public Routine {
 public:
  AttentionLoops(const AttentionProblem& problem, int threads) : p_(problem), threads_(threads) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    ops::WithElementType(p_.dtype, [&]<typename T>(T) {
      const int64_t tasks = p_.batch * (p_.is_backward() ? p_.key_heads : p_.heads * p_.queries);
      ParallelFor(threads_, tasks, [&](int64_t task, int /*worker*/) {
        if (p_.is_backward()) return Differentiate(p_, GroupOf<T>(p_, operands, task));
        HeadLoops<T>(p_, operands, task / p_.queries).Attend(task % p_.queries);
      });
    });
  }

 private:
  AttentionProblem p_;
  int threads_;
};

}  // namespace

void MendQueries(const AttentionProblem& p, const Operands& operands, int64_t head, Range queries) {
  ops::WithElementType(p.dtype, [&]<typename T>(T) {
    const HeadLoops<T> loops(p, operands, head);
    for (int64_t query = queries.begin; query < queries.end(); ++query) {
      if (!loops.IsFinite(kO, {query, 1}, p.value_size)) loops.Attend(query);
    }
  });
}

void MendGradients(const AttentionProblem& p, const Operands& operands, int64_t key_head) {
  ops::WithElementType(p.dtype, [&]<typename T>(T) {
    const std::vector<HeadLoops<T>> group = GroupOf<T>(p, operands, key_head);
    const bool is_finite = group[0].IsFinite(kDk, {0, p.keys}, p.size) &&
                           group[0].IsFinite(kDv, {0, p.keys}, p.value_size) &&
                           std::ranges::all_of(group, [&](const HeadLoops<T>& head) {
                             return head.IsFinite(kDq, {0, p.queries}, p.size);
                           });
    if (!is_finite) Differentiate(p, group);
  });
}

void ListLoops(const AttentionProblem& problem, int threads, Algorithms& algorithms) {
  // It computes each score twice or more.
  const double flops = 2 * problem.flops();
  const int used = ThreadsFor(flops, threads);
  algorithms.push_back({.name = "loops",
                        .work = {.flops = flops * threads / used,
                                 .efficiency = ScalarEfficiency(),
                                 .overhead_seconds = used > 1 ? kParallelRegionSeconds : 0},
                        .build = BuildCopyOf(AttentionLoops(problem, used))});
}

}  // namespace kernpick::cpu

#include "ops/attention/reference.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "config/errors.h"
#include "ops/attention/problem.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"
#include "ops/check/sampling.h"
#include "ops/core/backend.h"

namespace kernpick::ops {
namespace {

using algo_cache::ReferenceSum;
using Doubles = std::vector<double>;

constexpr double kHidden = -std::numeric_limits<double>::infinity();
constexpr int64_t kFewestRows = 16;
// A key's gradient takes its whole group's scores, so only so many terms are spent on those.
constexpr int64_t kMostKeyTerms = int64_t{1} << 26;

size_t IndexOf(const AttentionProblem& p, AttentionRole input) {
  return std::ranges::find(InputRoles(p.pass), input) - InputRoles(p.pass).begin();
}

class AttentionFormula {
 public:
  AttentionFormula(const Description& description, const Operands& operands)
      : p_(AttentionProblem::Of(description)) {
    for (size_t i = 0; i < description.inputs.size(); ++i) {
      inputs_[InputRoles(p_.pass)[i]] = {description.TypeOf(description.inputs[i]),
                                         operands.inputs[i]};
    }
  }

  const AttentionProblem& problem() const { return p_; }

  Doubles Row(AttentionRole role, int64_t head, int64_t row, int64_t length) const {
    const int64_t start = p_.OffsetOf(role, head) + row * p_.strides[role].row;
    Doubles values(length);
    WithElementType(inputs_[role].first, [&]<typename T>(T) {
      const T* const data = static_cast<const T*>(inputs_[role].second) + start;
      std::transform(data, data + length, values.begin(), Cast<double, T>);
    });
    return values;
  }

  struct Keys {
    std::vector<Doubles> k;
    std::vector<Doubles> v;
  };
  Keys KeysOf(int64_t head) const {
    Keys keys;
    for (int64_t j = 0; j < p_.keys; ++j) {
      keys.k.push_back(Row(kK, head, j, p_.size));
      keys.v.push_back(Row(kV, head, j, p_.value_size));
    }
    return keys;
  }

  // A score's gradient is weight * (slope - mean_slope).
  struct Query {
    Doubles weights;
    double lse = 0;
    Doubles slopes;
    double mean_slope = 0;
  };
  Query QueryOf(const Keys& keys, int64_t head, int64_t row) const {
    const Doubles q = Row(kQ, head, row, p_.size);
    Query query = {p_.has_mask ? Row(kMask, head, row, p_.keys) : Doubles(p_.keys)};
    for (int64_t j = 0; j < p_.keys; ++j) {
      double& score = query.weights[j];
      if (p_.causal && j > row) score = kHidden;
      if (score != kHidden) score += p_.scale * Dot(q, keys.k[j]);
    }
    const double top = std::ranges::max(query.weights);
    if (p_.pass == AttentionPass::kBackwardLse) {
      query.lse = Row(kLse, head, row, 1)[0];
    } else if (top != kHidden) {
      double sum = 0;
      for (const double score : query.weights) sum += std::exp(score - top);
      query.lse = top + std::log(sum);
    }
    for (double& score : query.weights) score = std::exp(score - query.lse);
    if (!p_.is_backward()) return query;
    const Doubles d_o = Row(kDo, head, row, p_.value_size);
    for (const Doubles& value : keys.v) query.slopes.push_back(Dot(d_o, value));
    query.mean_slope = p_.has_lse() ? Dot(d_o, Row(kO, head, row, p_.value_size))
                                    : Dot(query.weights, query.slopes);
    return query;
  }

  void AddScoreGradient(const Query& query, int64_t key, double factor, ReferenceSum& sum) const {
    sum.Add(p_.scale * query.weights[key] * query.slopes[key] * factor);
    sum.Add(-p_.scale * query.weights[key] * query.mean_slope * factor);
  }

 private:
  static double Dot(const Doubles& a, const Doubles& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
  }

  AttentionProblem p_;
  std::array<std::pair<DType, const void*>, kAttentionRoles> inputs_;
};

// Of o and lse, or of dq.
void SampleQueries(const AttentionFormula& formula, int64_t count,
                   std::vector<ReferenceSample>& samples) {
  const AttentionProblem& p = formula.problem();
  const int64_t width = p.is_backward() ? p.size : p.value_size;
  const std::vector<int64_t> rows =
      SampleIndices(std::max(kFewestRows, count / width), p.batch * p.heads * p.queries);
  AttentionFormula::Keys keys;
  int64_t loaded = -1;
  for (const int64_t row : rows) {
    const int64_t head = row / p.queries;
    if (std::exchange(loaded, head / p.group()) != head / p.group()) keys = formula.KeysOf(head);
    const auto query = formula.QueryOf(keys, head, row % p.queries);
    for (const int64_t column : SampleIndices(CeilDiv(count, std::ssize(rows)) + 1, width)) {
      ReferenceSum& sum = samples.emplace_back(0, row * width + column).sum;
      for (int64_t j = 0; j < p.keys; ++j) {
        if (p.is_backward()) {
          formula.AddScoreGradient(query, j, keys.k[j][column], sum);
        } else {
          sum.Add(query.weights[j] * keys.v[j][column]);
        }
      }
    }
    if (p.pass != AttentionPass::kForwardLse) continue;
    // It is an exponent, so its error counts against 1 too.
    ReferenceSum& lse = samples.emplace_back(1, row).sum;
    lse.Add(query.lse + 0.5);
    lse.Add(-0.5);
  }
}

// Of dk and dv, for one key head.
void SampleKeys(const AttentionFormula& formula, int64_t key_head, int64_t count,
                std::vector<ReferenceSample>& samples) {
  const AttentionProblem& p = formula.problem();
  const AttentionFormula::Keys keys = formula.KeysOf(key_head * p.group());
  const std::array widths = {p.size, p.value_size};
  std::vector<ReferenceSample> wanted;
  for (const size_t output : {1, 2}) {
    for (const int64_t flat : SampleIndices(count, p.keys * widths[output - 1]))
      wanted.emplace_back(output, flat);
  }
  const int threads = cpu::AllowedThreads();
  const int64_t rows = p.group() * p.queries;
  std::vector parts(threads, wanted);
  cpu::ParallelFor(threads, threads, [&](int64_t part, int /*worker*/) {
    for (int64_t i = part; i < rows; i += threads) {
      const int64_t head = key_head * p.group() + i / p.queries;
      const auto query = formula.QueryOf(keys, head, i % p.queries);
      const Doubles q = formula.Row(kQ, head, i % p.queries, p.size);
      const Doubles d_o = formula.Row(kDo, head, i % p.queries, p.value_size);
      for (auto& [output, flat, sum] : parts[part]) {
        if (output == 1) formula.AddScoreGradient(query, flat / p.size, q[flat % p.size], sum);
        if (output == 2) sum.Add(query.weights[flat / p.value_size] * d_o[flat % p.value_size]);
      }
    }
  });
  for (size_t i = 0; i < wanted.size(); ++i) {
    ReferenceSample& sample = samples.emplace_back(wanted[i]);
    sample.flat += key_head * p.keys * widths[sample.output - 1];
    for (const auto& part : parts) sample.sum.Add(part[i].sum);
  }
}

}  // namespace

std::vector<ReferenceSample> AttentionReference(const Description& description,
                                                const Operands& operands, int64_t count) {
  const AttentionFormula formula(description, operands);
  const AttentionProblem& p = formula.problem();
  std::vector<ReferenceSample> samples;
  SampleQueries(formula, count, samples);
  if (!p.is_backward()) return samples;
  const int64_t affordable = kMostKeyTerms / (p.group() * p.queries) / p.keys / p.size;
  const std::vector<int64_t> key_heads =
      SampleIndices(std::clamp<int64_t>(affordable, 1, count), p.batch * p.key_heads);
  for (const int64_t key_head : key_heads)
    SampleKeys(formula, key_head, CeilDiv(count, std::ssize(key_heads)) + 1, samples);
  return samples;
}

absl::Status TemperAttention(const Description& description, const Operands& operands,
                             Backend& backend) {
  const AttentionProblem p = AttentionProblem::Of(description);
  const auto change = [&](AttentionRole role, MapFunction function, double operand) {
    const size_t i = IndexOf(p, role);
    const TensorSpec& tensor = description.inputs[i];
    const Array all = {const_cast<void*>(operands.inputs[i]), description.TypeOf(tensor),
                       Layout::RowMajor({tensor.span()}), backend.device()};
    return backend.Run(Map{function, {&all}, {.scalar = operand}, all});
  };
  const double spread = std::abs(p.scale) * std::sqrt(static_cast<double>(p.size));
  if (spread > 2) KP_RETURN_IF_ERROR(change(kQ, MapFunction::kDivide, spread));
  if (p.pass != AttentionPass::kBackwardLse) return absl::OkStatus();
  return change(kLse, MapFunction::kAdd, std::log(static_cast<double>(p.keys)));
}

// The samples always take in the first and the last query.
void PlantHardAttention(const Description& description, WriteInput write) {
  const AttentionProblem p = AttentionProblem::Of(description);
  const auto set = [&](AttentionRole role, int64_t head, int64_t row, int64_t column,
                       double value) {
    write(IndexOf(p, role), p.OffsetOf(role, head) + row * p.strides[role].row + column, value);
  };
  // The last query's scores are -1000, 0 or 1000 exactly, so that no rounding moves a weight.
  const int64_t last = p.batch * p.heads - 1;
  for (int64_t c = 0; c < p.size; ++c)
    set(kQ, last, p.queries - 1, c, c == 0 ? std::min(1000 / std::abs(p.scale), 6e4) : 0);
  for (int64_t j = 0; j < p.keys; ++j) {
    set(kK, last, j, 0, static_cast<double>(j % 3 - 1));
    if (p.has_mask) set(kMask, last, p.queries - 1, j, j % 4 == 2 ? kHidden : 0);
    if (p.has_mask && j % 4 == 2) set(kV, last, j, 0, 1e4);
  }
  for (int64_t j = 0; p.has_mask && j < p.keys; ++j) {
    // Where all queries share the mask's row, it would hide the rest of this too.
    if (description.inputs.back().elements() > p.keys) set(kMask, 0, 0, j, kHidden);
  }
}

}  // namespace kernpick::ops

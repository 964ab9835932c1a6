// A few queries on many keys, as when a model writes its next token. Memory sets the pace, so each
// key head is read once for its whole group.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "ops/attention/cpu/algorithms.h"
#include "ops/attention/cpu/loops.h"
#include "ops/attention/cpu/simd/scan.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kMostDecodedQueries = 8;
constexpr int64_t kMostDecodedRows = 512;

template <typename Stored>
class DecodingRoutine : public Routine {
 public:
  // The keys are cut into `parts`, whose softmaxes are then merged.
  DecodingRoutine(const AttentionProblem& problem, int64_t parts, int threads)
      : p_(problem), layout_(problem), parts_(parts), threads_(threads) {}

  // Parts wait for each other, so each has a scratch area of its own.
  ops::MemoryNeeds memory() const {
    return {(parts_ > 1 ? tasks() : threads_) * layout_.size * kFloat};
  }
  int64_t tasks() const { return p_.batch * p_.key_heads * parts_; }

  void Run(const Operands& operands, std::byte* scratch) const override {
    auto* const areas = reinterpret_cast<float*>(scratch);
    ParallelFor(threads_, tasks(), [&](int64_t task, int worker) {
      float* const area = areas + (parts_ > 1 ? task : worker) * layout_.size;
      const Range keys = Part(p_.KeysBefore(p_.queries), parts_, task % parts_, kScannedKeys);
      ScanKeys(p_, Head<Stored>(p_, operands, task / parts_ * p_.group()), keys, area);
      if (parts_ == 1) Finish(operands, task, area);
    });
    if (parts_ == 1) return;
    ParallelFor(threads_, tasks() / parts_, [&](int64_t key_head, int /*worker*/) {
      Finish(operands, key_head, areas + key_head * parts_ * layout_.size);
    });
  }

 private:
  void Finish(const Operands& operands, int64_t key_head, float* area) const {
    for (int64_t member = 0; member < p_.group(); ++member) {
      const int64_t index = key_head * p_.group() + member;
      const Head<Stored> head(p_, operands, index);
      for (int64_t query = 0; query < p_.queries; ++query) {
        const int64_t row = member * p_.queries + query;
        for (int64_t part = 1; part < parts_; ++part) Merge(area + part * layout_.size, area, row);
        const float sum = area[layout_.sums + row];
        const float factor = sum == 0 ? 0 : 1 / sum;
        const float* const result = area + layout_.results + row * layout_.result_stride;
        std::transform(result, result + p_.value_size, head.row(kO, query),
                       [&](float value) { return ops::Cast<Stored>(value * factor); });
        if (p_.has_lse()) head.lse(query) = sum == 0 ? 0 : area[layout_.tops + row] + std::log(sum);
      }
      if (p_.hides_keys()) MendQueries(p_, operands, index, {0, p_.queries});
    }
  }

  void Merge(const float* from, float* to, int64_t row) const {
    const float top = std::max(
        {from[layout_.tops + row], to[layout_.tops + row], std::numeric_limits<float>::lowest()});
    const float theirs = std::exp(from[layout_.tops + row] - top);
    const float ours = std::exp(std::exchange(to[layout_.tops + row], top) - top);
    const auto merge = [&](int64_t at) { to[at] = ours * to[at] + theirs * from[at]; };
    merge(layout_.sums + row);
    for (int64_t c = 0; c < p_.value_size; ++c)
      merge(layout_.results + row * layout_.result_stride + c);
  }

  AttentionProblem p_;
  ScanLayout layout_;
  int64_t parts_;
  int threads_;
};

template <typename Stored>
void ListDecodingOf(const AttentionProblem& p, int threads, Algorithms& algorithms) {
  const int used = ThreadsFor(2 * p.flops(), threads);
  const int64_t key_heads = p.batch * p.key_heads;
  const auto add = [&](const char* name, int64_t parts) {
    const DecodingRoutine<Stored> routine(p, parts, used);
    const double idling = Real(RoundUp(routine.tasks(), threads)) / Real(routine.tasks());
    const double bytes = Real(key_heads * p.keys * (p.size + p.value_size)) * sizeof(Stored);
    const double regions = used == 1 ? 0 : Real(std::min<int64_t>(parts, 2));
    algorithms.push_back({.name = name,
                          .memory = routine.memory(),
                          .work = {.flops = p.flops() * std::max(idling, Real(threads / used)),
                                   .efficiency = 0.35,
                                   .moved_bytes = 0.1 * bytes * idling,
                                   .overhead_seconds = regions * kParallelRegionSeconds},
                          .build = BuildCopyOf(routine)});
  };
  add("decoding/split_heads", 1);
  const int64_t parts = std::min({used / std::gcd<int64_t>(key_heads, used),
                                  CeilDiv(int64_t{4} * used, key_heads), p.keys / kScannedKeys});
  if (parts > 1) add("decoding/split_keys", parts);
}

}  // namespace

void ListDecoding(const AttentionProblem& p, int threads, Algorithms& algorithms) {
  if (p.is_backward() || p.queries > kMostDecodedQueries ||
      p.group() * p.queries > kMostDecodedRows)
    return;
  if (p.dtype == DType::kFloat32) ListDecodingOf<float>(p, threads, algorithms);
  if (p.dtype == DType::kBfloat16) ListDecodingOf<hwy::bfloat16_t>(p, threads, algorithms);
}

}  // namespace kernpick::cpu

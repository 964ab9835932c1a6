// Divides attention into blocks of queries for the threads. simd/block.cc computes one.
#include <algorithm>
#include <numeric>

#include "fmt/format.h"
#include "ops/attention/cpu/algorithms.h"
#include "ops/attention/cpu/loops.h"
#include "ops/attention/cpu/simd/block.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

constexpr std::array<Tiling, 4> kForwardTilings = {{{192, 128}, {384, 64}, {96, 256}, {48, 128}}};
constexpr std::array<Tiling, 3> kBackwardTilings = {{{96, 64}, {192, 64}, {48, 128}}};
constexpr int64_t kMostPlainKeys = 512;

template <typename T>
class TiledRoutine : public Routine {
 public:
  // In the backward pass, a key head's queries are dealt out among `parts` tasks.
  TiledRoutine(const AttentionProblem& problem, Tiling tiling, int64_t parts, int threads)
      : p_(problem),
        blocks_(CeilDiv(p_.queries, tiling.queries)),
        tiling_{std::min(tiling.queries, RoundUp(p_.queries, kLineFloats)),
                std::min(tiling.keys, p_.keys)},
        parts_(parts),
        threads_(threads),
        thread_bytes_(RoundUp(BlockScratchSize(p_, tiling_) * kSize, kBufferAlignment)) {}

  ops::MemoryNeeds memory() const {
    return {threads_ * thread_bytes_ + key_heads() * (parts_ - 1) * part_size() * kSize};
  }
  int64_t tasks() const {
    return p_.is_backward() ? key_heads() * parts_ : p_.batch * p_.heads * blocks_;
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    T* const partials = reinterpret_cast<T*>(scratch + threads_ * thread_bytes_);
    ParallelFor(threads_, tasks(), [&](int64_t task, int worker) {
      T* const own = reinterpret_cast<T*>(scratch + worker * thread_bytes_);
      p_.is_backward() ? Backward(operands, task, own, partials) : Forward(operands, task, own);
    });
    if (parts_ == 1) return;
    ParallelFor(threads_, key_heads(),
                [&](int64_t key_head, int /*worker*/) { AddParts(operands, key_head, partials); });
  }

 private:
  static constexpr int64_t kSize = sizeof(T);

  int64_t key_heads() const { return p_.batch * p_.key_heads; }
  int64_t width() const { return p_.size + p_.value_size; }
  int64_t part_size() const { return p_.keys * width(); }
  // Under a causal mask the last is the longest, and so goes first.
  Range BlockOf(int64_t index) const {
    return Part(p_.queries, blocks_, blocks_ - 1 - index, CurrentVectorUnit().lanes<T>());
  }
  // Each row has a key's dk and then its dv. The first part writes the results themselves.
  T* PartialOf(T* partials, int64_t key_head, int64_t part) const {
    return partials + (key_head * (parts_ - 1) + part - 1) * part_size();
  }

  void Forward(const Operands& operands, int64_t task, T* scratch) const {
    const int64_t head = task / blocks_;
    const Range queries = BlockOf(task % blocks_);
    const bool is_sound = RunBlock(p_, tiling_, Head<T>(p_, operands, head), queries, scratch);
    if (!is_sound && p_.hides_keys()) MendQueries(p_, operands, head, queries);
  }

  void Backward(const Operands& operands, int64_t task, T* scratch, T* partials) const {
    const int64_t key_head = task / parts_;
    const int64_t part = task % parts_;
    for (int64_t i = part; i < p_.group() * blocks_; i += parts_) {
      Head<T> head(p_, operands, key_head * p_.group() + i / blocks_);
      if (part != 0) {
        head.Redirect(kDk, {PartialOf(partials, key_head, part), width()});
        head.Redirect(kDv, {PartialOf(partials, key_head, part) + p_.size, width()});
      }
      for (int64_t key = 0; i == part && key < p_.keys; ++key) {
        std::fill_n(head.row(kDk, key), p_.size, T{0});
        std::fill_n(head.row(kDv, key), p_.value_size, T{0});
      }
      RunBlock(p_, tiling_, head, BlockOf(i % blocks_), scratch);
    }
    if (parts_ == 1 && p_.hides_keys()) MendGradients(p_, operands, key_head);
  }

  void AddParts(const Operands& operands, int64_t key_head, T* partials) const {
    const Head<T> head(p_, operands, key_head * p_.group());
    const auto add = [](T* total, const T* term, int64_t length) {
      std::transform(total, total + length, term, total, std::plus());
    };
    for (int64_t key = 0; key < p_.keys; ++key) {
      for (int64_t part = 1; part < parts_; ++part) {
        const T* const row = PartialOf(partials, key_head, part) + key * width();
        add(head.row(kDk, key), row, p_.size);
        add(head.row(kDv, key), row + p_.size, p_.value_size);
      }
    }
    if (p_.hides_keys()) MendGradients(p_, operands, key_head);
  }

  AttentionProblem p_;
  int64_t blocks_;  // Of queries, in one head.
  Tiling tiling_;
  int64_t parts_;
  int threads_;
  int64_t thread_bytes_;
};

template <typename T>
void AddTiled(const AttentionProblem& p, const std::string& name, Tiling tiling, int64_t parts,
              int threads, Algorithms& algorithms) {
  const int64_t lanes = CurrentVectorUnit().lanes<T>();
  const double padded = p.flops() * Real(RoundUp(p.queries, lanes)) / Real(p.queries);
  const int used = ThreadsFor(padded, threads);
  const TiledRoutine<T> routine(p, tiling, parts, used);
  const double idling = Real(RoundUp(routine.tasks(), threads)) / Real(routine.tasks());
  // Each block reads its head's keys, and in the backward pass updates their gradients too.
  const double readings = Real(p.batch * p.heads * CeilDiv(p.queries, tiling.queries)) +
                          4 * Real(p.batch * p.key_heads * (parts - 1));
  // The listed order decides between those that differ in no more than that.
  const double efficiency = (p.queries <= lanes ? 0.6 : 0.75) - 0.01 * Real(std::ssize(algorithms));
  algorithms.push_back(
      {.name = name,
       .memory = routine.memory(),
       .work = {.flops = padded * std::max(idling, Real(threads / used)) * sizeof(T) / kFloat,
                .efficiency = efficiency,
                .moved_bytes = 0.1 * readings * Real(p.keys * (p.size + p.value_size)) * sizeof(T),
                .overhead_seconds = 0.5e-6 + (used > 1 ? kParallelRegionSeconds : 0)},
       .build = BuildCopyOf(routine)});
}

template <typename T>
void ListTiledOf(const AttentionProblem& p, int threads, Algorithms& algorithms) {
  Algorithms listed;
  const auto name = [](Tiling tiling) {
    return fmt::format("tiled/q{}_k{}", tiling.queries, tiling.keys);
  };
  if (p.is_backward()) {
    const int64_t key_heads = p.batch * p.key_heads;
    const int64_t enough = CeilDiv(int64_t{4} * threads, key_heads);
    for (const Tiling tiling : kBackwardTilings) {
      AddTiled<T>(p, name(tiling) + "/split_heads", tiling, 1, threads, listed);
      const int64_t parts = std::min({threads / std::gcd<int64_t>(key_heads, threads), enough,
                                      p.group() * CeilDiv(p.queries, tiling.queries)});
      if (parts > 1)
        AddTiled<T>(p, name(tiling) + "/split_queries", tiling, parts, threads, listed);
    }
  } else {
    for (const Tiling tiling : kForwardTilings)
      AddTiled<T>(p, name(tiling), tiling, 1, threads, listed);
    // With all keys in one block, the softmax is the ordinary one.
    if (p.keys <= kMostPlainKeys) AddTiled<T>(p, "plain", {192, p.keys}, 1, threads, listed);
  }
  std::ranges::move(listed, std::back_inserter(algorithms));
}

}  // namespace

void ListTiled(const AttentionProblem& problem, int threads, Algorithms& algorithms) {
  if (problem.dtype == DType::kFloat32) ListTiledOf<float>(problem, threads, algorithms);
  if (problem.dtype == DType::kFloat64) ListTiledOf<double>(problem, threads, algorithms);
}

}  // namespace kernpick::cpu

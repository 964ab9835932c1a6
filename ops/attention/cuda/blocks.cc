// A block of queries at a time, in float32 or float64, so that the scores take bounded memory.
#include "ops/attention/cuda/blocks.h"

#include <limits>

#include "config/scope.h"
#include "ops/attention/problem.h"
#include "ops/backends/table.h"
#include "ops/core/backend.h"
#include "ops/matmul.h"

namespace kernpick::ops {
namespace {

using enum MapFunction;

constexpr std::string_view kBlocksName = "blocks";
constexpr int64_t kMostScores = int64_t{1} << 24;
constexpr int64_t kPartAlignment = 256;
constexpr double kMinusInfinity = -std::numeric_limits<double>::infinity();

// Where the parts of the workspace start.
struct BlockPlan {
  explicit BlockPlan(const AttentionProblem& p)
      : working(p.dtype == DType::kFloat64 ? p.dtype : DType::kFloat32),
        queries(std::clamp<int64_t>(kMostScores / p.heads / p.keys, 1, p.queries)),
        items(std::clamp<int64_t>(kMostScores / (p.heads * queries * p.keys + KeyElements(p)), 1,
                                  p.batch)) {
    const auto add = [&](int64_t elements) {
      return std::exchange(bytes,
                           bytes + RoundUp(elements * ElementBytes(working), kPartAlignment));
    };
    const int64_t rows = items * p.heads * queries;
    const int64_t widest = std::max(p.size, p.value_size);
    const int64_t keys = items * p.key_heads * p.keys;
    k = add(keys * p.size);
    v = add(keys * p.value_size);
    q = add(rows * p.size);
    result = add(rows * widest);
    weights = add(rows * p.keys);
    tops = add(2 * rows);
    per_row = add(rows);
    diagonals = add(p.causal ? p.queries + p.keys : 0);
    if (!p.is_backward()) return;
    d_o = add(rows * p.value_size);
    slopes = add(rows * p.keys);
    products = add(rows * p.keys);
    dk = add(keys * p.size);
    dv = add(keys * p.value_size);
    term = add(keys * widest);
  }

  static int64_t KeyElements(const AttentionProblem& p) {
    return p.key_heads * p.keys * (p.size + p.value_size);
  }

  DType working;
  int64_t queries;  // In a block.
  int64_t items;    // Of the batch, in a block.
  int64_t bytes = 0;
  int64_t k = 0, v = 0, q = 0, result = 0, weights = 0, tops = 0, per_row = 0, diagonals = 0;
  int64_t d_o = 0, slopes = 0, products = 0, dk = 0, dv = 0, term = 0;
};

// One call. After a failure, the later steps do nothing.
class BlockRun {
 public:
  BlockRun(const AttentionProblem& p, const BlockPlan& plan, Backend& backend,
           const Operands& operands, std::byte* workspace)
      : p_(p), plan_(plan), backend_(backend), workspace_(workspace) {
    for (size_t i = 0; i < operands.inputs.size(); ++i)
      data_[InputRoles(p.pass)[i]] = const_cast<void*>(operands.inputs[i]);
    for (size_t i = 0; i < operands.outputs.size(); ++i)
      data_[OutputRoles(p.pass)[i]] = operands.outputs[i];
  }

  absl::Status Run() {
    if (p_.causal) {
      Fill(0, Dense(plan_.diagonals, {p_.queries}));
      Fill(kMinusInfinity, Dense(plan_.diagonals + p_.queries * Bytes(), {p_.keys}));
    }
    for (item_ = 0; item_ < p_.batch; item_ += plan_.items) {
      items_ = std::min(plan_.items, p_.batch - item_);
      Copy(OfKeys(kK), Keys(plan_.k, p_.size));
      Copy(OfKeys(kV), Keys(plan_.v, p_.value_size));
      if (p_.is_backward()) Fill(0, Keys(plan_.dk, p_.size));
      if (p_.is_backward()) Fill(0, Keys(plan_.dv, p_.value_size));
      for (query_ = 0; query_ < p_.queries; query_ += plan_.queries) {
        queries_ = std::min(plan_.queries, p_.queries - query_);
        Weigh();
        p_.is_backward() ? AddGradients() : Average();
      }
      if (p_.is_backward()) Copy(Keys(plan_.dk, p_.size), OfKeys(kDk));
      if (p_.is_backward()) Copy(Keys(plan_.dv, p_.value_size), OfKeys(kDv));
    }
    return status_;
  }

 private:
  void Weigh() {
    const Array q = Queries(plan_.q, p_.size);
    const Array weights = Queries(plan_.weights, p_.keys);
    const Array operand = OfQueries(kQ);
    Apply({kMultiply, {&operand}, {.scalar = p_.scale}, q});
    Multiply(Stack(q), Turned(Stack(Keys(plan_.k, p_.size))), Stack(weights));
    if (p_.has_mask) Combine(kAdd, weights, OfQueries(kMask));
    if (p_.causal) {
      // The mask is constant along each diagonal.
      const int64_t corner = plan_.diagonals + (p_.queries - 1 - query_) * Bytes();
      Combine(kAdd, weights, Dense(corner, {1}).Viewed({weights.shape(), {0, 0, -1, 1}}));
    }
    // A floor under the maximum and the sum leaves zeros for a query that sees nothing.
    const bool is_wide = plan_.working == DType::kFloat64;
    const Array per_row = Dense(plan_.per_row, {rows()});
    Fold(Reduction::kMax, weights, Dense(plan_.tops, {rows()}));
    Fill(is_wide ? std::numeric_limits<double>::lowest() : std::numeric_limits<float>::lowest(),
         Dense(plan_.tops + rows() * Bytes(), {rows()}));
    Apply(Reduce{Reduction::kMax, {1, 2, rows()}, Dense(plan_.tops, {2, rows()}), per_row});
    Combine(kSubtract, weights, PerRow());
    Apply({kExp, {&weights}, {}, weights});
    Fold(Reduction::kSum, weights, per_row);
    Apply({kAdd, {&per_row}, {.scalar = 1e-30}, per_row});
    Combine(kDivide, weights, PerRow());
  }

  void Average() {
    const Array result = Queries(plan_.result, p_.value_size);
    Multiply(Stack(Queries(plan_.weights, p_.keys)), Stack(Keys(plan_.v, p_.value_size)),
             Stack(result));
    Copy(result, OfQueries(kO));
  }

  void AddGradients() {
    const Array weights = Queries(plan_.weights, p_.keys);
    const Array slopes = Queries(plan_.slopes, p_.keys);
    const Array products = Queries(plan_.products, p_.keys);
    const Array d_o = Queries(plan_.d_o, p_.value_size);
    const auto accumulate = [&](int64_t total, const Array& scores, const Array& factor) {
      const Array term = Keys(plan_.term, factor.shape().back());
      Multiply(Turned(Stack(scores)), Stack(factor), Stack(term));
      Combine(kAdd, Keys(total, factor.shape().back()), term);
    };
    Copy(OfQueries(kDo), d_o);
    accumulate(plan_.dv, weights, d_o);
    Multiply(Stack(d_o), Turned(Stack(Keys(plan_.v, p_.value_size))), Stack(slopes));
    Apply({kMultiply, {&weights}, {&slopes}, products});
    Fold(Reduction::kSum, products, Dense(plan_.per_row, {rows()}));
    Combine(kSubtract, slopes, PerRow());
    Combine(kMultiply, slopes, weights);
    accumulate(plan_.dk, slopes, Queries(plan_.q, p_.size));
    const Array result = Queries(plan_.result, p_.size);
    Multiply(Stack(slopes), Stack(Keys(plan_.k, p_.size)), Stack(result));
    Apply({kMultiply, {&result}, {.scalar = p_.scale}, OfQueries(kDq)});
  }

  int64_t Bytes() const { return ElementBytes(plan_.working); }
  int64_t rows() const { return items_ * p_.heads * queries_; }

  // Views of the workspace.
  Array Dense(int64_t at, const Dims& shape) const {
    return {workspace_ + at, plan_.working, Layout::RowMajor(shape), backend_.device()};
  }
  Array Queries(int64_t at, int64_t width) const {
    return Dense(at, {items_, p_.heads, queries_, width});
  }
  Array Keys(int64_t at, int64_t width) const {
    return Dense(at, {items_, p_.key_heads, p_.keys, width});
  }
  Array PerRow() const {
    const Array column = Queries(plan_.per_row, 1);
    return column.Viewed(column.layout.BroadcastTo({items_, p_.heads, queries_, p_.keys}));
  }
  // One matrix for each key head.
  Array Stack(const Array& dense) const {
    const int64_t count = items_ * p_.key_heads;
    const int64_t width = dense.shape().back();
    return dense.Viewed(Layout::RowMajor({count, dense.layout.elements() / count / width, width}));
  }
  static Array Turned(Array stack) {
    std::swap(stack.layout.shape[1], stack.layout.shape[2]);
    std::swap(stack.layout.strides[1], stack.layout.strides[2]);
    return stack;
  }

  // This block's part of an operand.
  Array Part(AttentionRole role, int64_t row, int64_t count) const {
    const AttentionProblem::Strides strides = p_.strides[role];
    const Dims shape = p_.ShapeOf(role);
    const int64_t offset = item_ * strides.batch + row * strides.row;
    return {static_cast<std::byte*>(data_[role]) + offset * ElementBytes(p_.dtype),
            p_.dtype,
            {{items_, shape[1], count, shape[3]}, {strides.batch, strides.head, strides.row, 1}},
            backend_.device()};
  }
  Array OfQueries(AttentionRole role) const { return Part(role, query_, queries_); }
  Array OfKeys(AttentionRole role) const { return Part(role, 0, p_.keys); }

  void Apply(const Map& map) { status_ = status_.ok() ? backend_.Run(map) : status_; }
  void Apply(const Reduce& reduce) { status_ = status_.ok() ? backend_.Run(reduce) : status_; }
  void Fill(double value, const Array& to) { Apply({kAdd, {.scalar = value}, {}, to}); }
  void Combine(MapFunction function, const Array& to, const Array& other) {
    Apply({function, {&to}, {&other}, to});
  }
  void Fold(Reduction reduction, const Array& scores, const Array& to) {
    Apply(Reduce{reduction, {rows(), p_.keys, 1}, scores, to});
  }
  void Copy(const Array& from, const Array& to) {
    if (status_.ok()) status_ = backend_.Copy(from, to);
  }
  void Multiply(const Array& a, const Array& b, const Array& c) {
    if (status_.ok()) status_ = Matmul(a, b, nullptr, {.out = &c, .is_step = true}).status();
  }

  const AttentionProblem& p_;
  const BlockPlan& plan_;
  Backend& backend_;
  std::byte* workspace_;
  std::array<void*, kAttentionRoles> data_ = {};
  absl::Status status_;
  // The block at hand.
  int64_t item_ = 0;
  int64_t items_ = 0;
  int64_t query_ = 0;
  int64_t queries_ = 0;
};

class BlocksKernel final : public Kernel {
 public:
  explicit BlocksKernel(const AttentionProblem& problem) : p_(problem), plan_(problem) {
    memory.scratch_bytes = plan_.bytes;
  }

  absl::Status Run(Backend& backend, const Operands& operands,
                   std::byte* workspace) const override {
    // Its traits claim that nothing is rounded.
    const config::ScopedOverride exact(config::kFloat32MatmulPrecision,
                                       config::Precision::kHighest);
    return BlockRun(p_, plan_, backend, operands, workspace).Run();
  }

 private:
  AttentionProblem p_;
  BlockPlan plan_;
};

class BlocksProvider final : public Provider {
 public:
  explicit BlocksProvider(const Target& target) : p_(AttentionProblem::Of(target.description)) {}

  absl::StatusOr<Candidates> List() override {
    if (p_.has_lse()) return absl::UnimplementedError("a log-sum-exp is kept only on the CPU");
    return Candidates{{.name = std::string(kBlocksName), .workspace_bytes = BlockPlan(p_).bytes}};
  }

  absl::StatusOr<SharedKernel> Build(const algo_cache::Candidate& candidate) override {
    if (candidate.name != kBlocksName || p_.has_lse()) return absl::NotFoundError(candidate.name);
    return std::make_shared<const BlocksKernel>(p_);
  }

 private:
  AttentionProblem p_;
};

}  // namespace

ProviderEntry ProvideAttentionInBlocks() {
  return {cuda::kCuda.name,
          [](const Target& target) { return std::make_unique<BlocksProvider>(target); }};
}

}  // namespace kernpick::ops

// The matrix product, as a row of the operator table.
#include "ops/core/operator.h"

#include <algorithm>
#include <span>

#include "absl/base/no_destructor.h"
#include "ops/backends/cpu/provider.h"
#include "ops/check/reference.h"
#include "ops/core/invalid.h"
#include "ops/core/text.h"
#include "ops/matmul/cpu/algorithms.h"
#include "ops/matmul/cuda/provider.h"

namespace kernpick::ops {
namespace {

absl::StatusOr<Description> ResolveMatmul(const Description& shown) {
  const Layout& a = shown.input();
  const Layout& b = shown.weights();
  const Layout& c = shown.output();
  const int64_t rows = c.rank() - 2;
  if (rows < 0) return Invalid("c needs two dimensions or more");
  const std::span batch(c.shape.data(), rows);
  const auto fits = [&](const Layout& factor) {
    return factor.rank() == c.rank() &&
           std::ranges::equal(std::span(factor.shape.data(), rows), batch,
                              [](int64_t size, int64_t full) { return size == 1 || size == full; });
  };
  if (!fits(a) || !fits(b) || a.shape[rows] != c.shape[rows] || a.shape.back() != b.shape[rows] ||
      b.shape.back() != c.shape.back() || std::ranges::count(batch, 1) != 0) {
    return Invalid("the shapes of a, b and c do not fit");
  }
  const MatmulProblem p = MatmulProblem::Of(shown);
  if (p.a.leading_stride < (p.a.transposed ? p.m : p.k))
    return Invalid("a's rows or columns overlap");
  if (p.b.leading_stride < (p.b.transposed ? p.k : p.n))
    return Invalid("b's rows or columns overlap");
  return p.description();
}

algo_cache::Family MatmulFamily(const Description& description) {
  const MatmulProblem p = MatmulProblem::Of(description);
  const std::string layouts = fmt::format("{} {}", p.a.transposed, p.b.transposed);
  // In attention, a length can be any of the sizes. In a layer's weight gradient, it is the sum's.
  if (!p.batch.empty()) return {layouts + " batched", {p.batch_count(), p.m, p.n, p.k}};
  const std::string weights = fmt::format("{} {}x{}", p.b.transposed, p.k, p.n);
  const algo_cache::Family by_rows = {fmt::format("{} rows by {}", p.a.transposed, weights), {p.m}};
  // A framework may pass one layer's input either way, as PyTorch does at a batch of 1.
  const algo_cache::Family in_any_layout = {"rows by " + weights, {p.m}};
  if (!p.a.transposed) return {by_rows.name, by_rows.sizes, {in_any_layout}};
  const algo_cache::Family by_sum = {fmt::format("{} sum to {}x{}", layouts, p.m, p.n), {p.k}};
  const bool has_weights = p.b.transposed || description.constant_weights;
  const algo_cache::Family& likelier = has_weights ? by_rows : by_sum;
  return {likelier.name, likelier.sizes, {by_sum, in_any_layout}};
}

Terms MatmulTerms(const Description& description, int64_t flat) {
  const MatmulProblem p = MatmulProblem::Of(description);
  const int64_t column = flat % p.n;
  const int64_t row = flat / p.n % p.m;
  const int64_t matrix = flat / p.n / p.m;
  return {.output = flat,
          .input = p.Stack(p.a).OffsetOf(matrix) + row * p.a.row_stride(),
          .weights = p.Stack(p.b).OffsetOf(matrix) + column * p.b.column_stride(),
          .bias = column,
          .loops = {{{p.k, p.a.column_stride(), p.b.row_stride()}}}};
}

Folded FoldMatmul(const Description& description) {
  MatmulProblem problem = MatmulProblem::Of(description);
  const int64_t length = std::exchange(problem.n, 1);
  problem.b = problem.As(problem.dtype).b;
  const int64_t last = description.output().rank() - 1;
  return {problem.description(), last, last, length};
}

constexpr SumOfProducts kMatmulReference = {MatmulTerms, FoldMatmul};

// A lister of the given ones.
template <void (*... kLists)(const MatmulProblem&, int, cpu::Algorithms&)>
void ListProducts(const Description& description, int threads, cpu::Algorithms& algorithms) {
  const MatmulProblem problem = MatmulProblem::Of(description);
  (kLists(problem, threads, algorithms), ...);
}

void ListOneDnnProducts(const Description& description, int threads, cpu::Algorithms& algorithms) {
  const MatmulProblem problem = MatmulProblem::Of(description);
  if (!description.epilogue.finishes()) return cpu::ListOneDnn(problem, threads, algorithms);
  cpu::ListFusedOneDnn(problem, description, threads, algorithms);
}

}  // namespace

const Operator& MatmulOperator() {
  static const absl::NoDestructor<Operator> op({
      .name = "matmul",
      .inputs = {"a", "b"},
      .outputs = {"c"},
      // Where both factors are broadcast, only the output has the batch's size.
      .shown = {"a", "b", "c"},
      .bias_axis = -1,
      .resolve = ResolveMatmul,
      .retype = [](const Description& call,
                   DType dtype) { return MatmulProblem::Of(call).As(dtype).description(); },
      .describe_weights =
          [](const Description& call) { return "matmul " + ToText(call.weights()); },
      .family = MatmulFamily,
      .flops = [](const Description& call) { return MatmulProblem::Of(call).flops(); },
      .reduction_length = [](const Description& call) { return call.input().shape.back(); },
      .sum_of_products = &kMatmulReference,
      .providers = {cpu::Provide(ListProducts<cpu::ListThin, cpu::ListSwapped, cpu::ListGemm,
                                              cpu::ListBfloat16>),
                    cpu::Provide(ListOneDnnProducts, cpu::Source::kCompiled),
                    cpu::Provide(ListProducts<cpu::ListLoops>, cpu::Source::kEveryDType),
                    cuda::cublaslt::ProvideMatmul()},
  });
  return *op;
}

}  // namespace kernpick::ops

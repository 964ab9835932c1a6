#include "ops/backends/cpu/gemm/gemm.h"

#include <algorithm>
#include <utility>

#include "ops/backends/cpu/cost.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using ops::MatmulProblem;

MatrixStack StackOf(const MatmulProblem& problem, const ops::MatrixOperand& operand) {
  return {problem.Stack(operand), operand.row_stride(), operand.column_stride()};
}

// A constant that is broadcast along only some dimensions is not packed ahead.
int64_t PackedItems(const MatmulProblem& problem) {
  if (!problem.constant_weights) return 0;
  const auto broadcast = std::ranges::count(problem.b.batch_strides, 0);
  if (broadcast == 0) return problem.batch_count();
  return broadcast == std::ssize(problem.batch) ? 1 : 0;
}

template <typename T>
class GemmRoutine : public Routine {
 public:
  GemmRoutine(const MatmulProblem& problem, const Gemm<T>& gemm)
      : gemm_(gemm),
        a_(StackOf(problem, problem.a)),
        b_(StackOf(problem, problem.b)),
        c_{{{problem.batch_count()}, {problem.m * problem.n}}, problem.n, 1} {}

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    gemm_.PackB(StridedSource<T>(weights, b_), reinterpret_cast<T*>(packed));
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    gemm_.Run({.a = StridedSource<T>(operands.input(), a_),
               .b = StridedSource<T>(operands.weights(), b_),
               .packed_b = static_cast<const T*>(operands.packed),
               .c = static_cast<T*>(operands.output()),
               .c_stack = c_,
               .column_bias = static_cast<const T*>(operands.bias),
               .finish = BlockFinish::Of(operands.finishing)},
              scratch);
  }

 private:
  Gemm<T> gemm_;
  MatrixStack a_;
  MatrixStack b_;
  MatrixStack c_;
};

template <typename T>
void Lists(const MatmulProblem& problem, int threads, Algorithms& algorithms) {
  const GemmShape shape = {.m = problem.m,
                           .n = problem.n,
                           .k = problem.k,
                           .batch = problem.batch_count(),
                           .a_in_place = problem.a.column_stride() == 1,
                           .packed_b_items = PackedItems(problem)};
  for (const Split split : UsefulSplits(shape, threads)) {
    const Gemm<T> gemm(shape, split, threads);
    Algorithm algorithm = gemm.Describe();
    algorithm.name = "gemm/" + algorithm.name;
    // Transposing b takes longer than copying it.
    if (problem.b.transposed && shape.packed_b_items == 0)
      algorithm.work.moved_bytes += 0.5 * Real(shape.batch * shape.k * shape.n) * sizeof(T);
    algorithm.build = BuildCopyOf(GemmRoutine<T>(problem, gemm));
    algorithm.reads_unaligned = true;
    algorithms.push_back(std::move(algorithm));
  }
}

}  // namespace

void ListGemm(const MatmulProblem& problem, int threads, Algorithms& algorithms) {
  if (problem.dtype == DType::kFloat32) Lists<float>(problem, threads, algorithms);
  if (problem.dtype == DType::kFloat64) Lists<double>(problem, threads, algorithms);
}

}  // namespace kernpick::cpu

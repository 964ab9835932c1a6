// The last resort: plain loops that sum in float64.
#include <cstring>
#include <utility>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using ops::Cast;
using ops::MatmulProblem;

template <typename T>
class LoopRoutine : public Routine {
 public:
  LoopRoutine(MatmulProblem problem, int threads)
      : problem_(std::move(problem)), threads_(threads) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    const MatmulProblem& p = problem_;
    const Layout a_stack = p.Stack(p.a);
    const Layout b_stack = p.Stack(p.b);
    const T* const bias = static_cast<const T*>(operands.bias);
    ParallelFor(threads_, a_stack.elements() * p.m, [&](int64_t row, int /*worker*/) {
      const T* const a = static_cast<const T*>(operands.input()) + a_stack.OffsetOf(row / p.m) +
                         row % p.m * p.a.row_stride();
      const auto* const b = static_cast<const std::byte*>(operands.weights()) +
                            b_stack.OffsetOf(row / p.m) * sizeof(T);
      for (int64_t j = 0; j < p.n; ++j) {
        double sum = bias != nullptr ? Cast<double>(bias[j]) : 0;
        for (int64_t i = 0; i < p.k; ++i) {
          T weight;
          std::memcpy(&weight, b + (i * p.b.row_stride() + j * p.b.column_stride()) * sizeof(T),
                      sizeof(T));
          sum += Cast<double>(a[i * p.a.column_stride()]) * Cast<double>(weight);
        }
        static_cast<T*>(operands.output())[row * p.n + j] = Cast<T>(sum);
      }
    });
  }

 private:
  MatmulProblem problem_;
  int threads_;
};

}  // namespace

void ListLoops(const MatmulProblem& problem, int threads, Algorithms& algorithms) {
  const int used = ThreadsFor(problem.flops() / ScalarEfficiency(), threads);
  algorithms.push_back(
      {.name = "loops",
       .work = {.flops = problem.flops() * threads / used,
                .efficiency = ScalarEfficiency(),
                .overhead_seconds = used > 1 ? kParallelRegionSeconds : 0},
       .build = ops::WithElementType(
           problem.dtype,
           [&]<typename T>(T) { return BuildCopyOf(LoopRoutine<T>(problem, used)); }),
       .reads_unaligned = true});
}

}  // namespace kernpick::cpu

// A linear layer in bfloat16, by constant weights.
#include "ops/backends/cpu/gemm/bfloat16.h"

#include <utility>

#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

class Bfloat16Routine : public Routine {
 public:
  Bfloat16Routine(ops::MatmulProblem problem, const Bfloat16Gemm& gemm)
      : p_(std::move(problem)), gemm_(gemm) {}

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    gemm_.Pack(weights, {p_.b.column_stride(), 0, p_.b.row_stride()}, packed);
  }

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    gemm_.Run(operands, [&](int64_t row, const uint16_t** pieces) {
      *pieces = static_cast<const uint16_t*>(operands.input()) + row * p_.a.leading_stride;
    });
  }

 private:
  ops::MatmulProblem p_;
  Bfloat16Gemm gemm_;
};

}  // namespace

void ListBfloat16(const ops::MatmulProblem& p, int threads, Algorithms& algorithms) {
  const Bfloat16Gemm::Shape shape = {.m = p.m, .n = p.n, .depth = p.k};
  if (p.dtype != DType::kBfloat16 || !p.batch.empty() || p.a.transposed || !p.constant_weights ||
      !Bfloat16Gemm::Serves(shape)) {
    return;
  }
  const Bfloat16Gemm gemm(shape, threads);
  Algorithm& algorithm = algorithms.emplace_back(gemm.Describe());
  algorithm.name = "gemm/bfloat16";
  algorithm.build = BuildCopyOf(Bfloat16Routine(p, gemm));
}

}  // namespace kernpick::cpu

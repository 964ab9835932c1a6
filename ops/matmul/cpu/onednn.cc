#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/onednn/primitive.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/matmul/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using onednn::Describe;
using ops::MatmulProblem;

// oneDNN's BLAS entry, which has kernels of its own, for one matrix after another.
class SgemmRoutine : public Routine {
 public:
  SgemmRoutine(MatmulProblem problem, int threads)
      : problem_(std::move(problem)), threads_(threads) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    const MatmulProblem& p = problem_;
    const OpenMpThreads team(threads_);
    const auto* const bias = static_cast<const float*>(operands.bias);
    for (int64_t i = 0; i < p.batch_count(); ++i) {
      const float* const a = static_cast<const float*>(operands.input()) + p.Stack(p.a).OffsetOf(i);
      const float* const b =
          static_cast<const float*>(operands.weights()) + p.Stack(p.b).OffsetOf(i);
      float* const c = static_cast<float*>(operands.output()) + i * p.m * p.n;
      for (int64_t row = 0; bias != nullptr && row < p.m; ++row)
        std::copy_n(bias, p.n, c + row * p.n);
      dnnl::error::wrap_c_api(
          dnnl_sgemm(p.a.transposed ? 'T' : 'N', p.b.transposed ? 'T' : 'N', p.m, p.n, p.k, 1, a,
                     p.a.leading_stride, b, p.b.leading_stride, bias != nullptr ? 1 : 0, c, p.n),
          "oneDNN's sgemm failed");
    }
  }

 private:
  MatmulProblem problem_;
  int threads_;
};

Work EstimateWork(const MatmulProblem& p, bool packs_both) {
  const int64_t lanes = CurrentVectorUnit().lanes<float>();
  const double matrices = Real(p.batch_count());
  const double a_bytes = 4 * matrices * Real(p.m * p.k);
  const double b_bytes = 4 * matrices * Real(p.k * p.n);
  Work work = {.flops = p.flops() * Real(RoundUp(p.n, lanes)) / Real(p.n),
               .efficiency = 0.85 * Real(p.k) / Real(p.k + 12) * std::min(1.0, Real(p.m) / 4),
               .moved_bytes = 0.2 * a_bytes + b_bytes};
  if (packs_both) {
    // With a few rows or columns, sgemm runs kernels that pack nothing.
    work.moved_bytes = a_bytes + b_bytes;
    if (std::min(p.m, p.n) <= 4) work = {.flops = p.flops(), .moved_bytes = 0.5 * work.moved_bytes};
    work.overhead_seconds = matrices * kParallelRegionSeconds;
  }
  return work;
}

// Whether each dimension lies wholly inside the one before it, the last two in either order.
bool IsNested(const Layout& layout) {
  Layout inner = layout;
  for (int64_t i = 0; i + 2 < layout.rank(); ++i) {
    inner.shape[i] = 1;
    if (layout.shape[i] > 1 && layout.strides[i] < inner.span()) return false;
  }
  return true;
}

// oneDNN 3.13 misplaces matrices when a batch is both permuted and partly broadcast.
bool IsKnownFaulty(const MatmulProblem& p, const ops::Description& layouts) {
  const bool broadcasts =
      std::ranges::count(p.a.batch_strides, 0) + std::ranges::count(p.b.batch_strides, 0) > 0;
  return broadcasts && !(IsNested(layouts.input()) && IsNested(layouts.weights()));
}

bool Drifts(const MatmulProblem& p, bool is_blas) {
  return p.k > onednn::kLongestRunningSum &&
         (is_blas ? onednn::IsThinForBlas(p.m, p.n) : std::min(p.m, p.n) == 1);
}

void ListPrimitives(const MatmulProblem& p, DType compute, bool pack_b,
                    const onednn::PostOps& post_ops, int threads, Algorithms& algorithms) {
  const ops::Description layouts = p.description();
  onednn::Signature signature = {
      {DNNL_ARG_SRC, Describe(layouts.input(), p.dtype), layouts.input().span()},
      {DNNL_ARG_WEIGHTS, Describe(layouts.weights(), p.dtype), layouts.weights().span()},
      {DNNL_ARG_DST, Describe(layouts.output(), p.dtype)},
      {},
      p.dtype,
      compute,
      p.constant_weights,
      threads};
  signature.post_ops = post_ops;
  if (p.has_bias) {
    Dims shape(layouts.output().rank(), 1);
    shape.back() = p.n;
    signature.bias = Describe(Layout::RowMajor(shape), p.dtype);
  }
  const ops::Description inner = compute == p.dtype ? layouts : p.As(compute).description();
  const dnnl::matmul::primitive_desc first(
      onednn::Engine(), Describe(inner.input(), compute),
      pack_b ? onednn::DescribeAny(inner.weights().shape, compute)
             : Describe(inner.weights(), compute),
      signature.bias, signature.output.given, onednn::Attributes(post_ops));
  const auto appraise = [&](const dnnl::primitive_desc& implementation) {
    const bool is_blas = absl::StrContains(implementation.impl_info_str(), "gemm:");
    Work work = EstimateWork(p, is_blas);
    if (pack_b && !is_blas) work.moved_bytes *= 0.4;
    if (!pack_b && !is_blas) work.efficiency *= 0.85;  // It strides through b.
    const bool drifts = compute == DType::kFloat32 && Drifts(p, is_blas);
    return onednn::Appraisal{pack_b ? "packed" : "plain", work, IsKnownFaulty(p, inner), p.k,
                             drifts};
  };
  ListImplementations(first, signature, appraise, algorithms);
}

void ListMatmuls(const MatmulProblem& problem, const onednn::PostOps& post_ops, int threads,
                 Algorithms& algorithms) {
  const OpenMpThreads team(threads);
  for (const DType compute :
       onednn::ComputeTypes(problem.description(), problem.reduction_length())) {
    onednn::SkipIfRefused(
        [&] { ListPrimitives(problem, compute, false, post_ops, threads, algorithms); });
    if (problem.constant_weights) {
      onednn::SkipIfRefused(
          [&] { ListPrimitives(problem, compute, true, post_ops, threads, algorithms); });
    }
    if (compute == DType::kFloat32 && post_ops.empty()) {
      algorithms.push_back({.name = "onednn/sgemm",
                            .work = EstimateWork(problem, /*packs_both=*/true),
                            .build = BuildCopyOf(SgemmRoutine(problem, threads)),
                            .drifts = Drifts(problem, /*is_blas=*/true)});
    }
  }
}

}  // namespace

void ListOneDnn(const MatmulProblem& problem, int threads, Algorithms& algorithms) {
  ListMatmuls(problem, {}, threads, algorithms);
}

void ListFusedOneDnn(const MatmulProblem& problem, const ops::Description& call, int threads,
                     Algorithms& algorithms) {
  if (const auto post_ops = onednn::PostOps::For(call); !post_ops.empty())
    ListMatmuls(problem, post_ops, threads, algorithms);
}

}  // namespace kernpick::cpu

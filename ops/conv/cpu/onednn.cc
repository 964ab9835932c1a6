#include <algorithm>

#include "absl/strings/match.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/onednn/primitive.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using onednn::Describe;
using onednn::DescribeAny;
using ops::ConvAxis;
using ops::ConvPass;
using ops::ConvProblem;
using Desc = dnnl::memory::desc;

// oneDNN is well tried only on ordinary geometry: several of its filter gradients are wrong for a
// kernel or a stride larger than the input. The check would catch that, but not a crash or a hang.
bool IsOrdinary(const ConvAxis& axis) {
  constexpr int64_t kLargestStep = 64;
  return axis.stride <= kLargestStep && axis.dilation <= kLargestStep &&
         std::max(axis.kernel_extent(), axis.stride) <= axis.in &&
         std::max(axis.pad_before, axis.pad_after) < axis.kernel_extent();
}

// oneDNN gives groups a dimension of their own.
Layout GroupedFilter(const ConvProblem& p) {
  Layout w = p.w();
  if (p.groups == 1) return w;
  w.shape[0] = p.group_out();
  w.shape.insert(w.shape.begin(), p.groups);
  w.strides.insert(w.strides.begin(), p.group_out() * w.strides[0]);
  return w;
}

onednn::Signature SignatureOf(const ConvProblem& p, DType compute, int threads) {
  const Desc x = Describe(p.x(), p.dtype);
  const Desc w = Describe(GroupedFilter(p), p.dtype);
  const Desc y = Describe(p.y(), p.dtype);
  onednn::Signature signature = {{DNNL_ARG_SRC, x},
                                 {DNNL_ARG_WEIGHTS, w},
                                 {DNNL_ARG_DST, y},
                                 {},
                                 p.dtype,
                                 compute,
                                 p.constant_weights,
                                 threads};
  if (p.has_bias) signature.bias = Describe(Layout::RowMajor({p.out_channels}), p.dtype);
  if (p.pass == ConvPass::kBackwardData) {
    signature.input = {DNNL_ARG_DIFF_DST, y};
    signature.output = {DNNL_ARG_DIFF_SRC, x};
  } else if (p.pass == ConvPass::kBackwardFilter) {
    signature.weights = {DNNL_ARG_DIFF_DST, y};
    signature.output = {DNNL_ARG_DIFF_WEIGHTS, w};
  }
  signature.input.span = p.description().input().span();
  signature.weights.span = p.description().weights().span();
  return signature;
}

// Also sets the signature's hint.
dnnl::primitive_desc FirstImplementation(const ConvProblem& p, onednn::Signature& signature,
                                         bool keep_layout) {
  dnnl::memory::dims stride;
  dnnl::memory::dims gaps;
  dnnl::memory::dims before;
  dnnl::memory::dims after;
  for (const ConvAxis& axis : p.used_axes()) {
    stride.push_back(axis.stride);
    gaps.push_back(axis.dilation - 1);
    before.push_back(axis.pad_before);
    after.push_back(axis.pad_after);
  }
  // Only what a pass reads is rounded.
  const auto type = [&](ConvPass writer) { return p.pass == writer ? p.dtype : signature.compute; };
  const auto activations = [&](const Layout& layout, DType dtype) {
    return keep_layout ? Describe(layout, dtype) : DescribeAny(layout.shape, dtype);
  };
  const Desc x = activations(p.x(), type(ConvPass::kBackwardData));
  const Desc y = activations(p.y(), type(ConvPass::kForward));
  const Desc w = DescribeAny(GroupedFilter(p).shape, type(ConvPass::kBackwardFilter));
  const dnnl::engine& engine = onednn::Engine();
  const dnnl::primitive_attr attributes = onednn::Attributes(signature.post_ops);
  constexpr auto kDirect = dnnl::algorithm::convolution_direct;
  const auto forward = [&](dnnl::prop_kind kind, const Desc& from, const Desc& by, const Desc& to) {
    return dnnl::convolution_forward::primitive_desc(engine, kind, kDirect, from, by,
                                                     signature.bias, to, stride, gaps, before,
                                                     after, attributes);
  };
  if (p.pass == ConvPass::kForward) return forward(dnnl::prop_kind::forward_inference, x, w, y);
  const auto any = [&](const Layout& layout) {
    return DescribeAny(layout.shape, signature.compute);
  };
  const auto hint =
      forward(dnnl::prop_kind::forward_training, any(p.x()), any(GroupedFilter(p)), any(p.y()));
  signature.hint = hint;
  if (p.pass == ConvPass::kBackwardData) {
    return dnnl::convolution_backward_data::primitive_desc(engine, kDirect, x, w, y, stride, gaps,
                                                           before, after, hint, attributes);
  }
  return dnnl::convolution_backward_weights::primitive_desc(engine, kDirect, x, w, y, stride, gaps,
                                                            before, after, hint, attributes);
}

std::string LayoutName(const ConvProblem& p, const dnnl::primitive_desc& implementation) {
  const Desc y = implementation.query_md(
      dnnl::query::exec_arg_md, p.pass == ConvPass::kForward ? DNNL_ARG_DST : DNNL_ARG_DIFF_DST);
  if (y.get_inner_nblks() != 0) return "blocked";
  const dnnl::memory::dims strides = y.get_strides();
  const Layout wanted = {p.y().shape, Dims(strides.begin(), strides.end())};
  return wanted.SameOffsets(p.y()) == p.channels_last ? "nhwc" : "nchw";
}

// Faults of oneDNN 3.13, found by tests/ops/cpu/candidates_test.cc.
bool IsKnownFaulty(const ConvProblem& p, std::string_view implementation, std::string_view layout) {
  if (p.pass != ConvPass::kBackwardFilter || layout == "blocked") return false;
  // With some paddings it sums memory that it never wrote.
  if (absl::StrContains(implementation, "jit_bf16:")) return true;
  // With a stride and few channels, it overruns its scratchpad, and may then hang.
  return absl::StrContains(implementation, "1x1") && p.in_positions() != p.out_positions();
}

bool IsDepthwise(std::string_view implementation) {
  return absl::StrContains(implementation, "_dw") || absl::StrContains(implementation, "dgmm");
}

// The most values that a kernel adds to one float32 sum, one after another.
int64_t RunningSum(const ConvProblem& p, std::string_view implementation, std::string_view layout) {
  const bool is_gemm = absl::StrContains(implementation, "gemm:");
  if (is_gemm) {
    const int64_t patch = p.group_in() * p.taps();
    const int64_t rows = p.pass == ConvPass::kBackwardData ? patch : p.group_out();
    const int64_t columns = p.pass == ConvPass::kBackwardFilter ? patch : p.out_positions();
    if (onednn::IsThinForBlas(rows, columns)) return p.reduction_length();
  }
  if (p.pass != ConvPass::kBackwardFilter) {
    const bool adds_blocks = layout == "blocked" && (absl::StrContains(implementation, "avx512") ||
                                                     absl::StrContains(implementation, "1x1"));
    return is_gemm || adds_blocks ? p.taps() : p.reduction_length();
  }
  if (is_gemm) return p.batch;
  if (layout == "blocked" || IsDepthwise(implementation)) return p.reduction_length();
  return p.reduction_length() / p.axes[2].out;
}

bool IsStockPyTorchs(const ConvProblem& p, std::string_view implementation,
                     std::string_view layout) {
  if (p.pass != ConvPass::kBackwardFilter)
    return p.channels_last ? implementation.starts_with("brg") : layout == "blocked";
  return p.channels_last ? layout == "nhwc" && implementation.starts_with("jit")
                         : layout == "blocked" && p.taps() > 1;
}

bool DriftsTooFar(const ConvProblem& p, std::string_view implementation, std::string_view layout) {
  return RunningSum(p, implementation, layout) > onednn::kLongestRunningSum &&
         !IsStockPyTorchs(p, implementation, layout);
}

int64_t PairedTerms(const ConvProblem& p, std::string_view implementation) {
  if (IsDepthwise(implementation)) return 0;
  if (p.pass == ConvPass::kBackwardFilter)
    return absl::StrContains(implementation, "gemm:") ? p.out_positions() : p.axes[2].out;
  return p.pass == ConvPass::kForward ? p.group_in() : p.group_out();
}

Work EstimateWork(const ConvProblem& p, std::string_view implementation) {
  const int64_t lanes = CurrentVectorUnit().lanes<float>();
  const auto fill = [&](int64_t channels) {
    return Real(channels) / Real(RoundUp(channels, lanes));
  };
  const double depth = Real(p.reduction_length());
  const double weight_bytes = 4 * Real(p.w().elements());
  Work work = {.flops = p.flops(), .efficiency = 0.81 * depth / (depth + 12)};
  if (IsDepthwise(implementation)) {
    work.efficiency = 0.2 * fill(p.groups);
  } else if (absl::StrContains(implementation, "gemm:")) {
    // It stores the patch matrix, then packs both operands of a general product.
    work.efficiency *= std::min(1.0, Real(p.group_out()) / 16);
    if (!p.channels_last && p.pass != ConvPass::kBackwardFilter) {
      work.efficiency *= 1.1 * Real(p.out_positions()) / Real(p.out_positions() + lanes);
    }
    const double passes = p.is_pointwise() ? 0.4 : p.pass == ConvPass::kBackwardData ? 5 : 3.5;
    work.moved_bytes = passes * 2 * p.flops() / Real(p.group_out()) + weight_bytes;
  } else if (absl::StrContains(implementation, "ncsp:matmul")) {
    // Its vectors run along the positions, four at a time.
    work.efficiency *= 1.05 * Real(p.out_positions()) / Real(p.out_positions() + 4 * lanes);
    work.moved_bytes = 6 * Real(p.x().elements());
  } else {
    work.efficiency *= fill(p.pass == ConvPass::kBackwardData ? p.group_in() : p.group_out());
    if (p.pass == ConvPass::kBackwardFilter) work.efficiency *= 0.8;
    // It fetches nothing ahead, and so waits for what is not in a cache.
    work.moved_bytes = 0.8 * weight_bytes + 0.25 * 4 * Real(p.x().elements());
    // Its inner products run along the input channels.
    if (absl::StrContains(implementation, "brg") || absl::StrContains(implementation, "jit_bf16"))
      work.efficiency *=
          std::min(1.0, Real(p.group_in() + 1) / (p.dtype == DType::kFloat32 ? 6 : 16));
  }
  // This wrapper reorders the activations itself, where the caller cannot count it.
  if (absl::StrContains(implementation, "ncsp:conv")) {
    work.moved_bytes += 11 * Real(p.x().elements() + p.y().elements());
    work.overhead_seconds += 4 * kParallelRegionSeconds;
  }
  return work;
}

void ListConvolutions(const ConvProblem& problem, const onednn::PostOps& post_ops, int threads,
                      Algorithms& algorithms) {
  if (!std::ranges::all_of(problem.axes, IsOrdinary)) return;
  const OpenMpThreads team(threads);
  for (const DType compute :
       onednn::ComputeTypes(problem.description(), problem.reduction_length())) {
    const auto appraise = [&](const dnnl::primitive_desc& implementation) {
      const std::string_view name = implementation.impl_info_str();
      const std::string layout = LayoutName(problem, implementation);
      const bool drifts = compute == DType::kFloat32 && DriftsTooFar(problem, name, layout);
      return onednn::Appraisal{layout, EstimateWork(problem, name),
                               IsKnownFaulty(problem, name, layout), PairedTerms(problem, name),
                               drifts};
    };
    for (const bool keep_layout : {true, false}) {
      // A residual is in the caller's layout.
      if (!keep_layout && !post_ops.residual.is_zero()) continue;
      onednn::SkipIfRefused([&] {
        onednn::Signature signature = SignatureOf(problem, compute, threads);
        signature.post_ops = post_ops;
        ListImplementations(FirstImplementation(problem, signature, keep_layout), signature,
                            appraise, algorithms);
      });
    }
  }
}

}  // namespace

void ListOneDnn(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  ListConvolutions(problem, {}, threads, algorithms);
}

void ListFusedOneDnn(const ConvProblem& problem, const ops::Description& call, int threads,
                     Algorithms& algorithms) {
  if (const auto post_ops = onednn::PostOps::For(call); !post_ops.empty())
    ListConvolutions(problem, post_ops, threads, algorithms);
}

}  // namespace kernpick::cpu

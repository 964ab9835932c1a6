// Every convolution pass as a matrix product, in the operands' own layout.
//
//                   channels first            channels last
//   forward         y = w patches(x)          y = patches(x) w'
//   data gradient   patches(dx) = w' dy       patches(dx) = dy w
//   filter gradient dw = dy patches(x)'       dw = dy' patches(x)
//
// For a 1x1 convolution without stride or padding, patches(x) is x.
#include "ops/backends/cpu/gemm/gemm.h"

#include <utility>

#include "fmt/format.h"
#include "ops/backends/cpu/adapt.h"
#include "ops/backends/cpu/cost.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/cpu/patches.h"

namespace kernpick::cpu {
namespace {

using ops::ConvPass;
using ops::ConvProblem;

// x, y or a stored patch matrix, with `channels` per group.
MatrixStack Activations(const ConvProblem& p, int64_t channels) {
  if (p.channels_last) return {{{p.groups}, {channels}}, p.groups * channels, 1};
  const int64_t group = channels * p.out_positions();
  if (p.pass == ConvPass::kBackwardFilter) {
    return {{{p.groups, p.batch}, {group, p.groups * group}}, p.out_positions(), 1};
  }
  return {{{p.batch * p.groups}, {group}}, p.out_positions(), 1};
}

// A first layer's filter gradient is a small result of a long sum. Computing its transpose,
// dw' = patches(x) dy', transposes the few rows of dy instead of the many patches.
bool ComputesTranspose(const ConvProblem& p) {
  constexpr int64_t kLargestResult = int64_t{1} << 15;
  const int64_t patch = p.in_channels * p.taps();
  return p.pass == ConvPass::kBackwardFilter && !p.channels_last && !p.is_pointwise() &&
         p.groups == 1 && p.out_channels < patch && p.out_channels >= 32 &&
         patch * p.out_channels <= kLargestResult && p.reduction_length() >= 2048;
}

// The three matrices of a pass, and the product's shape.
struct Mapping {
  GemmShape shape;
  MatrixStack a;
  MatrixStack b;
  MatrixStack c;
};

Mapping MapToGemm(const ConvProblem& p) {
  const int64_t patch = p.group_in() * p.taps();
  const int64_t filters = p.group_out();
  const int64_t positions = p.out_positions();
  const MatrixStack x = Activations(p, patch);
  const MatrixStack y = Activations(p, filters);
  const MatrixStack w = {{{p.batch, p.groups}, {0, filters * patch}}, patch, 1};
  if (ComputesTranspose(p)) {
    return {{patch, filters, positions, 1, p.batch}, x, y.Transposed(), {{{1}, {0}}, filters, 1}};
  }
  if (!p.channels_last) {
    const int64_t items = p.batch * p.groups;
    switch (p.pass) {
      case ConvPass::kForward: return {{filters, positions, patch, items}, w, x, y};
      case ConvPass::kBackwardData:
        return {{patch, positions, filters, items}, w.Transposed(), y, x};
      case ConvPass::kBackwardFilter:
        return {{filters, patch, positions, p.groups, p.batch}, y, x.Transposed(), w};
    }
  }
  const int64_t pixels = p.batch * positions;
  if (p.pass == ConvPass::kForward)
    return {{pixels, filters, patch, p.groups}, x, w.Transposed(), y};
  if (p.pass == ConvPass::kBackwardFilter) {
    return {{filters, patch, pixels, p.groups}, y.Transposed(), x, w};
  }
  const MatrixStack patches = {{{p.groups}, {pixels * patch}}, patch, 1};
  return {{pixels, patch, filters, p.groups}, y, w, p.is_pointwise() ? x : patches};
}

template <typename T>
class GemmRoutine : public Routine {
 public:
  GemmRoutine(const ConvProblem& problem, Mapping mapping, const Gemm<T>& gemm)
      : problem_(problem), mapping_(std::move(mapping)), gemm_(gemm) {}

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    gemm_.PackB(StridedSource<T>(weights, mapping_.b), reinterpret_cast<T*>(packed));
  }

  // For the data gradient, the output is the patch matrix.
  void Run(const Operands& operands, std::byte* scratch) const override {
    const ConvProblem& p = problem_;
    const bool filter_pass = p.pass == ConvPass::kBackwardFilter;
    const bool input_is_a = (p.channels_last && !filter_pass) || ComputesTranspose(p);
    const StridedSource<T> weights(operands.weights(), input_is_a ? mapping_.b : mapping_.a);
    const StridedSource<T> plain(operands.input(), input_is_a ? mapping_.a : mapping_.b);
    const PatchSource<T> patches(p, operands.input(), /*images_fastest=*/filter_pass);
    const TransposedSource<T> transposed_patches(patches);
    const MatrixSource<T>* input = &patches;
    if (filter_pass && !p.channels_last && !input_is_a) input = &transposed_patches;
    if (p.pass == ConvPass::kBackwardData || p.is_pointwise()) input = &plain;

    const T* const bias = static_cast<const T*>(operands.bias);
    gemm_.Run({.a = input_is_a ? *input : weights,
               .b = input_is_a ? weights : *input,
               .packed_b = static_cast<const T*>(operands.packed),
               .c = static_cast<T*>(operands.output()),
               .c_stack = mapping_.c,
               .row_bias = p.channels_last ? nullptr : bias,
               .column_bias = p.channels_last ? bias : nullptr,
               .bias_items = p.groups,
               .finish = BlockFinish::Of(operands.finishing, !p.channels_last)},
              scratch);
  }

 private:
  ConvProblem problem_;
  Mapping mapping_;
  Gemm<T> gemm_;
};

// The data gradient, an image at a time so that only one patch matrix is stored.
template <typename T>
class SumPatchesRoutine : public Routine {
 public:
  SumPatchesRoutine(const ConvProblem& problem, GemmRoutine<T> product, int64_t patches_at,
                    int threads)
      : problem_(problem),
        product_(std::move(product)),
        patches_at_(patches_at),
        threads_(threads) {}

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    product_.Pack(weights, packed, scratch);
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const ConvProblem& p = problem_;
    T* const patches = reinterpret_cast<T*>(scratch + patches_at_);
    for (int64_t image = 0; image < p.batch; ++image) {
      const T* dy =
          static_cast<const T*>(operands.input()) + image * p.out_channels * p.out_positions();
      T* dx = static_cast<T*>(operands.output()) + image * p.in_channels * p.in_positions();
      product_.Run(
          {.inputs = {dy, operands.weights()}, .outputs = {patches}, .packed = operands.packed},
          scratch);
      SumPatches(p, patches, dx, threads_);
    }
  }

 private:
  ConvProblem problem_;
  GemmRoutine<T> product_;
  int64_t patches_at_;
  int threads_;
};

// Gathering patches costs more than the plain copy that the product has already counted, the more
// so the shorter its runs are.
double PatchCostInBytes(const ConvProblem& p, double element_bytes) {
  const auto run = static_cast<double>(p.channels_last ? p.group_in() : p.axes[2].out);
  const int64_t step = p.channels_last ? 1 : p.axes[2].stride;
  double per_element = 12 / run + (step > 2 ? 2 : 0.1 * static_cast<double>(step));
  if (p.pass == ConvPass::kBackwardData) per_element += p.channels_last ? 2 : step > 2 ? 4 : 1.2;
  if (p.pass == ConvPass::kBackwardFilter && !p.channels_last) per_element += 0.5;
  return p.flops() / 2 / static_cast<double>(p.group_out()) * element_bytes * per_element;
}

template <typename T>
Algorithm WithSumPatches(Algorithm algorithm, const ConvProblem& p, GemmRoutine<T> product,
                         int threads) {
  ScratchLayout scratch;
  scratch.Add(algorithm.memory.scratch_bytes);
  const int64_t patches_at =
      scratch.Add(p.in_channels * p.taps() * p.out_positions() * int64_t{sizeof(T)});
  algorithm.memory.scratch_bytes = scratch.bytes();
  const auto images = static_cast<double>(p.batch);
  algorithm.work.flops *= images;
  algorithm.work.moved_bytes *= images;
  algorithm.work.overhead_seconds *= 2 * images;
  algorithm.build = BuildCopyOf(
      SumPatchesRoutine<T>(p, std::move(product), patches_at, ThreadsFor(p.flops(), threads)));
  return algorithm;
}

// `p`'s filter is in the layout of its activations.
template <typename T>
Algorithms MakeAlgorithms(const ConvProblem& p, int threads) {
  const bool sums_patches = p.pass == ConvPass::kBackwardData && !p.is_pointwise();
  if (sums_patches && !CheckShape("patches", {p.in_channels, p.taps(), p.out_positions()}).ok()) {
    return {};
  }
  ConvProblem per_product = p;
  if (sums_patches) per_product.batch = 1;
  Mapping mapping = MapToGemm(per_product);
  const bool a_is_patches =
      (p.channels_last && p.pass == ConvPass::kForward && !p.is_pointwise()) ||
      ComputesTranspose(p);
  mapping.shape.a_in_place = !a_is_patches && mapping.a.column_stride == 1;
  if (p.constant_weights && p.channels_last) mapping.shape.packed_b_items = p.groups;

  Algorithms algorithms;
  for (const Split split : UsefulSplits(mapping.shape, threads)) {
    const Gemm<T> gemm(mapping.shape, split, threads);
    GemmRoutine<T> kernel(per_product, mapping, gemm);
    Algorithm algorithm = gemm.Describe();
    algorithm.name = fmt::format("gemm/{}/{}", p.is_pointwise() ? "1x1" : "im2col", algorithm.name);
    if (sums_patches) {
      algorithm = WithSumPatches(std::move(algorithm), p, std::move(kernel), threads);
    } else {
      algorithm.build = BuildCopyOf(std::move(kernel));
    }
    if (!p.is_pointwise()) algorithm.work.moved_bytes += PatchCostInBytes(p, sizeof(T));
    algorithms.push_back(std::move(algorithm));
  }
  return algorithms;
}

}  // namespace

void ListGemm(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  if (ElementBytes(problem.dtype) == 2) return;
  ConvProblem uniform = problem;
  uniform.filter_channels_last = problem.channels_last;
  const auto make_algorithms =
      problem.dtype == DType::kFloat32 ? MakeAlgorithms<float> : MakeAlgorithms<double>;
  ops::Description inner = uniform.description();
  if (ComputesTranspose(uniform)) {
    for (int64_t& stride : inner.outputs[0].strides) stride *= problem.out_channels;
    inner.outputs[0].strides[0] = 1;
  }
  for (Algorithm& algorithm : make_algorithms(uniform, threads)) {
    algorithm.reads_unaligned = true;
    algorithms.push_back(Adapt(std::move(algorithm), problem.description(), inner, threads));
  }
}

}  // namespace kernpick::cpu

#include "ops/backends/cpu/backend.h"

#include <unordered_map>

#include "config/fork.h"
#include "ops/backends/cpu/onednn/primitive.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu::onednn {
namespace {

using dnnl::normalization_flags;
using ops::Norm;

// Some of oneDNN's kernels have 32-bit offsets.
constexpr int64_t kMostElementsForOneDnn = int64_t{1} << 29;

dnnl::memory::desc Describe(const ops::Extents& extents) {
  Dims shape = {extents.outer, extents.length};
  if (extents.inner > 1) shape.push_back(extents.inner);
  return onednn::Describe(Layout::RowMajor(shape), DType::kFloat32);
}

normalization_flags FlagsOf(const Norm& norm) {
  return (norm.scale != nullptr ? normalization_flags::use_scale : normalization_flags::none) |
         (norm.shift != nullptr ? normalization_flags::use_shift : normalization_flags::none);
}

// oneDNN caches the primitives.
template <typename MakeDescriptor>
bool Execute(const ops::Extents& extents, int threads,
             std::initializer_list<std::pair<int, const void*>> arguments, MakeDescriptor make) {
  if (extents.outer * extents.length * extents.inner > kMostElementsForOneDnn) return false;
  const config::ForkBarrier no_fork;
  const OpenMpThreads limit(threads);
  bool done = false;
  onednn::SkipIfRefused([&] {
    const dnnl::primitive_desc descriptor = make(Describe(extents));
    if (std::string_view(descriptor.impl_info_str()).starts_with("ref")) return;
    std::unordered_map<int, dnnl::memory> memories;
    for (const auto& [id, data] : arguments) {
      if (data == nullptr) continue;
      memories[id] = {descriptor.query_md(dnnl::query::exec_arg_md, id), Engine(),
                      const_cast<void*>(data)};
    }
    dnnl::stream stream(Engine());
    dnnl::primitive(descriptor).execute(stream, memories);
    stream.wait();
    done = true;
  });
  return done;
}

bool Softmax(const ops::Extents& extents, bool logarithm, const void* x, void* y, int threads) {
  return Execute(extents, threads, {{DNNL_ARG_SRC, x}, {DNNL_ARG_DST, y}},
                 [&](const dnnl::memory::desc& data) {
                   return dnnl::softmax_forward::primitive_desc(
                       Engine(), dnnl::prop_kind::forward_inference,
                       logarithm ? dnnl::algorithm::softmax_log : dnnl::algorithm::softmax_accurate,
                       data, data, 1);
                 });
}

bool LayerNorm(const Norm& norm, int threads) {
  return Execute(norm.extents, threads,
                 {{DNNL_ARG_SRC, norm.x},
                  {DNNL_ARG_SCALE, norm.scale},
                  {DNNL_ARG_SHIFT, norm.shift},
                  {DNNL_ARG_DST, norm.y}},
                 [&](const dnnl::memory::desc& data) {
                   return dnnl::layer_normalization_forward::primitive_desc(
                       Engine(), dnnl::prop_kind::forward_inference, data, data,
                       static_cast<float>(norm.epsilon), FlagsOf(norm));
                 });
}

bool BatchNorm(const Norm& norm, bool training, void* mean, void* variance, int threads) {
  return Execute(
      norm.extents, threads,
      {{DNNL_ARG_SRC, norm.x},
       {DNNL_ARG_SCALE, norm.scale},
       {DNNL_ARG_SHIFT, norm.shift},
       {DNNL_ARG_MEAN, mean},
       {DNNL_ARG_VARIANCE, variance},
       {DNNL_ARG_DST, norm.y}},
      [&](const dnnl::memory::desc& data) {
        return dnnl::batch_normalization_forward::primitive_desc(
            Engine(),
            training ? dnnl::prop_kind::forward_training : dnnl::prop_kind::forward_inference, data,
            data, static_cast<float>(norm.epsilon),
            training ? FlagsOf(norm) : FlagsOf(norm) | normalization_flags::use_global_stats);
      });
}

}  // namespace

constinit const ops::Normalisers kNormalisers = {Softmax, LayerNorm, BatchNorm};

}  // namespace kernpick::cpu::onednn

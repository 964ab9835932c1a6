#include "bindings/python/core/bind.h"
#include "bindings/python/core/operators/tuned.h"
#include "bindings/python/core/stable_abi.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using nb::handle;

AttentionParams ToAttentionParams(handle causal, handle scale) {
  if (!PyBool_Check(causal.ptr()) && !numpy_bool.HasInstance(causal))
    Raise(PyExc_TypeError, fmt::format("causal must be True or False, not {}", TypeName(causal)));
  AttentionParams params = {.causal = static_cast<bool>(nb::bool_(causal))};
  if (scale.is_none()) return params;
  if (!TensorArgument::IsNumber(scale))
    Raise(PyExc_TypeError, fmt::format("scale must be a number or None, not {}", TypeName(scale)));
  params.scale = static_cast<double>(nb::float_(scale));
  return params;
}

struct AttentionArguments {
  AttentionArguments(GpuCall& gpu, handle query, handle key, handle value, handle masking)
      : q(gpu, "q", query),
        k(gpu, "k", key),
        v(gpu, "v", value),
        mask(gpu, "mask", masking, kOptional) {}

  TensorArgument q;
  TensorArgument k;
  TensorArgument v;
  TensorArgument mask;
};

template <bool kExplain>
nb::object CallAttention(handle q, handle k, handle v, handle mask, handle causal, handle scale,
                         handle out, handle compute_mode) {
  GpuCall gpu({q, k, v, mask, out});
  const AttentionArguments in(gpu, q, k, v, mask);
  const AttentionParams params = ToAttentionParams(causal, scale);
  return CallTuned<kExplain>(gpu, out, compute_mode, [&](const eager::TunedOptions& options) {
    return eager::Attention(*in.q, *in.k, *in.v, in.mask.get(), params, options);
  });
}

template <bool kExplain>
nb::object CallAttentionBackward(handle d_o, handle q, handle k, handle v, handle mask,
                                 handle causal, handle scale, handle out, handle compute_mode) {
  const bool is_sequence = nb::isinstance<nb::tuple>(out) || nb::isinstance<nb::list>(out);
  if (!out.is_none() && (!is_sequence || nb::len(out) != 3))
    Raise(PyExc_TypeError, "out must be a tuple of three arrays: dq, dk and dv");
  const nb::tuple given = out.is_none() ? nb::make_tuple(out, out, out) : nb::tuple(out);
  GpuCall gpu({d_o, q, k, v, mask, given[0]});
  const TensorArgument gradient(gpu, "do", d_o);
  const AttentionArguments in(gpu, q, k, v, mask);
  const auto target = [&](int i) {
    return TensorArgument(gpu, "out", given[i], kOptional, Access::kWrite);
  };
  const std::array<TensorArgument, 3> targets = {target(0), target(1), target(2)};
  const AttentionParams params = ToAttentionParams(causal, scale);
  algo_cache::Explanation explanation;
  const eager::TunedOptions options = {nullptr, ToComputeMode(compute_mode),
                                       kExplain ? &explanation : nullptr};
  auto outcome = gpu.Run([&] {
    return eager::AttentionBackward(*gradient, *in.q, *in.k, *in.v, in.mask.get(), params,
                                    {targets[0].get(), targets[1].get(), targets[2].get()},
                                    options);
  });
  for (size_t i = 0; !kExplain && i < targets.size(); ++i) targets[i].NoteWrite(outcome.status());
  auto [dq, dk, dv] = Unwrap(std::move(outcome));
  if (kExplain) return nb::cast(std::move(explanation));
  return out.is_none() ? nb::make_tuple(std::move(dq), std::move(dk), std::move(dv)) : given;
}

}  // namespace

void BindAttention(nb::module_& module) {
  const auto define = [&](const char* name, const auto&... first) {
    DefineTuned(module, name, first..., "q"_a.none(), "k"_a.none(), "v"_a.none(),
                "mask"_a = nb::none(), "causal"_a.none() = false, "scale"_a = nb::none());
  };
  define("attention", &CallAttention<false>, &CallAttention<true>,
         "softmax(scale * q @ k.T + mask) @ v, on [batch, heads, length, size].\n\n"
         "It has the conventions of PyTorch's scaled_dot_product_attention.");
  define("attention_backward", &CallAttentionBackward<false>, &CallAttentionBackward<true>,
         "The gradients of attention's q, k and v, given that of its result.", "do"_a.none());
}

}  // namespace kernpick::python

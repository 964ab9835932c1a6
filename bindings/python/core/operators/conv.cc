#include "bindings/python/core/arguments.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/operators/tuned.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using eager::TunedOptions;
using nb::handle;

template <bool kExplain>
nb::object CallConv(handle x, handle w, handle bias, handle stride, handle padding, handle dilation,
                    handle groups, handle residual, handle activation, handle out,
                    handle compute_mode) {
  GpuCall gpu({x, w, bias, residual, out});
  const TensorArgument input(gpu, "x", x);
  const TensorArgument weights(gpu, "w", w);
  const TensorArgument biases(gpu, "bias", bias, kOptional);
  const TensorArgument added(gpu, "residual", residual, kOptional);
  const Activation ending = ToActivation(activation);
  const ConvParams params = ToConvParams(stride, padding, dilation, groups);
  return CallTuned<kExplain>(gpu, out, compute_mode, [&](TunedOptions options) {
    options.residual = added.get();
    options.activation = ending;
    return eager::Conv(*input, *weights, biases.get(), params, options);
  });
}

template <bool kExplain, bool kOfData>
nb::object CallGradient(handle first, handle second, handle shape, handle stride, handle padding,
                        handle dilation, handle groups, handle out, handle compute_mode) {
  GpuCall gpu({first, second, out});
  const TensorArgument a(gpu, kOfData ? "dy" : "x", first);
  const TensorArgument b(gpu, kOfData ? "w" : "dy", second);
  const Dims dims = ToDims(kOfData ? "x_shape" : "w_shape", shape);
  const ConvParams params = ToConvParams(stride, padding, dilation, groups);
  return CallTuned<kExplain>(gpu, out, compute_mode, [&](const TunedOptions& options) {
    return (kOfData ? eager::ConvBackwardData : eager::ConvBackwardFilter)(*a, *b, dims, params,
                                                                           options, {});
  });
}

}  // namespace

void BindConv(nb::module_& module) {
  const auto define = [&]<bool kHasEpilogue = false>(const char* name, const auto&... rest) {
    DefineTuned<kHasEpilogue>(module, name, rest..., "stride"_a = 1, "padding"_a = 0,
                              "dilation"_a = 1, "groups"_a = 1);
  };
  define.operator()<true>(
      "conv", &CallConv<false>, &CallConv<true>,
      "activation(conv(x, w) + bias + residual), in 1, 2 or 3 dimensions, with PyTorch's "
      "conventions.\n\n"
      "`padding` may also be \"same\", \"valid\", or a (before, after) pair per dimension.",
      "x"_a.none(), "w"_a.none(), "bias"_a = nb::none());
  define("conv_backward_data", &CallGradient<false, true>, &CallGradient<true, true>,
         "The gradient of conv's x, given that of its result.", "dy"_a.none(), "w"_a.none(),
         "x_shape"_a.none());
  define("conv_backward_filter", &CallGradient<false, false>, &CallGradient<true, false>,
         "The gradient of conv's w, given that of its result.", "x"_a.none(), "dy"_a.none(),
         "w_shape"_a.none());
}

}  // namespace kernpick::python

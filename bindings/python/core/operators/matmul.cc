#include "bindings/python/core/arguments.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/operators/tuned.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;
using nb::handle;

template <bool kExplain>
nb::object CallMatmul(handle a, handle b, handle bias, handle residual, handle activation,
                      handle out, handle compute_mode) {
  GpuCall gpu({a, b, bias, residual, out});
  const TensorArgument left(gpu, "a", a);
  const TensorArgument right(gpu, "b", b);
  const TensorArgument biases(gpu, "bias", bias, kOptional);
  const TensorArgument added(gpu, "residual", residual, kOptional);
  const Activation ending = ToActivation(activation);
  return CallTuned<kExplain>(gpu, out, compute_mode, [&](eager::TunedOptions options) {
    options.residual = added.get();
    options.activation = ending;
    return eager::Matmul(*left, *right, biases.get(), options);
  });
}

nb::object Product(handle a, handle b) {
  return CallMatmul<false>(a, b, nb::none(), nb::none(), nb::none(), nb::none(), nb::none());
}

}  // namespace

void BindMatmul(nb::module_& module) {
  DefineTuned<true>(module, "matmul", CallMatmul<false>, CallMatmul<true>,
                    "activation(a @ b + bias + residual), with NumPy's broadcasting.", "a"_a.none(),
                    "b"_a.none(), "bias"_a = nb::none());
  nb::borrow<nb::class_<Tensor>>(nb::type<Tensor>())
      .def("__matmul__", Product)
      .def("__rmatmul__", [](handle b, handle a) { return Product(a, b); });
}

}  // namespace kernpick::python

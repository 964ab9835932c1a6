// aten::mm, addmm, bmm, baddbmm and _addmm_activation, with their `out` forms.
#include "ops/matmul.h"
#include "bindings/python/core/torch/call.h"
#include "fmt/format.h"
#include "ops/backends/table.h"
#include "ops/matmul/problem.h"

namespace kernpick::python::torch {
namespace {

bool IsOne(nb::handle factor) {
  if (!factor) return true;
  double value = 0;
  return (PyFloat_Check(factor.ptr()) || PyLong_Check(factor.ptr())) &&
         nb::try_cast(factor, value) && value == 1;
}

// On many of those, what our kernels spend on each matrix outweighs its arithmetic.
bool HasSmallMatrices(const Dims& a, const Dims& b) {
  return a[0] >= 64 && (a[1] * a[2] <= 4096 / b[2] || (a[1] == 1 && b[2] == 1));
}

nb::object Product(TorchCall& call, int rank, bool has_bias) {
  if (has_bias && !(IsOne(call.keyword("alpha")) && IsOne(call.keyword("beta"))))
    return call.Refuse("alpha or beta is not 1");
  const Array a = call.Operand(call.argument(has_bias ? 1 : 0));
  const Array& b = call.Weights(call.argument(has_bias ? 2 : 1));
  const Array bias = has_bias ? call.Operand(call.argument(0)) : Array();
  if (a.rank() != rank || b.rank() != rank || (rank == 3 && a.shape()[0] != b.shape()[0]))
    return call.Refuse("the shapes do not fit");
  call.prefers_own_kernel =
      rank == 3 && !call.is_refused() && HasSmallMatrices(a.shape(), b.shape());
  return call.Run(
      [&](const CallOptions& options) { return Matmul(a, b, has_bias ? &bias : nullptr, options); },
      call.keyword("out"));
}

nb::object ActivatedProduct(TorchCall& call) {
  call.Operand(call.argument(1));
  if (!call.is_refused() && call.flags().fuses_activation)
    return call.Refuse("on a GPU, PyTorch fuses the activation");
  nb::object product = Product(call, 2, /*has_bias=*/true);
  const nb::handle use_gelu = call.keyword("use_gelu");
  if (product) {
    Call(call.bridge().Helper("activate"), nb::make_tuple(product, use_gelu.ptr() == Py_True));
  }
  return product;
}

Flags ProductFlagsOnCpu(const Bridge& bridge, DType dtype) {
  Flags flags = CpuFlags(bridge, MatmulName(), dtype);
  flags.always_sums_in_float32 = true;
  return flags;
}

Flags ProductFlagsOnCuda(const Bridge& bridge, DType dtype) {
  const Getters& get = bridge.getters();
  Flags flags = CudaFlags(bridge, MatmulName(), dtype);
  flags.fuses_activation = true;
  flags.float16_sums = dtype == DType::kFloat16 && IsOn(get.float16_sums);
  if (ElementBytes(dtype) == 2) {
    const nb::object allowed = get.reductions[dtype == DType::kFloat16 ? 0 : 1]();
    flags.float32_sums = !nb::cast<bool>(allowed[0]);
    if (flags.float32_sums) flags.switches += ", without reduced precision reduction";
    if (!nb::cast<bool>(allowed[1])) {
      flags.denied = "cublaslt/*_split*";
      flags.switches += ", without split-K";
    }
  }
  for (const nb::handle one : nb::borrow<nb::tuple>(get.switches)) {
    const nb::object value = one[1]();
    if (value.equal(nb::object(one[2]))) continue;
    flags.switches +=
        fmt::format(", {}={}", FromPython(nb::object(one[0])), FromPython(nb::str(value)));
  }
  return flags;
}

}  // namespace

nb::handle MatmulName() {
  static const nb::handle name = nb::str("matmul").release();
  return name;
}

const TorchOperator& Products() {
  const auto product = [](int rank, bool has_bias) {
    return [=](TorchCall& call) { return Product(call, rank, has_bias); };
  };
  static const auto* const row = new TorchOperator{
      {&ops::MatmulOperator()},
      {{"mm", product(2, false)},
       {"mm.out", product(2, false)},
       {"addmm", product(2, true)},
       {"addmm.out", product(2, true)},
       {"bmm", product(3, false)},
       {"bmm.out", product(3, false)},
       {"baddbmm", product(3, true)},
       {"baddbmm.out", product(3, true)},
       {"_addmm_activation", ActivatedProduct},
       {"_addmm_activation.out", ActivatedProduct}},
      {{cpu::kCpu.name, ProductFlagsOnCpu}, {cuda::kCuda.name, ProductFlagsOnCuda}}};
  return *row;
}

}  // namespace kernpick::python::torch

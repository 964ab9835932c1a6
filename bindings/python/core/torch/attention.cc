// aten::scaled_dot_product_attention, and the fused CPU kernels that it calls.
//
// The first is a composite above autograd, and picks a back end. Its hook serves inference. For
// training, the CPU's calls go on to the fused kernels, whose log-sum-exp lets any forward kernel
// precede any backward one. Elsewhere the two passes are selected together.
#include "absl/cleanup/cleanup.h"
#include "bindings/python/core/torch/call.h"
#include "config/errors.h"
#include "ops/attention/call.h"
#include "ops/backends/table.h"

namespace kernpick::python::torch {
namespace {

using enum ops::AttentionRole;
using ops::AttentionPass;
using ops::HeadOrder;

constexpr std::string_view kFlash = "pytorch/flash";
constexpr std::string_view kMath = "pytorch/math";
// In the order of PyTorch's SDPBackend.
constexpr std::array<std::string_view, 4> kBackends = {kMath, kFlash, "pytorch/efficient",
                                                       "pytorch/cudnn"};

thread_local bool is_flash_chosen = false;  // By the composite's hook, for the fused one's.

// Of kernpick/torch/_attention.py.
struct AttentionGetters {
  nb::object module;
  nb::object enabled = module.attr("enabled");
  nb::object priority = module.attr("priority");
  nb::object is_grad_enabled = module.attr("is_grad_enabled");
  nb::object modes = module.attr("modes");
  nb::object forward_ad = module.attr("forward_ad");
  nb::object pairs_passes = module.attr("pairs_passes");
  uint64_t plain_keys = nb::cast<uint64_t>(module.attr("plain_keys"));
  int64_t most_math_scores = nb::cast<int64_t>(module.attr("most_math_scores"));
  nb::object raw_repr = nb::str("raw_repr");
  nb::object level = nb::str("_current_level");
  nb::object requires_grad = nb::str("requires_grad");

  // There is one PyTorch, and it outlives every call.
  static const AttentionGetters& Of(const Bridge& bridge) {
    static const auto* const getters =
        new AttentionGetters{nb::object(bridge.module().attr("attention"))};
    return *getters;
  }
  bool Allows(size_t backend) const {
    return IsOn(NB_TUPLE_GET_ITEM(enabled.ptr(), static_cast<Py_ssize_t>(backend)));
  }
};

class AttentionOperands {
 public:
  AttentionOperands(TorchCall& call, AttentionPass pass, nb::handle causal) : call_(call) {
    attention_.pass = pass;
    attention_.params.causal = causal.ptr() == Py_True;
    const nb::handle scale = call.keyword("scale");
    if (scale && !scale.is_none()) attention_.params.scale = nb::cast<double>(scale);
  }

  const Array& Take(ops::AttentionRole role, nb::handle tensor, std::optional<DType> also = {}) {
    if (!tensor || tensor.is_none()) return arrays_[role];
    arrays_[role] = call_.Operand(tensor, also);
    attention_.inputs[role] = &arrays_[role];
    return arrays_[role];
  }

  // For a selection that reads no data: the result's gradient, as `order` would lay it out.
  void ImagineGradient(HeadOrder order) {
    Layout like_q = arrays_[kQ].layout;
    like_q.shape[3] = arrays_[kV].shape()[3];
    arrays_[kDo] =
        arrays_[kQ].Viewed(order == HeadOrder::kHeadsFirst ? Layout::RowMajor(like_q.shape)
                                                           : Layout::DenseLike(like_q));
    attention_.inputs[kDo] = &arrays_[kDo];
    attention_.pass = AttentionPass::kBackward;
  }

  nb::object Run(HeadOrder order) {
    attention_.order = order;
    return call_.Run([&](const CallOptions& options) -> absl::StatusOr<OwnedArray> {
      std::array<OwnedArray, 3> results;
      KP_RETURN_IF_ERROR(
          Attend(attention_, options, {results.data(), OutputRoles(attention_.pass).size()}));
      return OwnedArray();
    });
  }

 private:
  TorchCall& call_;
  ops::AttentionCall attention_;
  std::array<Array, kAttentionRoles> arrays_;
};

bool IsZero(nb::handle dropout) { return dropout.is_none() || nb::cast<double>(dropout) == 0; }

// A dispatch mode, a transform or forward-mode differentiation must see the composite's parts.
bool IsPlain(const TorchCall& call, const AttentionGetters& get) {
  const auto keys = nb::cast<uint64_t>(
      Own(PyObject_CallMethodObjArgs(call.argument(-1).ptr(), get.raw_repr.ptr(), nullptr)));
  // A tracer calls the composite with no keys at all.
  return keys != 0 && (keys & ~get.plain_keys) == 0 && nb::cast<int>(get.modes()) == 0 &&
         nb::cast<int64_t>(get.forward_ad.attr(get.level)) < 0 && !call.bridge().IsTracing();
}

bool RequiresGrad(const TorchCall& call, const AttentionGetters& get, int argument) {
  const nb::handle tensor = call.optional_argument(argument);
  return !tensor.is_none() && tensor.attr(get.requires_grad).ptr() == Py_True;
}

// What no fused kernel takes gets PyTorch's own errors, layouts and broadcasting.
void RefuseIfUnusual(TorchCall& call, const Array& q, const Array& k, const Array& v,
                     const Array& mask) {
  if (call.is_refused()) return;
  const auto is_usual = [](const Array* one) {
    return one->rank() == 4 && one->layout.strides[3] == 1;
  };
  if (!std::ranges::all_of(std::array{&q, &k, &v}, is_usual)) {
    call.Refuse("q, k or v is not 4-D with contiguous rows");
  } else if (q.shape()[1] != k.shape()[1] && call.keyword("enable_gqa").ptr() != Py_True) {
    call.Refuse("the heads differ without enable_gqa");
  } else if (mask.data != nullptr && mask.rank() != 2 && mask.rank() != 4) {
    call.Refuse("the mask is not 2-D or 4-D");
  } else if (mask.data != nullptr && call.optional_argument(5).ptr() == Py_True) {
    call.Refuse("it has a mask and is causal");
  }
}

nb::object CallHelper(const TorchCall& call, const char* name, nb::handle first) {
  const nb::handle scale = call.keyword("scale");
  const nb::tuple arguments = nb::make_tuple(
      first, call.argument(0), call.argument(1), call.argument(2), call.optional_argument(3),
      call.optional_argument(5).ptr() == Py_True, scale ? scale : nb::handle(Py_None));
  const nb::object result = Call(call.bridge().Helper(name), arguments);
  return result.is_none() ? nb::object() : result;
}

void KeepThoseThatAccept(TorchCall& call) {
  const nb::object accepting = CallHelper(call, "attention_backends", nb::none());
  call.KeepKernels([&](std::string_view name) {
    return nb::borrow<nb::set>(accepting).contains(ToPython(name));
  });
}

nb::object Composite(TorchCall& call) {
  const AttentionGetters& get = AttentionGetters::Of(call.bridge());
  if (!IsPlain(call, get)) return {};
  if (!IsZero(call.optional_argument(4))) return call.Refuse("it has dropout");
  AttentionOperands operands(call, AttentionPass::kForward, call.optional_argument(5));
  const Array& q = operands.Take(kQ, call.argument(0));
  const bool is_on_host = ops::HasHostMemory(q.device);
  if (call.is_refused() || (!is_on_host && !call.IsSelectionWanted())) return {};
  const auto requires_grad = [&](int argument) { return RequiresGrad(call, get, argument); };
  const bool trains =
      IsOn(get.is_grad_enabled) && std::ranges::any_of(std::array{0, 1, 2}, requires_grad);
  if (trains && is_on_host && !IsOn(get.pairs_passes)) return {};
  if (requires_grad(3)) return call.Refuse("the mask needs a gradient");
  const Array& k = operands.Take(kK, call.argument(1));
  const Array& v = operands.Take(kV, call.argument(2));
  RefuseIfUnusual(call, q, k, v, operands.Take(kMask, call.optional_argument(3), DType::kBool));
  if (call.is_refused()) return {};

  // Only the math back end takes two sizes, and it lays its result out in its own way.
  const bool has_one_size = q.shape()[3] == v.shape()[3];
  if (!has_one_size && !get.Allows(0)) return call.Refuse("sdpa_kernel does not allow it");
  const HeadOrder order = has_one_size ? HeadOrder::kAsOperand : HeadOrder::kHeadsFirst;
  if (!is_on_host || trains) {
    KeepThoseThatAccept(call);
  } else {
    const int64_t scores = q.layout.elements() / q.shape()[3] * k.shape()[2];
    call.KeepKernels([&](std::string_view name) {
      return name == kFlash ? has_one_size : scores <= get.most_math_scores;
    });
  }
  if (trains) operands.ImagineGradient(order);
  call.only_selects = trains;
  nb::object result = operands.Run(order);
  if (call.is_refused()) return {};
  if (result) return is_on_host ? result : CallHelper(call, "lay_out_attention", result);
  if (!is_on_host || call.algorithm() != kFlash)
    return CallHelper(call, "attend", ToPython(call.algorithm()));
  is_flash_chosen = true;
  const absl::Cleanup leave = [] { is_flash_chosen = false; };
  return call.RunOwnKernel();
}

nb::object FusedForward(TorchCall& call) {
  if (is_flash_chosen) return {};
  if (!IsZero(call.optional_argument(3))) return call.Refuse("it has dropout");
  AttentionOperands operands(call, AttentionPass::kForwardLse, call.optional_argument(4));
  const Array& q = operands.Take(kQ, call.argument(0));
  operands.Take(kK, call.argument(1));
  const Array& v = operands.Take(kV, call.argument(2));
  operands.Take(kMask, call.keyword("attn_mask"));
  if (call.is_refused()) return {};
  if (q.rank() != 4 || v.rank() != 4 || q.shape()[3] != v.shape()[3] || q.layout.strides[3] != 1)
    return call.Refuse("the shapes do not fit");
  return operands.Run(HeadOrder::kAsOperand);
}

nb::object FusedBackward(TorchCall& call) {
  if (!IsZero(call.argument(6))) return call.Refuse("it has dropout");
  AttentionOperands operands(call, AttentionPass::kBackwardLse, call.argument(7));
  for (const ops::AttentionRole role : {kDo, kQ, kK, kV, kO})
    operands.Take(role, call.argument(role));
  const Array& lse = operands.Take(kLse, call.argument(kLse), DType::kFloat32);
  operands.Take(kMask, call.keyword("attn_mask"));
  if (call.is_refused()) return {};
  if (lse.dtype != (call.dtype() == DType::kFloat64 ? DType::kFloat64 : DType::kFloat32))
    return call.Refuse("dtypes or devices are mixed");
  return operands.Run(HeadOrder::kLengthFirst);
}

Flags FusedFlags(const Bridge& bridge, DType dtype) {
  Flags flags = CpuFlags(bridge, MatmulName(), dtype);
  flags.kernels = {kFlash};
  // PyTorch multiplies 16-bit data in hardware, where there is any. Ours widens it.
  flags.is_first_guess = ElementBytes(dtype) == 2;
  return flags;
}

Flags CompositeFlagsOnCpu(const Bridge& bridge, DType dtype) {
  const AttentionGetters& get = AttentionGetters::Of(bridge);
  Flags flags = FusedFlags(bridge, dtype);
  if (get.Allows(0)) flags.kernels.push_back(kMath);
  if (!get.Allows(1)) flags.refusal = "sdpa_kernel allows no fused kernel";
  return flags;
}

Flags CompositeFlagsOnCuda(const Bridge& bridge, DType dtype) {
  const AttentionGetters& get = AttentionGetters::Of(bridge);
  Flags flags = CudaFlags(bridge, MatmulName(), dtype);
  flags.kernels.clear();
  for (const nb::handle number : get.priority()) {
    const auto backend = nb::cast<size_t>(number);
    if (backend < kBackends.size() && get.Allows(backend))
      flags.kernels.push_back(kBackends.at(backend));
  }
  if (flags.kernels.size() < 2) flags.refusal = "sdpa_kernel leaves no choice";
  return flags;
}

}  // namespace

const TorchOperator& Attentions() {
  static const auto* const row = new TorchOperator{
      {&AttentionOperator(AttentionPass::kForward), &AttentionOperator(AttentionPass::kBackward)},
      {{"scaled_dot_product_attention", Composite}},
      {{cpu::kCpu.name, CompositeFlagsOnCpu}, {cuda::kCuda.name, CompositeFlagsOnCuda}},
      /*is_optional_in_locks=*/true};
  return *row;
}

const TorchOperator& FusedCpuAttentions() {
  static const auto* const row =
      new TorchOperator{{&AttentionOperator(AttentionPass::kForwardLse),
                         &AttentionOperator(AttentionPass::kBackwardLse)},
                        {{"_scaled_dot_product_flash_attention_for_cpu", FusedForward},
                         {"_scaled_dot_product_flash_attention_for_cpu_backward", FusedBackward}},
                        {{cpu::kCpu.name, FusedFlags}},
                        /*is_optional_in_locks=*/true};
  return *row;
}

}  // namespace kernpick::python::torch

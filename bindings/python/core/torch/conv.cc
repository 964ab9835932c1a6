// aten::convolution and aten::convolution_backward. A transposed convolution is a plain one's data
// gradient, with the roles of its two activations swapped.
#include "ops/conv.h"

#include <cstdlib>

#include "bindings/python/core/torch/call.h"
#include "ops/backends/table.h"
#include "ops/conv/problem.h"

namespace kernpick::python::torch {
namespace {

constexpr size_t kMostLayoutsKept = 4096;

Dims ListToDims(nb::handle list) {
  Dims dims;
  for (const nb::handle item : nb::borrow<nb::list>(list)) dims.push_back(nb::cast<int64_t>(item));
  return dims;
}

// Both operators' arguments from `input` on, in which only the bias differs.
class ConvArguments {
 public:
  ConvArguments(TorchCall& call, int first)
      : x(call.Operand(call.argument(first))),
        w(call.Weights(call.argument(first + 1))),
        params({.stride = ListToDims(call.argument(first + 3)),
                .padding = {},
                .dilation = ListToDims(call.argument(first + 5)),
                .groups = nb::cast<int64_t>(call.argument(first + 8))}),
        transposed(call.argument(first + 6).ptr() == Py_True),
        padding_(ListToDims(call.argument(first + 4))),
        output_padding_(ListToDims(call.argument(first + 7))) {
    if (call.bridge().IsTracing()) call.Refuse("it is being traced");
    if (call.is_refused()) return;
    for (const int64_t amount : padding_) params.padding.push_back({amount, amount});
    const std::optional<bool> layout = AskLayout(call, first);
    if (!layout) call.Refuse("PyTorch's backend for it is not one that kernpick replaces");
    call.channels_last = layout.value_or(false);
    if (call.is_refused()) return;
    CheckOutputPadding(call);
    call.is_depthwise = !transposed && params.groups > 1 && params.groups == x.shape()[1];
  }

  Dims TransposedResultShape() const {
    Dims shape = {x.shape()[0], w.shape()[1] * params.groups};
    for (int64_t i = 0; i + 2 < x.rank(); ++i) {
      shape.push_back((x.shape()[i + 2] - 1) * At(params.stride, i) - 2 * At(padding_, i) +
                      At(params.dilation, i) * (w.shape()[i + 2] - 1) + At(output_padding_, i) + 1);
    }
    return shape;
  }

  Array x;
  const Array& w;
  ConvParams params;
  bool transposed;

 private:
  static int64_t At(const Dims& list, int64_t i) { return list[list.size() == 1 ? 0 : i]; }

  // The layout depends on the backend that PyTorch would pick. Asking also has it check the call.
  std::optional<bool> AskLayout(TorchCall& call, int first) const {
    Bridge& bridge = call.bridge();
    const bool uses_library = call.flags().uses_library;
    if (call.is_refused()) return std::nullopt;
    config::Key key = {uses_library, transposed, static_cast<config::Word>(x.dtype),
                       std::bit_cast<uint32_t>(x.device), static_cast<config::Word>(params.groups)};
    for (const Dims* dims : {&x.shape(), &x.layout.strides, &w.shape(), &w.layout.strides,
                             &params.stride, &padding_, &params.dilation, &output_padding_}) {
      key.push_back(dims->size());
      key.insert(key.end(), dims->begin(), dims->end());
    }
    auto& known = bridge.channels_last;
    if (const auto found = known.find(key); found != known.end()) return found->second;
    const nb::object answer =
        Call(bridge.Helper("is_channels_last"),
             nb::object(Own(PyTuple_GetSlice(call.arguments().ptr(), first + 1, first + 10))));
    if (known.size() == kMostLayoutsKept) known.clear();
    return known[key] = answer.is_none() ? std::nullopt : std::optional(answer.ptr() == Py_True);
  }

  void CheckOutputPadding(TorchCall& call) const {
    for (int64_t i = 0; i + 2 < x.rank(); ++i) {
      if (At(output_padding_, i) >= (transposed ? At(params.stride, i) : 1))
        call.Refuse("output_padding is not below the stride");
    }
  }

  Dims padding_;
  Dims output_padding_;
};

nb::object WithMask(const TorchCall& call, bool data, bool filter, bool bias) {
  nb::list arguments(nb::handle(call.arguments()));
  nb::list mask;
  for (const bool is_wanted : {data, filter, bias}) mask.append(is_wanted);
  arguments[arguments.size() - 1] = mask;
  return nb::tuple(nb::handle(arguments));
}

nb::object Convolution(TorchCall& call) {
  const ConvArguments conv(call, 0);
  const bool has_bias = !call.argument(2).is_none();
  const Array bias = has_bias ? call.Operand(call.argument(2)) : Array();
  if (call.is_refused()) return {};
  if (!conv.transposed) {
    nb::object y = call.Run([&](const CallOptions& options) {
      return Conv(conv.x, conv.w, has_bias ? &bias : nullptr, conv.params, options);
    });
    if (y || call.is_refused() || call.flags().is_cudnn) return y;
    std::array<PyObject*, 9> arguments = {};
    for (int i = 0; i < 9; ++i) arguments[i] = call.argument(i).ptr();
    return call.bridge().Convolve(arguments);
  }
  const Dims shape = conv.TransposedResultShape();
  if (has_bias && bias.shape() != Dims{shape[1]}) return call.Refuse("the bias has another shape");
  nb::object y = call.Run([&](const CallOptions& options) {
    return ConvBackwardData(conv.x, conv.w, shape, conv.params, options);
  });
  if (y && has_bias) Call(call.bridge().Helper("add_bias"), nb::make_tuple(y, call.argument(2)));
  return y;
}

nb::object ConvolutionBackward(TorchCall& call) {
  const Array dy = call.Operand(call.argument(0));
  const ConvArguments conv(call, 1);
  if (call.is_refused()) return {};
  if (conv.transposed && dy.shape() != conv.TransposedResultShape())
    return call.Refuse("the gradient has another shape");
  const Dims wanted = ListToDims(call.argument(10));
  nb::object dx;
  nb::object dw;
  if (wanted[0] != 0) {
    dx = call.Run([&](const CallOptions& options) {
      return conv.transposed ? Conv(dy, conv.w, nullptr, conv.params, options)
                             : ConvBackwardData(dy, conv.w, conv.x.shape(), conv.params, options);
    });
  }
  if (wanted[1] != 0) {
    dw = call.Run([&](const CallOptions& options) {
      return ConvBackwardFilter(conv.transposed ? dy : conv.x, conv.transposed ? conv.x : dy,
                                conv.w.shape(), conv.params, options);
    });
  }
  if (call.is_refused() || (!dx && !dw)) return {};

  // PyTorch gets the bias's gradient along with the filter's for nothing.
  const bool owes_data = wanted[0] != 0 && !dx;
  const bool owes_filter = wanted[1] != 0 && !dw;
  nb::object db = nb::none();
  if (owes_data || owes_filter) {
    const nb::object rest =
        call.RunOwnKernel(WithMask(call, owes_data, owes_filter, owes_filter && wanted[2] != 0));
    (owes_data ? dx : dw) = rest[owes_data ? 0 : 1];
    if (owes_filter && wanted[2] != 0) db = rest[2];
  }
  if (wanted[2] != 0 && db.is_none())
    db = Call(call.bridge().Helper("bias_gradient"), nb::make_tuple(call.argument(0)));
  return nb::make_tuple(dx ? dx : nb::none(), dw ? dw : nb::none(), db);
}

nb::handle ConvName() {
  static const nb::handle name = nb::str("conv").release();
  return name;
}

// Those that PyTorch's documents tie to cuDNN count on every device.
Flags WithCudnnsFlags(const Getters& get, Flags flags) {
  flags.deterministic |= IsOn(get.cudnn_deterministic);
  flags.benchmark = IsOn(get.cudnn_benchmark);
  return flags;
}

Flags ConvFlagsOnCpu(const Bridge& bridge, DType dtype) {
  return WithCudnnsFlags(bridge.getters(), CpuFlags(bridge, ConvName(), dtype));
}

Flags ConvFlagsOnCuda(const Bridge& bridge, DType dtype) {
  const Getters& get = bridge.getters();
  Flags flags = WithCudnnsFlags(get, CudaFlags(bridge, ConvName(), dtype));
  flags.is_cudnn = true;
  if (!IsOn(get.uses_cudnn)) flags.refusal = "torch.backends.cudnn.enabled is False";
  const std::string depthwise = FromPython(get.depthwise_kernel());
  if (depthwise == "native") flags.denied_if_depthwise = "cudnn/*";
  if (depthwise != "auto") flags.switches += ", depthwise_kernel=" + depthwise;
  // The user's own list of engines to avoid.
  const char* const errata = std::getenv("CUDNN_ERRATA_JSON_FILE");
  if (errata != nullptr && *errata != '\0') {
    flags.denied = "cudnn/*";
    flags.switches += ", with errata";
  }
  return flags;
}

}  // namespace

const TorchOperator& Convolutions() {
  using enum ops::ConvPass;
  static const auto* const row = new TorchOperator{
      {&ConvOperator(kForward), &ConvOperator(kBackwardData), &ConvOperator(kBackwardFilter)},
      {{"convolution", Convolution}, {"convolution_backward", ConvolutionBackward}},
      {{cpu::kCpu.name, ConvFlagsOnCpu}, {cuda::kCuda.name, ConvFlagsOnCuda}}};
  return *row;
}

}  // namespace kernpick::python::torch

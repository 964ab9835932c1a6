// Convolution and the matrix product, on Tensors.
#include <algorithm>
#include <array>
#include <utility>

#include "ops/custom/registry.h"
#include "ops/eager/autocast.h"
#include "ops/eager/checks.h"
#include "ops/eager/submit.h"
#include "ops/matmul.h"
#include "ops/runtime/caller.h"

namespace kernpick::eager {
namespace {

// Two operands and a bias.
using Operands = std::array<View, 3>;

// Gives `out` storage that only it holds, and that no queued work still uses.
absl::StatusOr<View> Claim(const Tensor& out, const Order& order) {
  View view = order.See(out);
  KP_RETURN_IF_ERROR(queue::Wait(view.storage->used));
  const bool is_usable = view.storage->failure == nullptr;
  if (is_usable && (view.is_foreign() || out.is_alone() || out.is_constant())) return view;
  KP_ASSIGN_OR_RETURN(ops::Place place, ops::Place::On(view.device));
  KP_ASSIGN_OR_RETURN(OwnedArray memory,
                      place.NewArray(view.dtype, Layout::DenseLike(view.layout)));
  return View::Of(std::move(memory));
}

absl::Status Autocast(std::string_view name, Operands& operands, const Where& where) {
  for (View& view : operands) {
    const DType dtype = Lowered(view.dtype);
    if (!view || dtype == view.dtype) continue;
    KP_ASSIGN_OR_RETURN(view, Copied(name, view, dtype, Layout::DenseLike(view.layout), where));
  }
  return absl::OkStatus();
}

// `call` is the operator on Arrays.
template <typename Call>
absl::StatusOr<Tensor> RunNow(const Operands& operands, const Order& order, Format format,
                              const TunedOptions& options, const Call& call) {
  std::array<Array, 3> arrays;
  std::array<const Array*, 3> inputs = {};
  for (size_t i = 0; i < operands.size(); ++i) {
    if (!operands[i]) continue;
    KP_ASSIGN_OR_RETURN(arrays[i], operands[i].Read());
    inputs[i] = &arrays[i];
  }
  View target;
  Array out;
  if (options.out != nullptr) {
    KP_ASSIGN_OR_RETURN(target, Claim(*options.out, order));
    out = target.Resolve();
  }
  absl::StatusOr<OwnedArray> result;
  Caller::RunUnlocked([&] {
    result = call(inputs, {target ? &out : nullptr, options.compute_mode, options.explain});
  });
  KP_RETURN_IF_ERROR(result.status());
  if (options.explain != nullptr) return Tensor();
  KP_RETURN_IF_ERROR(FinishAtLevelZero(result->array().device));
  if (options.out == nullptr) return order.Tag(View::Of(*std::move(result)), format);
  if (target.storage != options.out->stored().storage)
    *options.out = order.Tag(std::move(target), options.out->format());
  return Tensor();
}

template <typename Call>
absl::StatusOr<Tensor> Run(std::string_view name, Operands operands, const Order& order,
                           Format format, const TunedOptions& options, const Where& where,
                           const Call& call) {
  const auto is_foreign = [](const View& view) { return view && view.is_foreign(); };
  const bool has_foreign = std::ranges::any_of(operands, is_foreign);
  if (options.out == nullptr) KP_RETURN_IF_ERROR(Autocast(name, operands, where));
  if (options.out != nullptr || options.explain != nullptr || has_foreign ||
      custom::NeedsCallingThread(name)) {
    return RunNow(operands, order, format, options, call);
  }
  const std::array<Array, 3> imagined = {operands[0].Imagine(), operands[1].Imagine(),
                                         operands[2].Imagine()};
  const std::array<const Array*, 3> inputs = {&imagined[0], &imagined[1],
                                              operands[2] ? &imagined[2] : nullptr};
  Layout layout;
  KP_RETURN_IF_ERROR(call(inputs, {.result_layout = &layout}).status());
  const DType dtype = operands[0].dtype;
  const config::ComputeMode mode = options.compute_mode;
  Operation operation = {
      .name = name,
      .kind = Operation::Kind::kTuned,
      .inputs = {std::make_move_iterator(operands.begin()),
                 std::make_move_iterator(operands.end())},
      .run = [call, mode](Calculator& c, Arrays in,
                          Arrays out) { c.Note(call(in, {out[0], mode}).status()); },
      .algorithm =
          [call, mode](Arrays in) {
            algo_cache::Explanation why;
            return call(in, {nullptr, mode, &why}).ok() ? why.algorithm : "none";
          }};
  KP_ASSIGN_OR_RETURN(View result, Submit(std::move(operation), dtype, std::move(layout), where));
  return order.Tag(std::move(result), format);
}

Operands See(const Order& order, const Tensor& first, const Tensor& second,
             const Tensor* bias = nullptr) {
  return {order.See(first), order.See(second), SeeIfGiven(order, bias)};
}

}  // namespace

absl::StatusOr<Tensor> Conv(const Tensor& x, const Tensor& w, const Tensor* bias,
                            const ConvParams& params, const TunedOptions& options, Where where) {
  const Order order = Order::Logical();
  return Run("conv", See(order, x, w, bias), order, x.format(), options, where,
             [params](Arrays in, const CallOptions& call) {
               return kernpick::Conv(*in[0], *in[1], in[2], params, call);
             });
}

absl::StatusOr<Tensor> ConvBackwardData(const Tensor& dy, const Tensor& w, const Dims& x_shape,
                                        const ConvParams& params, const TunedOptions& options,
                                        Where where) {
  const Order order = Order::Logical();
  return Run("conv_backward_data", See(order, dy, w), order, dy.format(), options, where,
             [params, shape = Order::Shown().ToLogical(x_shape, dy.format())](
                 Arrays in, const CallOptions& call) {
               return kernpick::ConvBackwardData(*in[0], *in[1], shape, params, call);
             });
}

absl::StatusOr<Tensor> ConvBackwardFilter(const Tensor& x, const Tensor& dy, const Dims& w_shape,
                                          const ConvParams& params, const TunedOptions& options,
                                          Where where) {
  const Order order = Order::Logical();
  return Run("conv_backward_filter", See(order, x, dy), order, x.format(), options, where,
             [params, shape = Order::Shown().ToLogical(w_shape, x.format())](
                 Arrays in, const CallOptions& call) {
               return kernpick::ConvBackwardFilter(*in[0], *in[1], shape, params, call);
             });
}

absl::StatusOr<Tensor> Matmul(const Tensor& a, const Tensor& b, const Tensor* bias,
                              const TunedOptions& options, Where where) {
  const Order order = Order::Shown();
  return Run("matmul", See(order, a, b, bias), order, Format::kNchw, options, where,
             [](Arrays in, const CallOptions& call) {
               return kernpick::Matmul(*in[0], *in[1], in[2], call);
             });
}

}  // namespace kernpick::eager

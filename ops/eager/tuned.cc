#include "ops/eager/tuned.h"

#include <algorithm>
#include <utility>

#include "ops/backends/table.h"
#include "ops/core/operator.h"
#include "ops/custom/registry.h"
#include "ops/eager/autocast.h"
#include "ops/eager/caller.h"
#include "ops/eager/checks.h"

namespace kernpick::eager {
namespace {

using Pointers = absl::InlinedVector<const Array*, 4>;

// Gives `out` storage that only it holds, and that no queued work still uses.
absl::StatusOr<View> Claim(const Tensor& out, const Order& order) {
  View view = order.See(out);
  KP_RETURN_IF_ERROR(queue::Wait(view.storage->used));
  const bool is_usable = view.storage->failure == nullptr;
  if (is_usable && (view.is_foreign() || out.is_alone() || out.is_constant())) return view;
  KP_ASSIGN_OR_RETURN(const auto backend, ops::Open(view.device));
  KP_ASSIGN_OR_RETURN(OwnedArray memory,
                      backend->NewArray(view.dtype, Layout::DenseLike(view.layout)));
  return View::Of(std::move(memory));
}

absl::Status Autocast(std::string_view name, Views& operands, const Where& where) {
  for (View& view : operands) {
    const DType dtype = Lowered(view.dtype);
    if (!view || dtype == view.dtype) continue;
    KP_ASSIGN_OR_RETURN(view, Copied(name, view, dtype, Layout::DenseLike(view.layout), where));
  }
  return absl::OkStatus();
}

absl::StatusOr<Tensor> RunNow(const Views& operands, const Order& order, Format format,
                              const TunedOptions& options, const OnArrays& call) {
  absl::InlinedVector<Array, 4> arrays;
  arrays.reserve(operands.size());
  Pointers inputs;
  for (const View& operand : operands) {
    inputs.push_back(nullptr);
    if (!operand) continue;
    absl::StatusOr<Array> array = operand.Read();
    if (!array.ok()) return array.status();
    inputs.back() = &arrays.emplace_back(*std::move(array));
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

}  // namespace

absl::StatusOr<Tensor> RunTuned(const ops::Operator& op,
                                std::initializer_list<const Tensor*> tensors, const Order& order,
                                Format format, const TunedOptions& options, const Where& where,
                                const OnArrays& call) {
  const std::string_view name = op.name;
  Views operands;
  for (const Tensor* tensor : tensors) operands.push_back(SeeIfGiven(order, tensor));
  const auto is_foreign = [](const View& view) { return view && view.is_foreign(); };
  const bool has_foreign = std::ranges::any_of(operands, is_foreign);
  if (options.out == nullptr) KP_RETURN_IF_ERROR(Autocast(name, operands, where));
  if (options.out != nullptr || options.explain != nullptr || has_foreign ||
      custom::NeedsCallingThread(op)) {
    return RunNow(operands, order, format, options, call);
  }
  absl::InlinedVector<Array, 4> shapes(operands.size());
  Pointers inputs(operands.size());
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i]) inputs[i] = &(shapes[i] = operands[i].ShapeOnly());
  }
  Layout layout;
  KP_RETURN_IF_ERROR(call(inputs, {.result_layout = &layout}).status());
  const DType dtype = operands[0].dtype;
  const config::ComputeMode mode = options.compute_mode;
  Operation operation = {
      .name = name,
      .kind = Operation::Kind::kTuned,
      .inputs = std::move(operands),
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

}  // namespace kernpick::eager

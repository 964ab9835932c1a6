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

constexpr size_t kMostResults = 3;

using Made = absl::InlinedVector<OwnedArray, 1>;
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

absl::Status RunNow(const Views& operands, const Order& order, Format format,
                    const TunedOptions& options, const OnArrays& call, Results results) {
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
  absl::InlinedVector<View, 1> targets;
  absl::InlinedVector<Array, 1> out;
  for (const Tensor* given : results.out) {
    if (given == nullptr) continue;
    KP_ASSIGN_OR_RETURN(targets.emplace_back(), Claim(*given, order));
    out.push_back(targets.back().Resolve());
  }
  Made made(results.made.size());
  absl::Status status;
  Caller::RunUnlocked([&] {
    status =
        call(inputs, {out.empty() ? nullptr : out.data(), options.compute_mode, options.explain},
             absl::MakeSpan(made));
  });
  if (!status.ok() || options.explain != nullptr) return status;
  KP_RETURN_IF_ERROR(FinishAtLevelZero(made[0].array().device));
  for (size_t i = 0; i < made.size(); ++i) {
    if (Tensor* const given = results.out[i]; given == nullptr) {
      results.made[i] = order.Tag(View::Of(std::move(made[i])), format);
    } else if (targets[i].storage != given->stored().storage) {
      *given = order.Tag(std::move(targets[i]), given->format());
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status RunTuned(const ops::Operator& op, std::initializer_list<const Tensor*> tensors,
                      const Order& order, Format format, const TunedOptions& options,
                      const Where& where, const OnArrays& call, Results results) {
  const size_t count = results.made.size();
  const auto given = std::ranges::count_if(results.out, std::identity());
  if (given != 0 && given != std::ssize(results.out))
    return Invalid("{}: out must have all {} results, or none", op.name, count);
  const std::string_view name = op.name;
  Views operands;
  for (const Tensor* tensor : tensors) operands.push_back(SeeIfGiven(order, tensor));
  const auto is_foreign = [](const View& view) { return view && view.is_foreign(); };
  const bool has_foreign = std::ranges::any_of(operands, is_foreign);
  if (given == 0) KP_RETURN_IF_ERROR(Autocast(name, operands, where));
  if (given != 0 || options.explain != nullptr || has_foreign || custom::NeedsCallingThread(op)) {
    return RunNow(operands, order, format, options, call, results);
  }
  absl::InlinedVector<Array, 4> shapes(operands.size());
  Pointers inputs(operands.size());
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i]) inputs[i] = &(shapes[i] = operands[i].ShapeOnly());
  }
  std::array<Layout, kMostResults> layouts;
  Made unused(count);
  KP_RETURN_IF_ERROR(call(inputs, {.result_layout = layouts.data()}, absl::MakeSpan(unused)));
  const config::ComputeMode mode = options.compute_mode;
  Operation operation = {.name = name,
                         .kind = Operation::Kind::kTuned,
                         .inputs = std::move(operands),
                         .run =
                             [call, mode](Calculator& c, Arrays in, Arrays targets) {
                               absl::InlinedVector<Array, 1> out;
                               for (const Array* target : targets) out.push_back(*target);
                               Made made(out.size());
                               c.Note(call(in, {out.data(), mode}, absl::MakeSpan(made)));
                             },
                         .algorithm =
                             [call, mode, count](Arrays in) {
                               algo_cache::Explanation why;
                               Made made(count);
                               return call(in, {nullptr, mode, &why}, absl::MakeSpan(made)).ok()
                                          ? why.algorithm
                                          : "none";
                             }};
  for (size_t i = 0; i < count; ++i) {
    operation.outputs.push_back(View::Fresh(operation.inputs[0].dtype, std::move(layouts.at(i)),
                                            DeviceOf(operation.inputs)));
  }
  KP_RETURN_IF_ERROR(Submit(operation, where));
  for (size_t i = 0; i < count; ++i)
    results.made[i] = order.Tag(std::move(operation.outputs[i]), format);
  return absl::OkStatus();
}

}  // namespace kernpick::eager

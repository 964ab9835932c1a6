// sum and mean.
#include <algorithm>
#include <numeric>
#include <utility>

#include "ops/eager/checks.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {
namespace {

absl::StatusOr<Tensor> Total(std::string_view op, bool averages, const Tensor& a,
                             const std::optional<Dims>& given, bool keep_dims, const Where& where) {
  const Order order = Order::Shown();
  View view = order.See(a);
  KP_RETURN_IF_ERROR(CheckFloating(op, "a", view));
  Dims axes(view.rank());
  std::iota(axes.begin(), axes.end(), 0);
  if (given) {
    KP_ASSIGN_OR_RETURN(axes, ResolveAxes(op, *given, view.shape()));
  }
  Layout kept = view.layout;
  double count = 1;
  for (const int64_t axis : axes) count *= static_cast<double>(std::exchange(kept.shape[axis], 1));
  Operation operation = {
      .name = op, .run = [divisor = averages ? count : 1](Calculator& c, Arrays in, Arrays out) {
        c.Reduce(ops::Reduction::kSum, *in[0], *out[0], divisor);
      }};
  operation.inputs.push_back(std::move(view));
  KP_ASSIGN_OR_RETURN(View result,
                      Submit(std::move(operation), a.dtype(), Layout::DenseLike(kept), where));
  if (keep_dims) return order.Tag(std::move(result), a.format());
  std::ranges::sort(axes, std::greater());
  for (const int64_t axis : axes) {
    for (Dims* dims : {&result.layout.shape, &result.layout.strides})
      dims->erase(dims->begin() + axis);
  }
  return Tensor(std::move(result));
}

}  // namespace

absl::StatusOr<Tensor> Sum(const Tensor& a, const std::optional<Dims>& axes, bool keep_dims,
                           Where where) {
  return Total("sum", /*averages=*/false, a, axes, keep_dims, where);
}

absl::StatusOr<Tensor> Mean(const Tensor& a, const std::optional<Dims>& axes, bool keep_dims,
                            Where where) {
  return Total("mean", /*averages=*/true, a, axes, keep_dims, where);
}

}  // namespace kernpick::eager

#include "ops/eager/calculator.h"

#include <cmath>
#include <utility>

#include "ops/eager/autocast.h"
#include "ops/eager/checks.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {
namespace {

using ops::MapFunction;
using ops::Reduction;

bool RunInLibrary(Calculator& c, const Array& given, int64_t axis, bool logarithm, const Array& y) {
  const ops::Normalisers* const library = c.NormalisersFor(y);
  if (library == nullptr) return false;
  const Array x = c.Conformed(given, DType::kFloat32, y.layout);
  const Array total = c.Reduced(Reduction::kSum, x, DType::kFloat64, Dims(x.rank(), 1));
  return c.status().ok() && std::isfinite(*static_cast<const double*>(total.data)) &&
         library->softmax(ExtentsAround(y.layout, axis), logarithm, x.data, y.data, c.threads());
}

absl::StatusOr<Tensor> SubmitSoftmax(std::string_view op, bool logarithm, const Tensor& a,
                                     int64_t given, const Where& where) {
  const Order order = Order::Shown();
  const View view = order.See(a);
  KP_RETURN_IF_ERROR(CheckFloating(op, "input", view));
  KP_ASSIGN_OR_RETURN(const int64_t axis, ResolveAxis(op, given, view.shape()));
  Operation operation = {
      .name = op, .inputs = {view}, .run = [axis, logarithm](Calculator& c, Arrays in, Arrays out) {
        ComputeSoftmax(c, *in[0], axis, logarithm, *out[0]);
      }};
  KP_ASSIGN_OR_RETURN(View result, Submit(std::move(operation), Raised(view.dtype),
                                          Layout::DenseLike(view.layout), where));
  return order.Tag(std::move(result), a.format());
}

}  // namespace

void ComputeSoftmax(Calculator& c, const Array& x, int64_t axis, bool logarithm, const Array& y) {
  if (y.layout.elements() == 0 || RunInLibrary(c, x, axis, logarithm, y)) return;
  const DType working = WorkingType(y.dtype);
  Dims reduced = x.shape();
  reduced[axis] = 1;
  const Array shifted = c.Temporary(working, y.layout);
  c.Map(MapFunction::kSubtract, x, c.Reduced(Reduction::kMax, x, working, reduced), shifted);
  const Array powers = logarithm ? c.Temporary(working, y.layout) : shifted;
  c.Map(MapFunction::kExp, shifted, 0.0, powers);
  const Array total = c.Reduced(Reduction::kSum, powers, working, reduced);
  if (!logarithm) return c.Map(MapFunction::kDivide, powers, total, y);
  c.Map(MapFunction::kLog, total, 0.0, total);
  c.Map(MapFunction::kSubtract, shifted, total, y);
}

absl::StatusOr<Tensor> Softmax(const Tensor& a, int64_t axis, Where where) {
  return SubmitSoftmax("softmax", /*logarithm=*/false, a, axis, where);
}

absl::StatusOr<Tensor> LogSoftmax(const Tensor& a, int64_t axis, Where where) {
  return SubmitSoftmax("log_softmax", /*logarithm=*/true, a, axis, where);
}

}  // namespace kernpick::eager

// take and the losses: the operators whose data can be wrong. Indices are checked on the host, so
// no kernel ever meets a bad one.
#include <utility>
#include <vector>

#include "ops/eager/autocast.h"
#include "ops/eager/calculator.h"
#include "ops/eager/checks.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {
namespace {

using ops::MapFunction;
using ops::Reduction;

ops::Extents RowMajorExtents(const Dims& shape, int64_t axis) {
  return {Layout{Dims(shape.begin(), shape.begin() + axis)}.elements(), shape[axis],
          Layout{Dims(shape.begin() + axis + 1, shape.end())}.elements()};
}

Array RowMajor(Calculator& c, const Array& array, DType dtype) {
  return c.Conformed(array, dtype, Layout::RowMajor(array.shape()));
}

void RunTake(Calculator& c, const Array& a, const Array& given, const ops::Extents& extents,
             const Array& out) {
  std::vector<int64_t> indices = c.ReadIndices(given);
  for (int64_t& index : indices) {
    if (index < -extents.length || index >= extents.length) {
      return c.Note(absl::OutOfRangeError(
          fmt::format("index {} is out of range for size {}", index, extents.length)));
    }
    if (index < 0) index += extents.length;
  }
  c.Gather({extents, std::ssize(indices), /*per_element=*/false, RowMajor(c, a, a.dtype),
            c.WriteIndices(indices), out});
}

void RunLoss(Calculator& c, Arrays in, const Array& out, bool takes_logits, int64_t ignored,
             LossParams::Reduction reduction) {
  const Array& input = *in[0];
  const int64_t axis = input.rank() == 1 ? 0 : 1;
  const ops::Extents extents = RowMajorExtents(input.shape(), axis);
  std::vector<int64_t> classes = c.ReadIndices(*in[1]);
  double counted = 0;
  for (int64_t& target : classes) {
    if (target != ignored && (target < 0 || target >= extents.length)) {
      return c.Note(absl::OutOfRangeError(
          fmt::format("target {} is out of range for {} classes", target, extents.length)));
    }
    counted += target != ignored ? 1 : 0;
    if (target == ignored) target = -1;
  }
  const Array indices = c.WriteIndices(classes);
  const DType working = WorkingType(input.dtype);
  Array logarithms = RowMajor(c, input, working);
  if (takes_logits) {
    const Array logits = std::exchange(logarithms, c.Temporary(working, logarithms.layout));
    ComputeSoftmax(c, logits, axis, /*logarithm=*/true, logarithms);
  }
  const Array losses = c.Temporary(working, Layout::RowMajor(in[1]->shape()));
  c.Gather({extents, 1, /*per_element=*/true, logarithms, indices, losses});
  Array weights;
  if (in[2] != nullptr) {
    weights = c.Temporary(working, losses.layout);
    c.Gather({{1, extents.length, 1},
              std::ssize(classes),
              false,
              RowMajor(c, *in[2], working),
              indices,
              weights});
    c.Map(MapFunction::kMultiply, losses, weights, losses);
  }
  if (reduction == LossParams::Reduction::kNone)
    return c.Map(MapFunction::kSubtract, 0.0, losses, out);

  const auto total = [&](const Array& each, double divisor) {
    return c.Reduced(Reduction::kSum, each, DType::kFloat64, Dims(each.rank(), 1), divisor)
        .Viewed({});
  };
  const Array loss = total(losses, -1);
  if (reduction == LossParams::Reduction::kSum) return c.Copy(loss, out);
  if (in[2] != nullptr) return c.Map(MapFunction::kDivide, loss, total(weights, 1), out);
  c.Map(MapFunction::kDivide, loss, counted, out);
}

absl::StatusOr<Tensor> Loss(std::string_view op, bool takes_logits, const Tensor& input,
                            const Tensor& target, const LossParams& params, const Where& where) {
  const Order order = Order::Shown();
  const View scores = order.See(input);
  const View classes = order.See(target);
  const View weight = SeeIfGiven(order, params.weight);
  KP_RETURN_IF_ERROR(CheckFloating(op, "input", scores));
  KP_RETURN_IF_ERROR(CheckIndices(op, "target", classes));
  KP_RETURN_IF_ERROR(CheckFloating(op, "weight", weight));
  if (scores.rank() == 0)
    return Invalid("{}: input needs a dimension of classes, but it is a scalar", op);
  Dims shape = scores.shape();
  const int64_t axis = scores.rank() == 1 ? 0 : 1;
  const int64_t count = shape[axis];
  shape.erase(shape.begin() + axis);
  if (classes.shape() != shape) {
    return Invalid("{}: for input of shape {}, target must have shape {}, not {}", op,
                   ShowShape(scores.shape()), ShowShape(shape), ShowShape(classes.shape()));
  }
  if (weight && weight.shape() != Dims{count}) {
    return Invalid("{}: weight must have shape ({},), one per class, not {}", op, count,
                   ShowShape(weight.shape()));
  }
  Operation operation = {op,
                         Operation::Kind::kIndexed,
                         {scores, classes, weight},
                         {},
                         [takes_logits, ignored = params.ignore_index,
                          reduction = params.reduction](Calculator& c, Arrays in, Arrays out) {
                           RunLoss(c, in, *out[0], takes_logits, ignored, reduction);
                         }};
  if (params.reduction != LossParams::Reduction::kNone) shape.clear();
  KP_ASSIGN_OR_RETURN(View result, Submit(std::move(operation), Raised(scores.dtype),
                                          Layout::RowMajor(shape), where));
  return Tensor(std::move(result));
}

}  // namespace

absl::StatusOr<Tensor> Take(const Tensor& a, const Tensor& indices,
                            std::optional<int64_t> given_axis, Where where) {
  const Order order = Order::Shown();
  const View source = order.See(a);
  const View picked = order.See(indices);
  KP_RETURN_IF_ERROR(CheckIndices("take", "indices", picked));
  Dims shape = given_axis ? source.shape() : Dims{source.layout.elements()};
  KP_ASSIGN_OR_RETURN(const int64_t axis, ResolveAxis("take", given_axis.value_or(0), shape));
  const ops::Extents extents = RowMajorExtents(shape, axis);
  shape.insert(shape.erase(shape.begin() + axis), picked.shape().begin(), picked.shape().end());
  KP_RETURN_IF_ERROR(CheckShape("take: the result", shape));
  Operation operation = {"take",
                         Operation::Kind::kIndexed,
                         {source, picked},
                         {},
                         [extents](Calculator& c, Arrays in, Arrays out) {
                           RunTake(c, *in[0], *in[1], extents, *out[0]);
                         }};
  KP_ASSIGN_OR_RETURN(View result,
                      Submit(std::move(operation), source.dtype, Layout::RowMajor(shape), where));
  return order.Tag(std::move(result),
                   given_axis && picked.rank() == 1 ? a.format() : Format::kNchw);
}

absl::StatusOr<Tensor> NllLoss(const Tensor& input, const Tensor& target, const LossParams& params,
                               Where where) {
  return Loss("nll_loss", /*takes_logits=*/false, input, target, params, where);
}

absl::StatusOr<Tensor> CrossEntropy(const Tensor& input, const Tensor& target,
                                    const LossParams& params, Where where) {
  return Loss("cross_entropy", /*takes_logits=*/true, input, target, params, where);
}

}  // namespace kernpick::eager

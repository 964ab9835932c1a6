// Reshaping, transposing, broadcasting and slicing.
#include <algorithm>
#include <numeric>
#include <utility>

#include "ops/eager/checks.h"
#include "ops/eager/slicing.h"
#include "ops/eager/submit.h"
#include "ops/runtime/reshape.h"

namespace kernpick::eager {
namespace {

absl::Status FillInSize(const Dims& from, Dims& shape) {
  const Dims given = shape;
  auto* const unknown = std::ranges::find(shape, -1);
  if (unknown != shape.end()) *unknown = 1;
  const int64_t elements = Layout{from}.elements();
  if (CheckShape("", shape).ok()) {
    const int64_t known = Layout{shape}.elements();
    if (unknown != shape.end() && known != 0) *unknown = elements / known;
    if (Layout{shape}.elements() == elements && (unknown == shape.end() || known != 0))
      return absl::OkStatus();
  }
  return Invalid("reshape: shape {} has {} elements, which do not fit {}", ShowShape(from),
                 elements, ShowShape(given));
}

// As Python's slices: bounds past the ends are clamped.
absl::Status AddRange(const Range& range, int64_t size, int64_t stride, View& sliced) {
  if (range.step == 0) return Invalid("a slice's step must not be 0");
  const int64_t step = std::clamp(range.step, -kMostElements, kMostElements);
  const int64_t least = step > 0 ? 0 : -1;
  const auto bound = [&](std::optional<int64_t> given, bool is_far_end) {
    if (!given) return is_far_end ? size + least : least;
    return std::clamp(*given < 0 ? *given + size : *given, least, size + least);
  };
  const int64_t start = bound(range.start, step < 0);
  const int64_t distance = (bound(range.stop, step > 0) - start) * (step > 0 ? 1 : -1);
  const int64_t count = distance > 0 ? CeilDiv(distance, std::abs(step)) : 0;
  if (count > 0) sliced.offset += start * stride;
  sliced.layout.shape.push_back(count);
  sliced.layout.strides.push_back(count > 1 ? stride * step : stride);
  return absl::OkStatus();
}

template <typename Kind>
int64_t CountOf(std::span<const Index> indices) {
  return std::ranges::count_if(
      indices, [](const Index& index) { return std::holds_alternative<Kind>(index); });
}

}  // namespace

absl::StatusOr<View> Sliced(View view, std::span<const Index> indices) {
  const Layout whole = view.layout;
  view.layout.shape.clear();
  view.layout.strides.clear();
  const int64_t named = CountOf<int64_t>(indices) + CountOf<Range>(indices);
  if (named > whole.rank()) {
    return absl::OutOfRangeError(
        fmt::format("{} indices are too many for shape {}", named, ShowShape(whole.shape)));
  }
  if (CountOf<Ellipsis>(indices) > 1)
    return absl::OutOfRangeError("an index may have only one ellipsis");
  int64_t axis = 0;
  const auto keep = [&](int64_t count) {
    for (const int64_t end = axis + count; axis < end; ++axis) {
      view.layout.shape.push_back(whole.shape[axis]);
      view.layout.strides.push_back(whole.strides[axis]);
    }
  };
  for (const Index& index : indices) {
    if (const auto* at = std::get_if<int64_t>(&index)) {
      const int64_t size = whole.shape[axis];
      if (*at < -size || *at >= size) {
        return absl::OutOfRangeError(
            fmt::format("index {} is out of range for axis {} of size {}", *at, axis, size));
      }
      view.offset += (*at < 0 ? *at + size : *at) * whole.strides[axis++];
    } else if (const auto* range = std::get_if<Range>(&index)) {
      KP_RETURN_IF_ERROR(AddRange(*range, whole.shape[axis], whole.strides[axis], view));
      ++axis;
    } else if (std::holds_alternative<Ellipsis>(index)) {
      keep(whole.rank() - named);
    } else {
      view.layout.shape.push_back(1);
      view.layout.strides.push_back(0);
    }
  }
  keep(whole.rank() - axis);
  if (view.layout.elements() == 0) view.offset = 0;
  return view;
}

absl::StatusOr<Tensor> Reshape(const Tensor& a, Dims shape, Where where) {
  View view = Order::Shown().See(a);
  KP_RETURN_IF_ERROR(FillInSize(view.shape(), shape));
  if (std::optional<Layout> layout = Restrided(view.layout, shape)) {
    view.layout = *std::move(layout);
    KP_ASSIGN_OR_RETURN(view, Forward("reshape", std::move(view), where));
  } else {
    KP_ASSIGN_OR_RETURN(view,
                        Copied("reshape", view, view.dtype, Layout::RowMajor(view.shape()), where));
    view.layout = Layout::RowMajor(shape);
  }
  return Tensor(std::move(view));
}

absl::StatusOr<Tensor> Transpose(const Tensor& a, const std::optional<Dims>& axes, Where where) {
  View view = Order::Shown().See(a);
  Dims order(view.rank());
  std::iota(order.rbegin(), order.rend(), 0);
  if (axes) {
    KP_ASSIGN_OR_RETURN(order, ResolveAxes("transpose", *axes, view.shape()));
    if (std::ssize(order) != view.rank()) {
      return Invalid("transpose: the axes {} must name each dimension of shape {}",
                     ShowShape(*axes), ShowShape(view.shape()));
    }
  }
  const Layout before = view.layout;
  for (int64_t i = 0; i < view.rank(); ++i) {
    view.layout.shape[i] = before.shape[order[i]];
    view.layout.strides[i] = before.strides[order[i]];
  }
  KP_ASSIGN_OR_RETURN(view, Forward("transpose", std::move(view), where));
  return Tensor(std::move(view));
}

absl::StatusOr<Tensor> BroadcastTo(const Tensor& a, const Dims& shape, Where where) {
  const Order order = Order::Shown();
  View view = order.See(a);
  KP_RETURN_IF_ERROR(CheckShape("broadcast_to: the result", shape));
  KP_RETURN_IF_ERROR(CheckBroadcasts("broadcast_to", view.shape(), shape));
  view.layout = view.layout.BroadcastTo(shape);
  KP_ASSIGN_OR_RETURN(view, Forward("broadcast_to", std::move(view), where));
  return order.Tag(std::move(view), a.format());
}

absl::StatusOr<Tensor> Slice(const Tensor& a, std::span<const Index> indices, Where where) {
  const Order order = Order::Shown();
  KP_ASSIGN_OR_RETURN(View view, Sliced(order.See(a), indices));
  KP_ASSIGN_OR_RETURN(view, Forward("slice", std::move(view), where));
  return order.Tag(std::move(view), CountOf<NewAxis>(indices) == 0 ? a.format() : Format::kNchw);
}

}  // namespace kernpick::eager

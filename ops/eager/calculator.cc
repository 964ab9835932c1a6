#include "ops/eager/calculator.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ops/backends/transfer.h"

namespace kernpick::eager {

ops::Extents ExtentsAround(const Layout& dense, int64_t axis) {
  const int64_t length = dense.shape[axis];
  const int64_t inner = length > 1 ? dense.strides[axis] : 1;
  return {dense.elements() / (length * inner), length, inner};
}

void Calculator::Run(const auto& primitive, const Array* a, const Array* b, const Array& out) {
  for (const Array* input : {a, b}) {
    if (status_.ok() && input != nullptr) status_ = backend_.WillRead(*input);
  }
  if (status_.ok()) status_ = backend_.WillWrite(out);
  if (status_.ok()) status_ = backend_.Run(primitive);
}

Array Calculator::Temporary(DType dtype, Layout dense) {
  if (status_.ok()) {
    absl::StatusOr<OwnedArray> made = backend_.NewTemporary(dtype, dense);
    if (made.ok()) return temporaries_.emplace_back(*std::move(made)).array();
    Note(made.status());
  }
  return {nullptr, dtype, std::move(dense), backend_.device()};
}

Array Calculator::Here(const Array& array) {
  if (array.device == backend_.device()) return array;
  return Conformed(array, array.dtype, Layout::DenseLike(array.layout));
}

Array Calculator::Conformed(const Array& array, DType dtype, const Layout& dense) {
  if (array.device == backend_.device() && array.aligned() && array.dtype == dtype &&
      array.layout.SameOffsets(dense)) {
    return array.Viewed(dense);
  }
  Array copy = Temporary(dtype, dense);
  Copy(array, copy);
  return copy;
}

Array Calculator::ApartFrom(const Array& array, const Array& written) {
  if (!Overlap(array, written)) return array;
  Array copy = Temporary(array.dtype, Layout::DenseLike(array.layout));
  Copy(array, copy);
  return copy;
}

void Calculator::Copy(const Array& from, const Array& to) {
  if (!status_.ok()) return;
  status_ = from.shape() == to.shape()
                ? ops::Transfer(backend_, from, to)
                : ops::Transfer(backend_, from.Viewed(from.layout.BroadcastTo(to.shape())), to);
}

void Calculator::Map(ops::MapFunction function, Term a, Term b, const Array& out) {
  if (!status_.ok() || out.layout.elements() == 0) return;
  const auto spread = [&](const Term& term, std::optional<Array>& view) -> ops::MapOperand {
    if (term.array == nullptr || term.array->shape() == out.shape())
      return {term.array, term.number};
    return {&view.emplace(term.array->Viewed(term.array->layout.BroadcastTo(out.shape())))};
  };
  std::optional<Array> spread_a;
  std::optional<Array> spread_b;
  const ops::Map map = {function, spread(a, spread_a), spread(b, spread_b), out};
  Run(map, a.array, b.array, out);
}

// Dimensions that are neighbours in memory are reduced together, the innermost first.
void Calculator::Reduce(ops::Reduction reduction, const Array& from, const Array& to,
                        double divisor) {
  if (from.layout.elements() == 0) return Map(ops::MapFunction::kDivide, 0.0, divisor, to);
  Array rest = Conformed(from, from.dtype, Layout::DenseLike(from.layout));
  Dims order(from.rank());
  std::iota(order.begin(), order.end(), 0);
  order.erase(std::remove_if(order.begin(), order.end(),
                             [&](int64_t axis) { return from.shape()[axis] == 1; }),
              order.end());
  std::ranges::sort(order, {}, [&](int64_t axis) { return rest.layout.strides[axis]; });
  const auto is_reduced = [&](int64_t axis) { return rest.shape()[axis] != to.shape()[axis]; };
  while (status_.ok()) {
    ops::Extents extents;
    Layout left = rest.layout;
    auto* axis = order.begin();
    for (; axis != order.end() && !is_reduced(*axis); ++axis) extents.inner *= left.shape[*axis];
    for (; axis != order.end() && is_reduced(*axis); ++axis)
      extents.length *= std::exchange(left.shape[*axis], 1);
    for (; axis != order.end(); ++axis) {
      extents.outer *= left.shape[*axis];
      left.strides[*axis] /= extents.length;
    }
    const bool is_last = left.shape == to.shape();
    const bool is_direct = is_last && left.SameOffsets(to.layout);
    const Array next = is_direct ? to : Temporary(DType::kFloat64, left);
    Run(ops::Reduce{reduction, extents, rest, next, is_last ? divisor : 1}, &rest, nullptr, next);
    if (is_last && !is_direct) Copy(next, to);
    if (is_last) return;
    rest = next;
  }
}

Array Calculator::Reduced(ops::Reduction reduction, const Array& from, DType dtype,
                          const Dims& shape, double divisor) {
  Array to = Temporary(dtype, Layout::DenseLike({shape, from.layout.strides}));
  Reduce(reduction, from, to, divisor);
  return to;
}

void Calculator::Gather(const ops::Gather& gather) {
  Run(gather, &gather.from, &gather.indices, gather.to);
}

std::vector<int64_t> Calculator::ReadIndices(const Array& indices) {
  std::vector<int64_t> values(indices.layout.elements());
  Copy(indices, {values.data(), DType::kInt64, Layout::RowMajor(indices.shape())});
  if (!status_.ok()) values.clear();
  return values;
}

Array Calculator::WriteIndices(std::vector<int64_t>& indices) {
  return Here({indices.data(), DType::kInt64, Layout::RowMajor({std::ssize(indices)})});
}

}  // namespace kernpick::eager

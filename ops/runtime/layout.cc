#include "ops/runtime/layout.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick {

absl::Status CheckShape(std::string_view name, const Dims& shape) {
  int64_t product = 1;
  for (const int64_t size : shape) {
    if (size < 0) {
      return absl::InvalidArgumentError(
          fmt::format("{} has shape {}, but sizes must not be negative", name, ShowShape(shape)));
    }
    // An empty array needs strides too, so its other sizes count.
    if (__builtin_mul_overflow(product, std::max<int64_t>(size, 1), &product) ||
        product > kMostElements) {
      return absl::InvalidArgumentError(
          fmt::format("{} is too large: its shape {} is over the limit of 2^48 elements", name,
                      ShowShape(shape)));
    }
  }
  return absl::OkStatus();
}

std::string ShowShape(const Dims& shape) {
  return fmt::format("({}{})", fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
}

Layout Layout::RowMajor(const Dims& shape) {
  Layout layout = {shape, shape};
  int64_t stride = 1;
  for (size_t i = shape.size(); i-- > 0;) {
    layout.strides[i] = stride;
    stride *= std::max<int64_t>(shape[i], 1);
  }
  return layout;
}

Layout Layout::ChannelsLast(const Dims& shape) {
  Layout layout = {shape, shape};
  layout.strides[1] = 1;
  int64_t stride = std::max<int64_t>(shape[1], 1);
  for (size_t i = shape.size(); i-- > 2;) {
    layout.strides[i] = stride;
    stride *= std::max<int64_t>(shape[i], 1);
  }
  layout.strides[0] = stride;
  return layout;
}

Layout Layout::DenseLike(const Layout& model) {
  if (Layout dense = RowMajor(model.shape); dense.strides == model.strides) return dense;
  // A broadcast array says nothing about the nesting that its maker wants.
  for (int64_t i = 0; i < model.rank(); ++i) {
    if (model.strides[i] == 0 && model.shape[i] > 1) return RowMajor(model.shape);
  }
  Dims inner_first(model.shape.size());
  std::iota(inner_first.rbegin(), inner_first.rend(), 0);
  std::ranges::stable_sort(inner_first, {}, [&](int64_t i) {
    return std::pair(std::abs(model.strides[i]), model.shape[i] > 1);
  });
  Layout layout = model;
  int64_t stride = 1;
  for (const int64_t i : inner_first) {
    layout.strides[i] = stride;
    stride *= std::max<int64_t>(model.shape[i], 1);
  }
  return layout;
}

Layout Layout::BroadcastTo(const Dims& wider) const {
  Layout spread = {wider, Dims(wider.size(), 0)};
  for (size_t i = 1; i <= shape.size(); ++i) {
    if (shape[shape.size() - i] != 1) spread.strides[wider.size() - i] = strides[shape.size() - i];
  }
  return spread;
}

int64_t Layout::elements() const {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies());
}

int64_t Layout::span() const { return elements() == 0 ? 0 : OffsetOf(elements() - 1) + 1; }

int64_t Layout::OffsetOf(int64_t flat) const {
  int64_t offset = 0;
  for (size_t i = shape.size(); i-- > 0 && flat != 0;) {
    offset += flat % shape[i] * strides[i];
    flat /= shape[i];
  }
  return offset;
}

bool Layout::SameOffsets(const Layout& other) const {
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] > 1 && strides[i] != other.strides[i]) return false;
  }
  return true;
}

PairedAxes PairAxes(const Layout& from, const Layout& to, const Layout* other) {
  PairedAxes sorted;
  for (int64_t i = 0; i < to.rank(); ++i) {
    if (to.shape[i] != 1)
      sorted.push_back(
          {to.shape[i], from.strides[i], to.strides[i], other != nullptr ? other->strides[i] : 0});
  }
  std::ranges::sort(sorted, {}, [](const PairedAxis& d) { return std::abs(d.to_stride); });
  PairedAxes merged;
  for (const PairedAxis& next : sorted) {
    if (!merged.empty() && next.from_stride == merged.back().from_stride * merged.back().size &&
        next.to_stride == merged.back().to_stride * merged.back().size &&
        next.other_stride == merged.back().other_stride * merged.back().size) {
      merged.back().size *= next.size;
    } else {
      merged.push_back(next);
    }
  }
  return merged;
}

}  // namespace kernpick
